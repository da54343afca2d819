//! Directs the cycles of a map.
//!
//! Each cycle may run either way. A block that cannot show every combination of its pairs *ties*
//! the cycles through it together. Cycles that are tied form a *bundle*, which can only be
//! reversed as a whole, and reversing it gives each of its blocks the other twist. So a map's
//! solutions are the ways to reverse bundles that split the twists evenly.

use alloc::{vec, vec::Vec};

use num_bigint::BigUint;

use super::{Arrows, Map, Tower};
use crate::{Count, Solid};

/// Whether a map gives a tower, and if not, why not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It gives this many solutions.
    Stacks(Count),
    /// No choice of directions fits the blocks up to this one.
    NotNeighbours {
        /// The first block that cannot be placed.
        block: usize,
        /// With [`Fit::arrows`], its faces for this side and the next share no edge. On a
        /// ten-sided block they may share one, and yet stray from the ring.
        side: usize,
    },
    /// Every block fits, but the twists never split evenly.
    UnevenTwists {
        /// The blocks of each twist with [`Fit::arrows`], which is as even as they get.
        classes: [Vec<usize>; 2],
    },
}

/// The ways to direct the cycles of one [`Map`].
pub struct Fit<'a> {
    tower: &'a Tower,
    /// The arrows with every tie met and no bundle reversed.
    arrows: Arrows,
    /// The bundle of each arrow, by component and block. The first block's are numbered first.
    bundle_of: Vec<Vec<usize>>,
    misfit: Option<(usize, usize)>,
    /// The first block's bundles stay as they are: reversing them only turns or flips the tower.
    pinned: usize,
    /// For each bundle, how many of its blocks have twist 1 as it stands, and when reversed.
    twisted: Vec<[usize; 2]>,
    /// `ways[b][t]`: the ways to direct the bundles from `b` on so that `t` of their blocks twist.
    ways: Vec<Vec<BigUint>>,
}

impl<'a> Fit<'a> {
    /// Works out the directions for a map of this tower.
    pub fn new(tower: &'a Tower, map: &Map) -> Self {
        let mut fit = Self::with_loose_cycles(tower, map);
        fit.misfit = fit.tie_cycles();
        let bundles = fit.number_bundles();
        if fit.misfit.is_none() {
            fit.count_twists(bundles);
        }
        fit
    }

    /// The verdict on the map.
    pub fn verdict(&self) -> Verdict {
        if let Some((block, side)) = self.misfit {
            return Verdict::NotNeighbours { block, side };
        }
        let solutions = self.solutions();
        if solutions != BigUint::ZERO {
            return Verdict::Stacks(Count(solutions));
        }
        let arrows = self.arrows(0);
        let (plain, twisted) =
            (0..self.tower.height()).partition(|&block| self.twist(&arrows, block) == 0);
        Verdict::UnevenTwists { classes: [plain, twisted] }
    }

    /// The directions of the map's solution with this index, wrapping round after the last.
    /// For a map that does not stack, the directions that come closest.
    pub fn arrows(&self, index: u64) -> Arrows {
        let mut arrows = self.arrows.clone();
        if self.misfit.is_some() {
            return arrows;
        }
        let targets = self.closest_targets();
        let count = u64::try_from(self.ways_to(0, 0, &targets));
        let mut index = BigUint::from(count.map_or(index, |count| index % count));
        let mut twisted = 0;
        let mut reversed = vec![false; self.twisted.len()];
        for (bundle, [kept, flipped]) in self.twisted.iter().enumerate() {
            let unreversed = self.ways_to(bundle + 1, twisted + kept, &targets);
            reversed[bundle] = index >= unreversed;
            if reversed[bundle] {
                index -= unreversed;
            }
            twisted += if reversed[bundle] { flipped } else { kept };
        }
        let faces = arrows.faces.iter_mut().flatten();
        for (face, &bundle) in faces.zip(self.bundle_of.iter().flatten()) {
            if reversed[bundle] {
                *face = self.tower.solid().opposite(*face);
            }
        }
        arrows
    }

    /// The index at which [`Fit::arrows`] gives these directions, if it does.
    #[doc(hidden)]
    pub fn index_of(&self, arrows: &Arrows) -> Option<u64> {
        let mut reversed = vec![false; self.twisted.len()];
        let pairs = arrows.faces.iter().flatten().zip(self.arrows.faces.iter().flatten());
        for ((face, unreversed), &bundle) in pairs.zip(self.bundle_of.iter().flatten()) {
            *reversed.get_mut(bundle)? = face != unreversed;
        }
        let targets = self.closest_targets();
        let (mut index, mut twisted) = (BigUint::ZERO, 0);
        for (bundle, [kept, flipped]) in self.twisted.iter().enumerate() {
            if reversed[bundle] {
                index += self.ways_to(bundle + 1, twisted + kept, &targets);
            }
            twisted += if reversed[bundle] { flipped } else { kept };
        }
        u64::try_from(index).ok().filter(|&index| self.arrows(index) == *arrows)
    }

    pub(super) fn solutions(&self) -> BigUint {
        let even = |&twisted: &usize| self.larger_class(twisted) <= self.tower.most_per_twist();
        self.ways.first().map_or(BigUint::ZERO, |ways| {
            (0..ways.len()).filter(even).map(|twisted| &ways[twisted]).sum()
        })
    }

    fn with_loose_cycles(tower: &'a Tower, map: &Map) -> Self {
        let blank = vec![vec![0; tower.height()]; map.components.len()];
        let (mut faces, mut bundle_of, mut bundles) = (blank.clone(), blank, 0);
        for (side, component) in map.components.iter().enumerate() {
            for cycle in component.cycles(tower) {
                for arrow in cycle.arrows {
                    faces[side][arrow.block] = arrow.face;
                    bundle_of[side][arrow.block] = bundles;
                }
                bundles += 1;
            }
        }
        let (arrows, twisted, ways) = (Arrows { faces }, Vec::new(), Vec::new());
        Self { tower, arrows, bundle_of, misfit: None, pinned: 0, twisted, ways }
    }

    /// Makes each block's faces on neighbouring sides neighbours, until a block and side defeat it.
    fn tie_cycles(&mut self) -> Option<(usize, usize)> {
        let solid = self.tower.solid();
        let touch = |a: usize, b: usize| solid.neighbours(a).contains(&b);
        for block in 0..self.tower.height() {
            for side in 0..self.bundle_of.len() - 1 {
                let [face, next] = [side, side + 1].map(|at| self.arrows.faces[at][block]);
                let fits = touch(face, next);
                if fits && touch(face, solid.opposite(next)) {
                    continue;
                }
                let [kept, joined] = [side, side + 1].map(|at| self.bundle_of[at][block]);
                if kept != joined {
                    self.merge(solid, joined, kept, !fits);
                } else if !fits {
                    return Some((block, side));
                }
            }
            // Five neighbours in a row may still stray from the ring of a ten-sided block.
            if !solid.has_few_maps() && self.arrows.placement(self.tower, block).is_none() {
                return Some((block, 0));
            }
        }
        None
    }

    fn merge(&mut self, solid: Solid, joined: usize, kept: usize, reverse: bool) {
        let faces = self.arrows.faces.iter_mut().flatten();
        for (face, bundle) in faces.zip(self.bundle_of.iter_mut().flatten()) {
            if *bundle == joined {
                *bundle = kept;
                if reverse {
                    *face = solid.opposite(*face);
                }
            }
        }
    }

    /// Numbers the bundles from 0 in the order of their lowest blocks, and says how many there are.
    fn number_bundles(&mut self) -> usize {
        let mut numbers = vec![None; self.bundle_of.len() * self.tower.height()];
        let mut bundles = 0;
        for block in 0..self.tower.height() {
            for row in &mut self.bundle_of {
                row[block] = *numbers[row[block]].get_or_insert(bundles);
                bundles = bundles.max(row[block] + 1);
            }
            if block == 0 {
                self.pinned = bundles;
            }
        }
        bundles
    }

    fn count_twists(&mut self, bundles: usize) {
        self.twisted = vec![[0; 2]; bundles];
        if self.tower.solid().twists() > 1 {
            for block in 0..self.tower.height() {
                let twisted_when_reversed = 1 - self.twist(&self.arrows, block);
                self.twisted[self.bundle_of[0][block]][twisted_when_reversed] += 1;
            }
        }
        self.ways = vec![Vec::new(); bundles + 1];
        self.ways[bundles].push(BigUint::from(1_u8));
        for (bundle, &[kept, flipped]) in self.twisted.iter().enumerate().rev() {
            let later = &self.ways[bundle + 1];
            let mut ways = vec![BigUint::ZERO; later.len() + kept.max(flipped)];
            for (twisted, count) in later.iter().enumerate() {
                ways[twisted + kept] += count;
                if bundle >= self.pinned {
                    ways[twisted + flipped] += count;
                }
            }
            self.ways[bundle] = ways;
        }
    }

    fn twist(&self, arrows: &Arrows, block: usize) -> usize {
        arrows.placement(self.tower, block).map_or(0, |placement| placement.twist)
    }

    fn larger_class(&self, twisted: usize) -> usize {
        twisted.max(self.tower.height() - twisted)
    }

    /// The numbers of twisted blocks that can be reached and are closest to an even split.
    fn closest_targets(&self) -> Vec<usize> {
        let ways = &self.ways[0];
        let reachable = (0..ways.len()).filter(|&twisted| ways[twisted] != BigUint::ZERO);
        let best = reachable.clone().map(|twisted| self.larger_class(twisted)).min();
        reachable.filter(|&twisted| Some(self.larger_class(twisted)) == best).collect()
    }

    /// The ways to direct the bundles from `bundle` on, so that `twisted` grows to a target.
    fn ways_to(&self, bundle: usize, twisted: usize, targets: &[usize]) -> BigUint {
        let ways = |target: &usize| self.ways[bundle].get(target.checked_sub(twisted)?);
        targets.iter().filter_map(ways).sum()
    }
}
