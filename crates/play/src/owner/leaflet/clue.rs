//! How to tell a block from others without turning it any particular way. A clue is as true of a
//! block's mirror image.

use std::cmp::Reverse;

use tantalizer::Solid;
use tantalizer::tower::Tower;
use tantalizer_notation::tower::Puzzle;
use tantalizer_words::{Text, text};

/// Something that can be seen on a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// It has exactly so many faces of a colour, which may be none.
    Count {
        /// The colour.
        colour: usize,
        /// How many.
        faces: usize,
    },
    /// It has these two colours on opposite faces.
    Opposite([usize; 2]),
}

fn count(block: &[usize], colour: usize) -> usize {
    block.iter().filter(|&&it| it == colour).count()
}

impl Clue {
    fn fits(self, solid: Solid, block: &[usize]) -> bool {
        match self {
            Self::Count { colour, faces } => count(block, colour) == faces,
            Self::Opposite([one, other]) => solid
                .axes()
                .iter()
                .any(|axis| [[one, other], [other, one]].contains(&axis.map(|face| block[face]))),
        }
    }

    pub(super) fn phrase(self, puzzle: &Puzzle) -> Text {
        match self {
            Self::Count { colour, faces } => {
                text!(leaflet_clue_count, colour = &puzzle.colours[colour], faces)
            }
            Self::Opposite([one, other]) => {
                text!(
                    leaflet_clue_opposite,
                    one = &puzzle.colours[one],
                    other = &puzzle.colours[other]
                )
            }
        }
    }
}

/// A few clues to a block, and those of `others` that fit them all the same.
pub(super) fn clues(tower: &Tower, block: usize, others: &[usize]) -> (Vec<Clue>, Vec<usize>) {
    let (solid, own) = (tower.solid(), &tower.blocks()[block]);
    let (mut clues, mut rivals) = (Vec::new(), others.to_vec());
    while let Some(&rival) = rivals.first() {
        // The easiest to see come first: a colour that it has much of, one that it lacks, and then opposites.
        let mut colours = own.clone();
        tiny_sort::stable::sort_by_key(&mut colours, |&colour| {
            (Reverse(count(own, colour)), colour)
        });
        colours.dedup();
        colours.extend(tower.blocks()[rival].iter().filter(|it| !own.contains(it)));
        let counts =
            colours.into_iter().map(|colour| Clue::Count { colour, faces: count(own, colour) });
        let opposites = solid.axes().iter().map(|axis| Clue::Opposite(axis.map(|face| own[face])));
        let left_by = |clue: Clue| -> Vec<usize> {
            rivals.iter().copied().filter(|&it| clue.fits(solid, &tower.blocks()[it])).collect()
        };
        let best =
            counts.chain(opposites).map(|it| (it, left_by(it))).min_by_key(|(_, left)| left.len());
        let Some((clue, left)) = best.filter(|(_, left)| left.len() < rivals.len()) else { break };
        clues.push(clue);
        rivals = left;
    }
    (clues, rivals)
}
