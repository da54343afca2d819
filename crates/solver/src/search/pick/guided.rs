//! A search that follows its [`Beliefs`] down to an answer or a dead end, and then takes up the
//! likeliest branch that it has passed by.
//!
//! Invariant: `current` and `pending` are disjoint, and hold every answer not yet given.

use alloc::vec::Vec;

use super::beliefs::Beliefs;
use super::board::{Board, DROP, Rules, TAKE};
use super::prices::Prices;
use super::{Choice, Picker, WIDE};
use crate::{Budget, Progress};

/// The rounds of belief propagation at the root, which starts from nothing, and at other nodes.
const FIRST_ROUNDS: usize = 30;
const ROUNDS: usize = 5;
const PRICE_ROUNDS: i32 = 8;
/// No belief is trusted further than this, so that every branch has its turn.
const SUREST: f32 = 0.95;
/// Past this many pending nodes, or about this many bytes in them, it goes depth first for a while.
const MOST_PENDING: usize = 4000;
const MOST_BYTES: usize = 24 << 20;

#[derive(Clone)]
struct Node {
    board: Board<WIDE>,
    beliefs: Beliefs,
    prices: Prices,
    /// The chance that a given answer is here.
    share: f32,
}

pub(super) struct Guided {
    choice: Choice,
    rules: Rules<WIDE>,
    ends: Vec<Vec<usize>>,
    current: Option<Node>,
    pending: Vec<Node>,
    /// How many nodes it has taken up.
    visited: usize,
}

impl Guided {
    pub fn new(choice: Choice) -> Self {
        let rules = Rules::new(&choice);
        let current = Board::new(&choice, &rules).map(|board| {
            let beliefs = Beliefs::new(choice.edges.len());
            Node { board, beliefs, prices: Prices::new(&choice), share: 1.0 }
        });
        Self { ends: choice.ends(), choice, rules, current, pending: Vec::new(), visited: 0 }
    }

    fn likeliest(&mut self) -> Option<Node> {
        let pending = &self.pending;
        let bytes = size_of::<Node>() + 12 * self.choice.edges.len() + 8 * self.choice.limits.len();
        if pending.len() > MOST_PENDING.min(MOST_BYTES / bytes) {
            return self.pending.pop();
        }
        let at = (0..pending.len()).max_by_key(|&at| pending[at].share.to_bits())?;
        Some(self.pending.swap_remove(at))
    }

    /// The open edge that is both likely to be taken and far-reaching.
    fn boldest(&self, node: &Node) -> Option<usize> {
        let (mut best, mut record) = (None, 0.0);
        node.board.open.for_each(|edge| {
            let (chance, impact) =
                (node.beliefs.chance(edge), node.board.impact(edge, &self.rules));
            let score = impact[TAKE] * chance * chance * chance;
            if best.is_none() || score > record {
                (best, record) = (Some(edge), score);
            }
        });
        best
    }

    /// Draws the consequences of a node's last decision. False if it holds no answer.
    fn settle(&self, node: &mut Node, budget: &mut Budget) -> bool {
        let (edges, root) = (self.choice.edges.len(), self.visited == 1);
        budget.spend(16 + edges / 4);
        if !node.board.propagate(&self.rules) {
            return false;
        }
        // Where every colour's degree is fixed, prices seldom see more than the beliefs do.
        if root || self.choice.limits.iter().any(|[min, max]| min < max) {
            let rounds = if root { 2 * PRICE_ROUNDS } else { PRICE_ROUNDS };
            budget.spend(rounds as usize * edges / 2);
            if !(node.prices.prune(&self.choice, &mut node.board, rounds)
                && node.board.propagate(&self.rules))
            {
                return false;
            }
        }
        let rounds = if root { FIRST_ROUNDS } else { ROUNDS };
        budget.spend(2 * (1 + rounds) * edges);
        node.beliefs.revise(&node.board, &self.ends, rounds);
        true
    }
}

impl Picker for Guided {
    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        while budget.left() > 0 {
            let Some(mut node) = self.current.take().or_else(|| self.likeliest()) else {
                return Progress::Done;
            };
            self.visited += 1;
            if !self.settle(&mut node, budget) {
                continue;
            }
            let Some(edge) = self.boldest(&node) else {
                return Progress::Found(node.board.answer());
            };
            let chance = node.beliefs.chance(edge).clamp(1.0 - SUREST, SUREST);
            let mut other = Node { share: node.share * (1.0 - chance), ..node.clone() };
            other.board.due[DROP].insert(edge);
            self.pending.push(other);
            node.board.due[TAKE].insert(edge);
            self.current = Some(Node { share: node.share * chance, ..node });
        }
        Progress::Paused
    }

    fn remaining(&self) -> f32 {
        self.pending.iter().chain(&self.current).map(|node| node.share).sum()
    }
}
