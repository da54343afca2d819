//! Finds blocks that cannot be stacked together, though they can without any one of them.
//!
//! Blocks that stack still stack when one is taken away. So dropping every block that can be spared
//! leaves an irreducible obstacle, and every obstacle has a block outside every set that stacks.
//! The second fact drives the search for a smaller one: see [`Candidates`].
//!
//! That search is slow on many slices, where small obstacles are clusters that share their colours.
//! So a cluster is first grown round each slice, which soon gives a far smaller one to show.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::candidates::Candidates;
use super::stacker::Stacker;
use super::{Tower, local};
use crate::search::Repair;
use crate::{Budget, Listing, Progress, Resumable, Solid};

/// The effort to add one more block to a set that stacks. Giving up early only makes it rule out less.
const GROWING_STEPS: u64 = 500;

/// Blocks that cannot be stacked together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The blocks, in order.
    pub blocks: Vec<usize>,
    /// Whether it is proved that they can be stacked without any one of them.
    pub irreducible: bool,
    /// Whether it is proved that no obstacle has fewer blocks.
    pub smallest: bool,
}

/// Finds an irreducible [`Obstacle`], and then a smallest one. The answer is `None` if the whole
/// tower can be stacked.
pub struct ObstacleFinder {
    tower: Tower,
    phase: Phase,
    /// The search that is trying to stack some blocks, and those blocks.
    trial: Option<(Stacker, Vec<usize>)>,
    best: Option<Obstacle>,
    /// The blocks that have yet to have a cluster grown round them.
    centres: Range<usize>,
    candidates: Candidates,
    repair: Repair,
}

enum Phase {
    Whole,
    /// `needed` and `untried` together do not stack.
    Shrinking {
        needed: Vec<usize>,
        untried: Vec<usize>,
    },
    /// These blocks stack. Another that shares their colours is added until they do not.
    Clustering(Vec<usize>),
    Proposing,
    /// The blocks that `repair` has in play stack. It found no way to add any of `refused`.
    Growing {
        refused: Vec<usize>,
        untried: Vec<usize>,
    },
    Finished,
}

impl ObstacleFinder {
    /// Starts the search, unless the blocks are octahedra or dodecahedra. Their twists must split
    /// evenly, so part of a solution may be no solution.
    pub fn new(tower: &Tower) -> Option<Self> {
        tower.solid().has_obstacles().then(|| Self {
            tower: tower.clone(),
            phase: Phase::Whole,
            trial: None,
            best: None,
            centres: 0..if tower.solid() == Solid::Slice { tower.height() } else { 0 },
            candidates: Candidates::new(tower.height()),
            repair: local::repair(tower),
        })
    }

    /// The best obstacle so far. There is one as soon as the tower is known to have no solution.
    pub fn so_far(&self) -> Option<&Obstacle> {
        self.best.as_ref()
    }

    /// Puts these blocks on trial.
    fn ask(&mut self, blocks: Vec<usize>, budget: &mut Budget) {
        budget.spend(32 * blocks.len());
        self.trial = Some((Stacker::new(&self.tower.part(&blocks)), blocks));
    }

    /// Takes one step, when nothing is on trial.
    fn step(&mut self, budget: &mut Budget) {
        match &mut self.phase {
            Phase::Whole => self.ask((0..self.tower.height()).collect(), budget),
            Phase::Shrinking { needed, untried } => {
                if let Some((_, rest)) = untried.split_last() {
                    let blocks = [needed, rest].concat();
                    return self.ask(blocks, budget);
                }
                let blocks = core::mem::take(needed);
                let is_first = self.best.as_ref().is_some_and(|best| !best.irreducible);
                if is_first || blocks.len() < self.best_size() {
                    self.candidates.smaller_than(blocks.len());
                    self.record(blocks, true);
                }
                self.start_afresh();
            }
            Phase::Clustering(blocks) => {
                let blocks = core::mem::take(blocks);
                self.add_to_cluster(blocks, budget);
            }
            Phase::Proposing => match self.candidates.advance(budget) {
                Progress::Found(blocks) => self.consider(blocks, budget),
                Progress::Paused => {}
                Progress::Done => {
                    self.best.iter_mut().for_each(|best| best.smallest = true);
                    self.phase = Phase::Finished;
                }
            },
            Phase::Growing { refused, untried } => match untried.pop() {
                Some(block) if self.repair.try_adding(block, GROWING_STEPS, budget) => {}
                Some(block) => refused.push(block),
                None => {
                    self.candidates.require_one_of(refused);
                    self.phase = Phase::Proposing;
                }
            },
            Phase::Finished => {}
        }
    }

    fn best_size(&self) -> usize {
        self.best.as_ref().map_or(self.tower.height(), |best| best.blocks.len())
    }

    /// Goes on to the next cluster or, after the last, to the candidates.
    fn start_afresh(&mut self) {
        self.phase = self.centres.next().map_or(Phase::Proposing, |it| Phase::Clustering(vec![it]));
    }

    fn add_to_cluster(&mut self, mut blocks: Vec<usize>, budget: &mut Budget) {
        budget.spend(8 * self.tower.height());
        let crowding = self.crowding(&blocks);
        // A cluster of twice the best size would hardly shrink to less than it.
        let is_promising = blocks.len() < 2 * self.best_size();
        match self.others(&blocks).into_iter().max_by_key(|&block| crowding[block]) {
            Some(block) if is_promising => {
                blocks.push(block);
                self.ask(blocks, budget);
            }
            _ => self.start_afresh(),
        }
    }

    /// For each block of the tower, how often these blocks have its colours.
    fn crowding(&self, blocks: &[usize]) -> Vec<usize> {
        let (all, mut uses) = (self.tower.blocks(), vec![0; self.tower.faces_of().len()]);
        blocks.iter().flat_map(|&block| &all[block]).for_each(|&colour| uses[colour] += 1);
        all.iter().map(|faces| faces.iter().map(|&colour| uses[colour]).sum()).collect()
    }

    /// Nearly every candidate stacks. It is then grown, so as to rule out many more like it.
    fn consider(&mut self, blocks: Vec<usize>, budget: &mut Budget) {
        budget.spend(8 * self.tower.height());
        self.repair.start(blocks.iter().copied());
        if !budget.turn(self.tower.turn_steps(), |budget| self.repair.mend(budget)) {
            return self.ask(blocks, budget);
        }
        // Each refusal opens a branch of the search, unless that block is excluded: so those come last.
        let (mut untried, open): (Vec<usize>, Vec<usize>) =
            self.others(&blocks).into_iter().partition(|&block| self.candidates.excludes(block));
        untried.extend(open);
        self.phase = Phase::Growing { refused: Vec::new(), untried };
    }

    fn others(&self, blocks: &[usize]) -> Vec<usize> {
        (0..self.tower.height()).filter(|block| !blocks.contains(block)).collect()
    }

    /// Takes in the verdict of a trial.
    fn learn(&mut self, mut blocks: Vec<usize>, stacks: bool) {
        if !stacks {
            self.record(blocks.clone(), false);
        } else if !matches!(self.phase, Phase::Clustering(_)) {
            self.candidates.require_one_of(&self.others(&blocks));
        }
        match (&mut self.phase, stacks) {
            (Phase::Whole, true) => self.phase = Phase::Finished,
            (Phase::Shrinking { needed, untried }, true) => needed.extend(untried.pop()),
            (Phase::Shrinking { untried, .. }, false) => _ = untried.pop(),
            (Phase::Clustering(cluster), true) => *cluster = blocks,
            (_, true) => {}
            (_, false) => {
                // Blocks of rare colours are in nobody's way, so they are the first to go.
                let crowding = self.crowding(&blocks);
                tiny_sort::unstable::sort_by_key(&mut blocks, |&block| {
                    (usize::MAX - crowding[block], block)
                });
                self.phase = Phase::Shrinking { needed: Vec::new(), untried: blocks };
            }
        }
    }

    /// An irreducible obstacle gives way only to another.
    fn record(&mut self, mut blocks: Vec<usize>, irreducible: bool) {
        if irreducible || self.best.as_ref().is_none_or(|best| !best.irreducible) {
            tiny_sort::unstable::sort(&mut blocks);
            self.best = Some(Obstacle { blocks, irreducible, smallest: false });
        }
    }
}

impl Resumable for ObstacleFinder {
    type Answer = Option<Obstacle>;

    fn progress(&self) -> Option<f32> {
        let remaining = match (&self.phase, &self.best) {
            (_, Some(best)) if best.irreducible => self.candidates.remaining(),
            (Phase::Shrinking { untried, .. }, _) => {
                untried.len() as f32 / self.tower.height() as f32
            }
            _ => self.trial.as_ref()?.0.remaining(),
        };
        Some((1.0 - remaining).clamp(0.0, 1.0))
    }

    fn resume(&mut self, budget: &mut Budget) -> Option<Self::Answer> {
        while !matches!(self.phase, Phase::Finished) {
            if let Some((stacker, blocks)) = &mut self.trial {
                let stacks = stacker.resume(budget)?.is_some();
                let blocks = core::mem::take(blocks);
                self.trial = None;
                self.learn(blocks, stacks);
            } else if budget.left() > 0 {
                self.step(budget);
            } else {
                return None;
            }
        }
        Some(self.best.clone())
    }
}
