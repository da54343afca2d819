//! A depth-first search with steps of well under a microsecond.
//!
//! Invariant: `frames[..depth]` are disjoint, and hold between them every answer not yet given.
//! A branch copies its frame, so nothing is ever undone.

use alloc::vec::Vec;

use super::board::{Board, DROP, Rules, TAKE};
use super::parity::Parity;
use super::{Choice, Picker};
use crate::{Budget, Progress};

#[derive(Clone)]
struct Frame<const W: usize> {
    board: Board<W>,
    parity: Parity<W>,
    /// Its part of the whole search, taking the halves of a branch to be equal.
    share: f32,
}

impl<const W: usize> Frame<W> {
    /// Counts and parities feed one another until neither has more to say.
    fn settle(&mut self, rules: &Rules<W>) -> bool {
        while self.board.propagate(rules) && self.parity.follow(&mut self.board) {
            if (self.board.due[DROP] | self.board.due[TAKE]).is_empty() {
                return true;
            }
        }
        false
    }

    /// The open edge that does most in both halves of a branch.
    fn tightest(&self, rules: &Rules<W>) -> Option<usize> {
        let mut best = 0;
        self.board.open.for_each(|edge| {
            let [dropped, taken] = self.board.impact(edge, rules);
            // Positive floats are in the order of their bits, so one `max` keeps score and edge.
            best = best.max(u64::from((dropped * taken).to_bits()) << 32 | edge as u64);
        });
        (best != 0).then_some(best as u32 as usize)
    }
}

pub(super) struct Sweep<const W: usize> {
    rules: Rules<W>,
    /// Those beyond `depth` are kept for their allocations.
    frames: Vec<Frame<W>>,
    depth: usize,
}

impl<const W: usize> Sweep<W> {
    pub fn new(choice: &Choice) -> Self {
        let rules = Rules::new(choice);
        let root = |board| Some(Frame { board, parity: Parity::new(choice)?, share: 1.0 });
        let frames: Vec<_> = Board::new(choice, &rules).and_then(root).into_iter().collect();
        Self { rules, depth: frames.len(), frames }
    }

    fn branch(&mut self, edge: usize) {
        if self.frames.len() == self.depth {
            self.frames.push(self.frames[self.depth - 1].clone());
        }
        let (below, above) = self.frames.split_at_mut(self.depth);
        let (later, sooner) = (&mut below[self.depth - 1], &mut above[0]);
        later.share /= 2.0;
        sooner.share = later.share;
        sooner.board.copy_from(&later.board);
        sooner.parity.copy_from(&later.parity);
        sooner.board.due[TAKE].insert(edge);
        later.board.due[DROP].insert(edge);
        self.depth += 1;
    }
}

impl<const W: usize> Picker for Sweep<W> {
    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        while let Some(frame) = self.frames[..self.depth].last_mut() {
            if budget.left() == 0 {
                return Progress::Paused;
            }
            budget.spend(12 + W * (1 + frame.parity.dimension() / 4));
            if !frame.settle(&self.rules) {
                self.depth -= 1;
            } else if let Some(edge) = frame.tightest(&self.rules) {
                self.branch(edge);
            } else {
                self.depth -= 1;
                return Progress::Found(frame.board.answer());
            }
        }
        Progress::Done
    }

    fn remaining(&self) -> f32 {
        self.frames[..self.depth].iter().map(|frame| frame.share).sum()
    }
}
