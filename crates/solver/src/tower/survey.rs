//! What can be seen of a tower without a search, and decides how it is searched.

use alloc::{vec, vec::Vec};
use core::ops::RangeInclusive;

use super::{Edge, Reason, Tower};

impl Tower {
    /// Up to this height the general search is over before the fast ones are set up.
    pub(super) fn is_short(&self) -> bool {
        self.height() <= 8
    }

    /// The steps in one turn of a search that shares its time.
    pub(super) fn turn_steps(&self) -> u64 {
        (self.height() * self.height().max(32) * 8).min(200_000) as u64
    }

    /// Whether there are as many colours as blocks, and each is on equally many faces.
    pub(super) fn is_even(&self) -> bool {
        self.colours().all(|colour| self.faces_of()[colour] == self.solid().faces())
    }

    /// A lack of colours that rules out any solution.
    pub(super) fn shortage(&self) -> Option<Reason> {
        let colours = self.colours().count();
        if colours < self.height() {
            return Some(Reason::TooFewColours { colours });
        }
        let colour = self.colours().min_by_key(|&colour| self.faces_of()[colour])?;
        let faces = self.faces_of()[colour];
        (self.is_tight() && faces < self.solid().sides())
            .then_some(Reason::RareColour { colour, faces })
    }

    /// How many faces of a colour a solution may hide.
    pub(super) fn hidden_faces(&self, colour: usize, tight: bool) -> RangeInclusive<usize> {
        let faces = self.faces_of()[colour];
        let surplus = faces.saturating_sub(self.solid().sides());
        surplus..=if tight { surplus } else { faces }
    }

    /// The edge on which to break symmetry. Taking a loop settles a whole colour.
    pub(super) fn pivot(&self) -> Edge {
        let is_loop = |&edge: &Edge| matches!(self.ends(edge), [one, other] if one == other);
        self.edges().find(is_loop).unwrap_or(Edge { block: 0, axis: 0 })
    }

    /// The tower of some of these blocks, with its colours numbered afresh.
    pub(super) fn part(&self, blocks: &[usize]) -> Self {
        let (mut numbers, mut used) = (vec![None; self.faces_of().len()], 0);
        let mut renumber = |&colour: &usize| {
            *numbers[colour].get_or_insert_with(|| {
                used += 1;
                used - 1
            })
        };
        let block = |&block: &usize| self.blocks()[block].iter().map(&mut renumber).collect();
        Self::from_checked(self.solid(), blocks.iter().map(block).collect())
    }

    /// The blocks in groups that can be solved apart: no two groups share a colour. Twists that
    /// must split evenly hold all the blocks together.
    pub(super) fn independent_parts(&self) -> Vec<Vec<usize>> {
        if self.solid().twists() > 1 {
            return vec![(0..self.height()).collect()];
        }
        let mut leader: Vec<usize> = (0..self.faces_of().len()).collect();
        for colours in self.blocks() {
            let first = root(&mut leader, colours[0]);
            for &colour in colours {
                let other = root(&mut leader, colour);
                leader[other] = first;
            }
        }
        let (mut parts, mut part_of) = (Vec::<Vec<usize>>::new(), vec![None; leader.len()]);
        for (block, colours) in self.blocks().iter().enumerate() {
            let part = *part_of[root(&mut leader, colours[0])].get_or_insert(parts.len());
            parts.resize(parts.len().max(part + 1), Vec::new());
            parts[part].push(block);
        }
        parts
    }
}

fn root(leader: &mut [usize], mut colour: usize) -> usize {
    while leader[colour] != colour {
        leader[colour] = leader[leader[colour]];
        colour = leader[colour];
    }
    colour
}
