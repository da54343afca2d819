//! Goes through every game once, and counts its solutions.
//!
//! A game is its least list of kinds. Such a list stays least when its last kind is dropped, so
//! the walk extends only least lists. All the lists with one start share most of their work: for
//! each set of four colours that a last cube might show, the ways in which the start lacks them.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;
use core::ops::RangeInclusive;

use super::kinds::{self, Kind, MOST, Sides};
use crate::tower::Tower;
use crate::{Budget, Resumable, Solid};

/// The ways to turn a whole tower, which make no new solution. They take a cube's pose to seven
/// others, so every eighth pose is enough for the first cube.
const SYMMETRIES: usize = 8;

/// The games that have one number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    /// That number.
    pub solutions: usize,
    /// How many games have it.
    pub games: usize,
    /// How many of those have every colour on every cube.
    pub colourful: usize,
    /// One of them, with its colours as well mixed as any.
    pub example: Tower,
}

#[derive(Clone, Default)]
struct Pile {
    games: usize,
    colourful: usize,
    example: Vec<u8>,
    /// The example's colours, cube by cube, added up; and the faces of its commonest colour.
    merit: (usize, Reverse<usize>),
}

/// Sorts every game by its number of solutions. The answer has a [`Bar`] for each number that
/// occurs, in rising order.
pub struct Census {
    blocks: usize,
    kinds: Vec<Kind>,
    /// Least lists that are still to be extended, the next one last.
    starts: Vec<Vec<u8>>,
    /// By the number of solutions.
    piles: Vec<Pile>,
    /// By the sides of a last cube. All zero between starts.
    ways: Vec<u16>,
}

impl Census {
    /// How many cubes there may be. Five have ten thousand million games.
    pub const BLOCKS: RangeInclusive<usize> = 1..=MOST;

    /// Begins, unless `blocks` is not one of [`Census::BLOCKS`].
    pub fn new(blocks: usize) -> Option<Self> {
        Self::BLOCKS.contains(&blocks).then(|| Self {
            blocks,
            kinds: kinds::all(blocks),
            starts: vec![Vec::new()],
            piles: Vec::new(),
            ways: vec![0; 1 << Sides::BITS],
        })
    }

    /// How many games have been solved so far.
    pub fn games(&self) -> usize {
        self.piles.iter().map(|pile| pile.games).sum()
    }

    /// The bars as they stand.
    pub fn bars(&self) -> Vec<Bar> {
        let faces = |&kind: &u8| self.kinds[usize::from(kind)].faces.map(usize::from).to_vec();
        let bar = |(solutions, pile): (usize, &Pile)| {
            let example = Tower::new(Solid::Cube, pile.example.iter().map(faces).collect()).ok()?;
            Some(Bar { solutions, games: pile.games, colourful: pile.colourful, example })
        };
        self.piles.iter().enumerate().filter(|it| it.1.games > 0).filter_map(bar).collect()
    }

    /// The kinds that can follow a least list, and leave it least.
    fn sequels(&self, start: &[u8]) -> Vec<u8> {
        let mut list = [start, &[0]].concat();
        let keeps_least = |&kind: &u8| {
            list[start.len()] = kind;
            kinds::is_least(&self.kinds, &list)
        };
        (start.last().copied().unwrap_or(0)..self.kinds.len() as u8).filter(keeps_least).collect()
    }

    /// What the sides lack, for each way to stack these cubes that repeats no colour.
    fn lacks(&self, cubes: &[u8]) -> Vec<Sides> {
        let mut lacks = vec![((1 << self.blocks) - 1) * 0x1111];
        for (at, &kind) in cubes.iter().enumerate() {
            let every = if at == 0 { SYMMETRIES } else { 1 };
            let poses = self.kinds[usize::from(kind)].poses.iter().step_by(every);
            let mut fewer = Vec::new();
            for lack in lacks {
                fewer.extend(poses.clone().filter(|&&it| it & !lack == 0).map(|it| lack ^ it));
            }
            lacks = fewer;
        }
        lacks
    }

    /// Solves the games that add one of `lasts` to `start`, and says how many steps that took.
    fn solve(&mut self, start: &[u8], lasts: &[u8]) -> usize {
        let lacks = self.lacks(start);
        for &lack in &lacks {
            self.ways[usize::from(lack)] += 1;
        }
        let so_far: usize = start.iter().map(|&kind| self.kinds[usize::from(kind)].colours).sum();
        let repeats = if start.is_empty() { SYMMETRIES } else { 1 };
        for &last in lasts {
            let kind = &self.kinds[usize::from(last)];
            let ways = kind.poses.iter().map(|&pose| usize::from(self.ways[usize::from(pose)]));
            let (solutions, colours) = (ways.sum::<usize>() / repeats, so_far + kind.colours);
            if solutions >= self.piles.len() {
                self.piles.resize(solutions + 1, Pile::default());
            }
            let pile = &mut self.piles[solutions];
            pile.games += 1;
            pile.colourful += usize::from(colours == self.blocks * self.blocks);
            if colours >= pile.merit.0 {
                let game = [start, &[last]].concat();
                let merit = (colours, Reverse(kinds::commonest(&self.kinds, &game)));
                if merit > pile.merit {
                    (pile.example, pile.merit) = (game, merit);
                }
            }
        }
        for &lack in &lacks {
            self.ways[usize::from(lack)] = 0;
        }
        lacks.len() + lasts.len()
    }
}

impl Resumable for Census {
    type Answer = Vec<Bar>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Vec<Bar>> {
        while budget.left() > 0 {
            let Some(start) = self.starts.pop() else { return Some(self.bars()) };
            let sequels = self.sequels(&start);
            budget.spend(self.kinds.len() / 2 + 1);
            if start.len() + 1 < self.blocks {
                self.starts
                    .extend(sequels.iter().rev().map(|&kind| [&start[..], &[kind]].concat()));
            } else {
                budget.spend(self.solve(&start, &sequels));
            }
        }
        None
    }
}
