//! Proposes small sets of blocks that might be obstacles: a branch and bound for hitting sets.
//!
//! Invariant: every set below the size limit that has a block of each requirement is still ahead of
//! the search. Requirements are only added and the limit only falls, so it never has to start over.

use alloc::{vec, vec::Vec};

use crate::{Budget, Listing, Progress};

/// Older requirements are forgotten beyond this many, which costs time but loses no candidate.
const MOST_REQUIREMENTS: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Open,
    Included,
    Excluded,
}

/// After each item the caller must rule it out, with a requirement or a lower limit.
pub(super) struct Candidates {
    limit: usize,
    /// Sets of which a candidate must have a block, the shortest first.
    requirements: Vec<Vec<usize>>,
    standings: Vec<Standing>,
    /// The blocks that are not open, in the order in which they were decided.
    decided: Vec<usize>,
}

impl Candidates {
    pub fn new(blocks: usize) -> Self {
        let standings = vec![Standing::Open; blocks];
        Self { limit: blocks, requirements: Vec::new(), standings, decided: Vec::new() }
    }

    pub fn smaller_than(&mut self, limit: usize) {
        self.limit = limit;
    }

    pub fn require_one_of(&mut self, blocks: &[usize]) {
        self.requirements.truncate(MOST_REQUIREMENTS);
        let at = self.requirements.partition_point(|other| other.len() <= blocks.len());
        self.requirements.insert(at, blocks.to_vec());
    }

    /// Whether the present branch of the search does without this block.
    pub fn excludes(&self, block: usize) -> bool {
        self.standings[block] == Standing::Excluded
    }

    fn included(&self) -> impl Iterator<Item = usize> {
        self.decided.iter().copied().filter(|&block| !self.excludes(block))
    }

    /// The block that does most for the requirements that are not met, or `Done` at a dead end.
    fn most_wanted(&self) -> Progress<Option<usize>> {
        let mut wanted = vec![0.0_f32; self.standings.len()];
        // Requirements with no open block in common need a block each.
        let (mut claimed, mut size) = (vec![false; wanted.len()], self.included().count());
        let mut forced = None;
        for blocks in &self.requirements {
            if blocks.iter().any(|&block| self.standings[block] == Standing::Included) {
                continue;
            }
            let open = || blocks.iter().copied().filter(|&block| !self.excludes(block));
            let count = open().count();
            match count {
                0 => return Progress::Done,
                1 => forced = open().next(),
                _ => open().for_each(|block| wanted[block] += 1.0 / (count * count) as f32),
            }
            if !open().any(|block| claimed[block]) {
                open().for_each(|block| claimed[block] = true);
                size += 1;
            }
        }
        if size >= self.limit {
            return Progress::Done;
        }
        let blocks = (0..wanted.len()).filter(|&block| wanted[block] > 0.0);
        Progress::Found(forced.or_else(|| blocks.max_by(|&a, &b| wanted[a].total_cmp(&wanted[b]))))
    }

    /// Excludes the block that was included last. False if there is none.
    fn backtrack(&mut self) -> bool {
        while let Some(&block) = self.decided.last() {
            if !self.excludes(block) {
                self.standings[block] = Standing::Excluded;
                return true;
            }
            self.standings[block] = Standing::Open;
            self.decided.pop();
        }
        false
    }
}

impl Listing for Candidates {
    type Item = Vec<usize>;

    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        while budget.left() > 0 {
            budget.spend(4 + self.requirements.len() / 4 + self.standings.len() / 16);
            match self.most_wanted() {
                Progress::Found(None) => return Progress::Found(self.included().collect()),
                Progress::Found(Some(block)) => {
                    self.standings[block] = Standing::Included;
                    self.decided.push(block);
                }
                _ if self.backtrack() => {}
                _ => return Progress::Done,
            }
        }
        Progress::Paused
    }
}
