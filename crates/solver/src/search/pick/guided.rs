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
const ROUNDS: usize = 2;
const PRICE_ROUNDS: i32 = 8;
/// No belief is trusted further than this, so that every branch has its turn.
const SUREST: f32 = 0.98;
/// With this many edges in pending nodes, about 10 MB, it goes depth first until there are fewer.
const MOST_PENDING_EDGES: usize = 400_000;
const MOST_PENDING: usize = 2000;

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
    rounds: usize,
    /// Prices help only to prove, so they wait for the first dead end.
    stumbled: bool,
}

impl Guided {
    pub fn new(choice: Choice) -> Self {
        let rules = Rules::new(&choice);
        let current = Board::new(&choice, &rules).map(|board| {
            let beliefs = Beliefs::new(choice.edges.len());
            Node { board, beliefs, prices: Prices::new(&choice), share: 1.0 }
        });
        Self {
            ends: choice.ends(),
            choice,
            rules,
            current,
            pending: Vec::new(),
            stumbled: false,
            rounds: FIRST_ROUNDS,
        }
    }

    fn likeliest(&mut self) -> Option<Node> {
        self.stumbled = true;
        let pending = &self.pending;
        if pending.len() > MOST_PENDING.min(MOST_PENDING_EDGES / (1 + self.choice.edges.len())) {
            return self.pending.pop();
        }
        let at = (0..pending.len()).max_by_key(|&at| pending[at].share.to_bits())?;
        Some(self.pending.swap_remove(at))
    }

    /// The move that is both likely and far-reaching: its edge, its way and its chance.
    fn boldest(&self, node: &Node) -> Option<(usize, usize, f32)> {
        let (mut best, mut record) = (None, -1.0);
        node.board.open.for_each(|edge| {
            let taken = node.beliefs.chance(edge);
            let (way, chance) = if taken > 0.5 { (TAKE, taken) } else { (DROP, 1.0 - taken) };
            let score = node.board.impact(edge, &self.rules)[way] * chance * chance;
            if best.is_none() || score > record {
                (best, record) = (Some((edge, way, chance.min(SUREST))), score);
            }
        });
        best
    }
}

impl Picker for Guided {
    fn advance(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        while budget.left() > 0 {
            let Some(mut node) = self.current.take().or_else(|| self.likeliest()) else {
                return Progress::Done;
            };
            let rounds = core::mem::replace(&mut self.rounds, ROUNDS);
            budget.spend(16 + self.choice.edges.len() / 8);
            if !node.board.propagate(&self.rules) {
                continue;
            }
            budget.spend((1 + rounds + 4 * usize::from(self.stumbled)) * self.choice.edges.len());
            if self.stumbled
                && !(node.prices.prune(&self.choice, &mut node.board, PRICE_ROUNDS)
                    && node.board.propagate(&self.rules))
            {
                continue;
            }
            node.beliefs.revise(&node.board, &self.ends, rounds);
            let Some((edge, way, chance)) = self.boldest(&node) else {
                return Progress::Found(node.board.answer());
            };
            let mut other = Node { share: node.share * (1.0 - chance), ..node.clone() };
            other.board.due[TAKE + DROP - way].insert(edge);
            self.pending.push(other);
            node.board.due[way].insert(edge);
            self.current = Some(Node { share: node.share * chance, ..node });
        }
        Progress::Paused
    }

    fn remaining(&self) -> f32 {
        self.pending.iter().chain(&self.current).map(|node| node.share).sum()
    }
}
