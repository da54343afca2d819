//! A Lagrangian bound, which sees shortages that no single rule does.
//!
//! Give each colour any price. An answer must *earn* at least what its colours' limits demand at
//! those prices, and can earn no more than the dearest edge of each block. So the bound is sound
//! whatever the prices are, and being in whole numbers it is exact. Subgradient steps improve them.

use alloc::{vec, vec::Vec};

use super::board::{Board, DROP};
use super::{Choice, WIDE};

/// The price that a colour in demand starts at, and the first step by which prices move.
const PAR: i32 = 256;
const FIRST_STEP: i32 = 48;

#[derive(Clone)]
pub(super) struct Prices(Vec<i32>);

impl Prices {
    pub fn new(choice: &Choice) -> Self {
        Self(choice.limits.iter().map(|&[min, _]| PAR * i32::from(min > 0)).collect())
    }

    /// Drops the edges that no answer can afford. False if there can be no answer at all.
    pub fn prune(&mut self, choice: &Choice, board: &mut Board<WIDE>, rounds: i32) -> bool {
        let mut edges = Vec::new();
        (board.open | board.taken).for_each(|edge| edges.push((edge, choice.edges[edge])));
        let mut degrees = vec![0; self.0.len()];
        let mut dearest = vec![0; choice.blocks];
        for round in 0..rounds {
            let value = |[_, a, b]: [u16; 3]| self.0[usize::from(a)] + self.0[usize::from(b)];
            degrees.fill(0);
            for block in edges.chunk_by(|(_, one), (_, other)| one[0] == other[0]) {
                let Some(&(_, best)) = block.iter().max_by_key(|&&(_, it)| value(it)) else {
                    continue;
                };
                dearest[usize::from(best[0])] = value(best);
                best[1..].iter().for_each(|&colour| degrees[usize::from(colour)] += 1);
            }
            let demand = |colour: usize| {
                let [min, max] = choice.limits[colour];
                i64::from(self.0[colour]) * i64::from(if self.0[colour] > 0 { min } else { max })
            };
            let colours = choice.blocks..self.0.len();
            let earned: i64 = dearest.iter().copied().map(i64::from).sum();
            let spare = earned - colours.clone().map(demand).sum::<i64>();
            if spare < 0 {
                return false;
            }
            for &(edge, rules) in &edges {
                if i64::from(dearest[usize::from(rules[0])] - value(rules)) > spare {
                    board.due[DROP].insert(edge);
                }
            }
            let step = 1 + FIRST_STEP * (rounds - round) / rounds;
            for colour in colours {
                let (price, [min, max]) = (self.0[colour], choice.limits[colour]);
                let toward =
                    |limit: i16| price + step * i32::from(limit - degrees[colour]).clamp(-2, 2);
                // A price stops at nothing unless the limit on the other side pulls it on.
                self.0[colour] = toward(min).max(0) + toward(max).min(0);
            }
        }
        true
    }
}
