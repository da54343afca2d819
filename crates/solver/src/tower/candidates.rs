//! Proposes small sets of blocks that might be obstacles: a branch and bound for hitting sets.
//!
//! Invariant: every set below the size limit that has a block of each requirement is still ahead of
//! the search. Requirements are only added and the limit only falls, so it never has to start over.
//! A set of blocks is a few words, with one bit for each block.

use alloc::{vec, vec::Vec};

use crate::search::members;
use crate::{Budget, Listing, Progress};

/// Past this many words, the requirements are forgotten. That costs time, but loses no candidate.
const MEMORY: usize = 1 << 20;

fn has(set: &[u64], block: usize) -> bool {
    set[block / 64] >> (block % 64) & 1 == 1
}

fn toggle(set: &mut [u64], block: usize) {
    set[block / 64] ^= 1 << (block % 64);
}

enum Outlook {
    Hopeless,
    Met,
    Wanting(usize),
}

/// After each item the caller must rule it out, with a requirement or a lower limit.
pub(super) struct Candidates {
    limit: usize,
    /// `unmet[i]` holds the requirements that the first `i` included blocks do not meet, end to end.
    unmet: Vec<Vec<u64>>,
    /// The blocks that are included or excluded, in the order in which that was decided.
    decided: Vec<usize>,
    excluded: Vec<u64>,
}

impl Candidates {
    pub fn new(blocks: usize) -> Self {
        let excluded = vec![0; blocks.div_ceil(64)];
        Self { limit: blocks, unmet: vec![Vec::new()], decided: Vec::new(), excluded }
    }

    pub fn smaller_than(&mut self, limit: usize) {
        self.limit = limit;
    }

    pub fn require_one_of(&mut self, blocks: &[usize]) {
        if self.unmet.iter().map(Vec::len).sum::<usize>() > MEMORY {
            self.unmet.fill(Vec::new());
        }
        let mut set = vec![0; self.excluded.len()];
        for &block in blocks {
            toggle(&mut set, block);
        }
        let misses = self.included().take_while(|&block| !has(&set, block)).count();
        self.unmet[..=misses].iter_mut().for_each(|unmet| unmet.extend(&set));
    }

    /// Whether the present branch of the search does without this block.
    pub fn excludes(&self, block: usize) -> bool {
        has(&self.excluded, block)
    }

    /// Roughly how much of the search is still to do, from 1 down to 0.
    pub fn remaining(&self) -> f32 {
        let half = |later, &block: &usize| f32::midpoint(later, f32::from(!self.excludes(block)));
        self.decided.iter().rev().fold(1.0, half)
    }

    fn included(&self) -> impl Iterator<Item = usize> {
        self.decided.iter().copied().filter(|&block| !self.excludes(block))
    }

    fn unmet(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.unmet[self.unmet.len() - 1].chunks_exact(self.excluded.len())
    }

    fn open<'a>(&'a self, set: &'a [u64]) -> impl Iterator<Item = u64> {
        set.iter().zip(&self.excluded).map(|(word, excluded)| word & !excluded)
    }

    /// Whether the requirements need more blocks than may be added. Some that have no open block in
    /// common need one each; and if that is all there is to spare, each must meet the others too.
    fn is_hopeless(&self) -> bool {
        let Some(spare) = self.limit.checked_sub(self.unmet.len()) else { return true };
        let words = self.excluded.len();
        let mut apart: Vec<u64> = Vec::with_capacity(spare.min(8) * words);
        for set in self.unmet().chain(self.unmet()) {
            let touches =
                |group: &&mut [u64]| group.iter().zip(set).any(|(one, other)| one & other != 0);
            let full = apart.len() == spare * words;
            let mut touched = apart.chunks_exact_mut(words).filter(touches);
            match (touched.next(), touched.next()) {
                (None, _) if full || self.open(set).all(|word| word == 0) => return true,
                (None, _) => apart.extend(self.open(set)),
                (Some(group), None) if full => {
                    group.iter_mut().zip(set).for_each(|(it, word)| *it &= word);
                }
                _ => {}
            }
        }
        false
    }

    fn outlook(&self) -> Outlook {
        if self.is_hopeless() {
            return Outlook::Hopeless;
        }
        // Requirements with few open blocks count for far more than the rest.
        let mut wanted = vec![0_u64; 64 * self.excluded.len()];
        for set in self.unmet() {
            let open = u64::from(self.open(set).map(u64::count_ones).sum::<u32>());
            let weight = if open == 1 { 1 << 40 } else { 1 + (1 << 24 >> open.min(24)) };
            for (at, word) in self.open(set).enumerate() {
                members(word.into()).for_each(|bit| wanted[64 * at + bit] += weight);
            }
        }
        let blocks = (0..wanted.len()).filter(|&block| wanted[block] > 0);
        blocks.max_by_key(|&block| wanted[block]).map_or(Outlook::Met, Outlook::Wanting)
    }

    fn include(&mut self, block: usize) {
        let mut still = Vec::with_capacity(self.unmet().len() * self.excluded.len());
        self.unmet().filter(|set| !has(set, block)).flatten().for_each(|&word| still.push(word));
        self.unmet.push(still);
        self.decided.push(block);
    }

    /// Excludes the block that was included last. False if there is none.
    fn backtrack(&mut self) -> bool {
        while let Some(&block) = self.decided.last() {
            toggle(&mut self.excluded, block);
            if self.excludes(block) {
                self.unmet.pop();
                return true;
            }
            self.decided.pop();
        }
        false
    }
}

impl Listing for Candidates {
    type Item = Vec<usize>;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        while budget.left() > 0 {
            budget.spend((8 + self.unmet().len()) * self.excluded.len());
            match self.outlook() {
                Outlook::Met => return Progress::Found(self.included().collect()),
                Outlook::Wanting(block) => self.include(block),
                Outlook::Hopeless if self.backtrack() => {}
                Outlook::Hopeless => return Progress::Done,
            }
        }
        Progress::Paused
    }
}
