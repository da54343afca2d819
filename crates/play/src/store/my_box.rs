//! "My box": someone's own sets of Happy Cube pieces. Each side of piece has a box to itself.

use tantalizer::happy::build::{Puzzle, Shape};
use tantalizer_notation::build::{FoamSet, KeptSets};
use tantalizer_words::{Text, text};

use super::Store;

pub(super) const BOX: &str = "tantalizer.box.1";

impl Store {
    fn kept_sets(&self) -> KeptSets {
        KeptSets::read(&self.read(BOX).unwrap_or_default())
    }

    /// The sides that it has sets of, in order.
    pub fn sides_in_box(&self) -> Vec<usize> {
        let mut sides: Vec<usize> = self.kept_sets().sets().map(|it| it.side()).collect();
        tiny_sort::unstable::sort(&mut sides);
        sides.dedup();
        sides
    }

    /// The sets of one side, as many as a puzzle can hold. An empty box gives one bare set, to fill in.
    pub fn my_box(&self, side: usize) -> Vec<FoamSet> {
        let sets = self.sets_of_side(side).0;
        if sets.is_empty() { Vec::from_iter(FoamSet::bare(side, &[])) } else { sets }
    }

    /// Those that a puzzle can hold, and the rest, which a backup may have brought.
    fn sets_of_side(&self, side: usize) -> (Vec<FoamSet>, Vec<FoamSet>) {
        let mut pieces = 0;
        self.kept_sets().sets().filter(|it| it.side() == side).partition(|set| {
            pieces += set.pieces.len();
            pieces <= Puzzle::MOST_PIECES
        })
    }

    /// Puts these in place of what [`Self::my_box`] gives.
    pub(crate) fn fill_box(&self, side: usize, sets: &[FoamSet]) {
        let is_empty = sets == FoamSet::bare(side, &[]).as_slice();
        let (mut kept, sets) = (self.kept_sets(), if is_empty { &[] } else { sets });
        kept.replace(side, &[sets, &self.sets_of_side(side).1].concat());
        self.write(BOX, &kept.write());
    }

    /// The frame that the box keeps with one of its sets.
    pub(crate) fn kept_frame(&self, set: &FoamSet) -> Option<Shape> {
        self.kept_sets().frame_of(set)
    }

    /// Keeps a frame with a set, if that is in the box.
    pub(crate) fn keep_frame(&self, set: &FoamSet, frame: &Shape) {
        let mut kept = self.kept_sets();
        if kept.keep_frame(set, frame) {
            self.write(BOX, &kept.write());
        }
    }

    /// Adds those of a puzzle's sets that the box lacks, and gives the box; or says why there is no room.
    pub(crate) fn add_to_box(&self, new: &[FoamSet]) -> Result<Vec<FoamSet>, Text> {
        let side = new[0].side();
        let mut sets = self.sets_of_side(side).0;
        let mut unmatched = sets.clone();
        let is_begun = |it: &FoamSet| !it.is_bare() || !it.name.is_empty();
        sets.retain(is_begun);
        for set in new {
            let is_same = |it: &FoamSet| (&it.name, &it.pieces) == (&set.name, &set.pieces);
            if let Some(at) = unmatched.iter().position(is_same).filter(|_| is_begun(set)) {
                unmatched.remove(at);
            } else {
                // Pieces are told apart by their foam, so a new set takes a colour of its own.
                let is_taken = sets.iter().any(|it| it.hue == set.hue);
                let free = FoamSet::bare(side, &sets).filter(|_| is_taken);
                sets.push(FoamSet { hue: free.map_or(set.hue, |it| it.hue), ..set.clone() });
            }
        }
        let found: usize = sets.iter().map(|it| it.pieces.len()).sum();
        if found > Puzzle::MOST_PIECES {
            return Err(text!(box_full, found, most = Puzzle::MOST_PIECES));
        }
        self.fill_box(side, &sets);
        Ok(sets)
    }
}
