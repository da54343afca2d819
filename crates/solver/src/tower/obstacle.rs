//! Finds blocks that cannot be stacked together, though they can without any one of them.
//!
//! Blocks that stack still stack when one is taken away. So dropping every block that can be spared
//! leaves an irreducible obstacle, and every obstacle has a block outside every set that stacks.
//! The second fact drives the search for a smaller one: see [`Candidates`].

use alloc::vec::Vec;

use super::Tower;
use super::candidates::Candidates;
use super::stacker::Stacker;
use crate::{Budget, Listing, Progress, Resumable, Solid};

/// Cubes that cannot be stacked together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The cubes, in order.
    pub blocks: Vec<usize>,
    /// Whether it is proved that they can be stacked without any one of them.
    pub irreducible: bool,
    /// Whether it is proved that no obstacle has fewer cubes.
    pub smallest: bool,
}

/// Finds an irreducible [`Obstacle`], and then a smallest one. The answer is `None` if the whole
/// tower can be stacked.
pub struct ObstacleFinder {
    tower: Tower,
    stage: Stage,
    /// The blocks that are on trial, and the search that tries to stack them.
    trial: Option<(Vec<usize>, Stacker)>,
    best: Option<Obstacle>,
    candidates: Candidates,
}

enum Stage {
    Whole,
    /// `needed` and `untried` together do not stack.
    Shrinking {
        needed: Vec<usize>,
        untried: Vec<usize>,
    },
    Proposing,
    /// `stacked` does stack. With it, none of `refused` does.
    Growing {
        stacked: Vec<usize>,
        refused: Vec<usize>,
        untried: Vec<usize>,
    },
    Finished,
}

impl ObstacleFinder {
    /// Starts the search, if the blocks are cubes.
    pub fn new(tower: &Tower) -> Option<Self> {
        (tower.solid() == Solid::Cube).then(|| Self {
            tower: tower.clone(),
            stage: Stage::Whole,
            trial: None,
            best: None,
            candidates: Candidates::new(tower.height()),
        })
    }

    /// The best obstacle so far. There is one as soon as the tower is known to have no solution.
    pub fn so_far(&self) -> Option<&Obstacle> {
        self.best.as_ref()
    }

    /// The next blocks to try to stack.
    fn question(&mut self, budget: &mut Budget) -> Progress<Vec<usize>> {
        loop {
            match &mut self.stage {
                Stage::Whole => return Progress::Found((0..self.tower.height()).collect()),
                Stage::Shrinking { needed, untried } => {
                    if let Some((_, rest)) = untried.split_last() {
                        return Progress::Found([needed, rest].concat());
                    }
                    let blocks = core::mem::take(needed);
                    self.candidates.smaller_than(blocks.len());
                    self.record(blocks, true);
                    self.stage = Stage::Proposing;
                }
                Stage::Proposing => match self.candidates.advance(budget) {
                    Progress::Done => {
                        self.best.iter_mut().for_each(|best| best.smallest = true);
                        self.stage = Stage::Finished;
                    }
                    candidate => return candidate,
                },
                Stage::Growing { stacked, refused, untried } => {
                    if let Some(&next) = untried.last() {
                        return Progress::Found([stacked, &[next][..]].concat());
                    }
                    self.candidates.require_one_of(refused);
                    self.stage = Stage::Proposing;
                }
                Stage::Finished => return Progress::Done,
            }
        }
    }

    fn learn(&mut self, mut blocks: Vec<usize>, stacks: bool) {
        match (&mut self.stage, stacks) {
            (Stage::Whole | Stage::Finished, true) => self.stage = Stage::Finished,
            (Stage::Shrinking { needed, untried }, true) => needed.extend(untried.pop()),
            (Stage::Shrinking { untried, .. }, false) => {
                untried.pop();
                self.record(blocks, false);
            }
            (Stage::Growing { stacked, untried, .. }, true) => stacked.extend(untried.pop()),
            (Stage::Growing { refused, untried, .. }, false) => refused.extend(untried.pop()),
            (Stage::Proposing, true) => {
                // What is refused becomes a branch of the search, unless it is ruled out already.
                let (mut untried, open): (Vec<usize>, Vec<usize>) = (0..self.tower.height())
                    .filter(|block| !blocks.contains(block))
                    .partition(|&block| self.candidates.excludes(block));
                untried.extend(open);
                self.stage = Stage::Growing { stacked: blocks, refused: Vec::new(), untried };
            }
            (_, false) => {
                self.record(blocks.clone(), false);
                // Blocks of rare colours are in nobody's way, so they are the first to go.
                let faces = |&block: &usize| self.tower.blocks()[block].iter();
                let crowding = |block: &usize| -> usize {
                    faces(block).map(|&colour| self.tower.faces_of()[colour]).sum()
                };
                blocks.sort_unstable_by_key(|block| (usize::MAX - crowding(block), *block));
                self.stage = Stage::Shrinking { needed: Vec::new(), untried: blocks };
            }
        }
    }

    /// An irreducible obstacle gives way only to another.
    fn record(&mut self, mut blocks: Vec<usize>, irreducible: bool) {
        if irreducible || self.best.as_ref().is_none_or(|best| !best.irreducible) {
            blocks.sort_unstable();
            self.best = Some(Obstacle { blocks, irreducible, smallest: false });
        }
    }
}

impl Resumable for ObstacleFinder {
    type Answer = Option<Obstacle>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Self::Answer> {
        while budget.left() > 0 {
            if let Some((blocks, stacker)) = &mut self.trial {
                let stacks = stacker.resume(budget)?.is_some();
                let blocks = core::mem::take(blocks);
                self.trial = None;
                self.learn(blocks, stacks);
            }
            match self.question(budget) {
                Progress::Found(blocks) if blocks.is_empty() => self.learn(blocks, true),
                Progress::Found(blocks) => {
                    budget.spend(64 * blocks.len());
                    let stacker = Stacker::new(&self.tower.part(&blocks));
                    self.trial = Some((blocks, stacker));
                }
                Progress::Paused => return None,
                Progress::Done => return Some(self.best.clone()),
            }
        }
        None
    }
}
