//! A local search: give each block an option anyhow, then mend one crowded slot at a time.
//!
//! It is quick where there is room to spare, but can never show that there is no answer. A slot that
//! cannot be mended gains weight, until mending it is worth crowding another.
//!
//! Invariant: `crowded` holds every slot that is over capacity, and perhaps some others.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::Budget;
use crate::random::Random;

pub(crate) struct Repair {
    /// For each block, the `width` slots that each of its options fills.
    fills: Vec<Vec<u32>>,
    width: usize,
    capacity: i32,
    /// Each block's option, or `None` while it is not in play.
    chosen: Vec<Option<usize>>,
    /// For each slot, how full it is, and the blocks that could fill it.
    loads: Vec<i32>,
    rivals: Vec<Vec<usize>>,
    weights: Vec<u32>,
    crowded: Vec<usize>,
    random: Random,
}

impl Repair {
    /// Starts with no block in play. An option that fills a slot twice names it twice in a row.
    pub fn new(fills: Vec<Vec<u32>>, width: usize, capacity: i32) -> Self {
        let slots = fills.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let mut rivals = vec![Vec::new(); slots];
        for (block, slots) in fills.iter().enumerate() {
            for &slot in slots {
                rivals[slot as usize].push(block);
            }
        }
        rivals.iter_mut().for_each(Vec::dedup);
        Self {
            chosen: vec![None; fills.len()],
            fills,
            width,
            capacity,
            loads: vec![0; slots],
            rivals,
            weights: vec![1; slots],
            crowded: Vec::new(),
            random: Random::new(0),
        }
    }

    /// Puts just these blocks in play.
    pub fn start(&mut self, blocks: impl IntoIterator<Item = usize>) {
        self.restore(&vec![None; self.chosen.len()]);
        for block in blocks {
            self.bring_in(block);
        }
    }

    /// Brings in one more block if all can be mended in so many steps, and else changes nothing.
    pub fn try_adding(&mut self, block: usize, steps: u64, budget: &mut Budget) -> bool {
        let before = self.chosen.clone();
        self.bring_in(block);
        let mended = budget.turn(steps, |budget| self.mend(budget));
        if !mended {
            self.restore(&before);
        }
        mended
    }

    /// Works within the budget, and says whether no slot is over capacity.
    pub fn mend(&mut self, budget: &mut Budget) -> bool {
        while !self.crowded.is_empty() && budget.left() > 0 {
            let at = self.random.below(self.crowded.len());
            let slot = self.crowded[at];
            if self.is_crowded(slot) {
                budget.spend(self.loads[slot] as usize * (2 + self.fills[0].len() / 8));
                self.relieve(slot);
            }
            if !self.is_crowded(slot) {
                self.crowded.swap_remove(at);
            }
        }
        self.crowded.is_empty()
    }

    /// The options of the blocks in play.
    pub fn options(&self) -> impl Iterator<Item = usize> {
        self.chosen.iter().flatten().copied()
    }

    fn is_crowded(&self, slot: usize) -> bool {
        self.loads[slot] > self.capacity
    }

    fn restore(&mut self, chosen: &[Option<usize>]) {
        for (block, &option) in chosen.iter().enumerate() {
            if self.chosen[block] != option {
                self.choose(block, option);
            }
        }
        self.crowded.clear();
        self.weights.fill(1);
    }

    fn bring_in(&mut self, block: usize) {
        let (_, option) = self.best_change(block);
        self.choose(block, Some(option));
    }

    /// Where in a block's `fills` its present option is.
    fn present(&self, block: usize) -> Range<usize> {
        self.chosen[block].map_or(0..0, |option| option * self.width..(option + 1) * self.width)
    }

    /// Adds a block's present option to the loads, or takes it away.
    fn load(&mut self, block: usize, by: i32) {
        for &slot in &self.fills[block][self.present(block)] {
            self.loads[slot as usize] += by;
        }
    }

    fn choose(&mut self, block: usize, option: Option<usize>) {
        self.load(block, -1);
        self.chosen[block] = option;
        self.load(block, 1);
        for slot in self.fills[block][self.present(block)].iter().map(|&slot| slot as usize) {
            if self.is_crowded(slot) && !self.crowded.contains(&slot) {
                self.crowded.push(slot);
            }
        }
    }

    /// How much the weight of the crowding would rise with a block's best other option, and which.
    fn best_change(&mut self, block: usize) -> (i64, usize) {
        self.load(block, -1);
        let (mut present, mut best) = (0, (i64::MAX / 2, 0));
        for (option, slots) in self.fills[block].chunks_exact(self.width).enumerate() {
            let (mut cost, mut last) = (0, u32::MAX);
            for &slot in slots {
                let full = self.loads[slot as usize] + i32::from(slot == last) >= self.capacity;
                cost += i64::from(self.weights[slot as usize]) * i64::from(full);
                last = slot;
            }
            if self.chosen[block] == Some(option) {
                present = cost;
            } else if cost < best.0 {
                best = (cost, option);
            }
        }
        self.load(block, 1);
        (best.0 - present, best.1)
    }

    fn relieve(&mut self, slot: usize) {
        let (mut record, mut best) = (0, None);
        for at in 0..self.rivals[slot].len() {
            let block = self.rivals[slot][at];
            if self.fills[block][self.present(block)].contains(&(slot as u32)) {
                let (change, option) = self.best_change(block);
                if change < record {
                    (record, best) = (change, Some((block, option)));
                }
            }
        }
        match best {
            Some((block, option)) => self.choose(block, Some(option)),
            None => self.weights[slot] = self.weights[slot].saturating_add(1),
        }
    }
}
