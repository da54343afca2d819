//! One build, or a proof that there is none.

use alloc::vec::Vec;

use super::board::Board;
use super::probe::Probe;
use super::sweep::Sweep;
use super::symmetry::symmetries;
use super::{Build, Puzzle};
use crate::{Budget, Listing, Progress, Resumable};

/// How many steps one of the two searches takes at a time.
const TURN: u64 = 4_000;
/// The sweep has one turn in this many. It is seldom the first to find a build.
const SWEEP_EVERY: u64 = 3;

/// Finds a build, or proves that there is none. A search that takes chances and one that misses
/// nothing take turns.
pub struct Solver {
    puzzle: Puzzle,
    fixed: Build,
    probe: Probe,
    /// It is made at its first turn, which most puzzles never reach.
    sweep: Option<Sweep>,
    turns: u64,
    /// What the search has come to.
    outcome: Progress<Build>,
}

impl Solver {
    /// Prepares to search.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::start(puzzle, Build::default(), None)
    }

    /// Looks for a build that keeps these placements.
    pub fn completing(puzzle: &Puzzle, position: &Build) -> Self {
        if !puzzle.faults(position).is_empty() {
            return Self { outcome: Progress::Done, ..Self::new(puzzle) };
        }
        let known = position.placements().iter().filter(|&&it| puzzle.look_up(it).is_some());
        Self::start(puzzle, known.copied().collect(), None)
    }

    /// Looks for a build that has at most one piece of each set. `sets` gives each piece's set.
    #[doc(hidden)]
    pub fn one_from_each(puzzle: &Puzzle, sets: &[usize]) -> Self {
        let mut solver = Self::start(puzzle, Build::default(), Some(sets));
        let mut different = Vec::from(sets);
        tiny_sort::unstable::sort(&mut different);
        different.dedup();
        let in_no_set = puzzle.pieces().len().saturating_sub(sets.len());
        if different.len() + in_no_set < puzzle.shape().plates().len() {
            solver.outcome = Progress::Done;
        }
        solver
    }

    fn start(puzzle: &Puzzle, fixed: Build, sets: Option<&[usize]>) -> Self {
        let board = Board::of(puzzle, &fixed, sets);
        let outcome = if board.reason().is_some() { Progress::Done } else { Progress::Paused };
        let probe = Probe::new(board);
        Self { puzzle: puzzle.clone(), fixed, probe, sweep: None, turns: 0, outcome }
    }

    fn take_turn(&mut self, budget: &mut Budget) -> Progress<Build> {
        self.turns += 1;
        let (progress, board) = if self.turns.is_multiple_of(SWEEP_EVERY) {
            let sweep = self.sweep.get_or_insert_with(|| {
                let symmetries = match self.fixed.placements() {
                    [] => symmetries(self.puzzle.shape(), self.puzzle.side()),
                    _ => Vec::new(),
                };
                Sweep::new(self.probe.cleared_board(), symmetries)
            });
            (sweep.advance(budget).map(drop), &sweep.board)
        } else {
            (self.probe.advance(budget), &self.probe.board)
        };
        let fixed = self.fixed.placements().iter().copied();
        progress.map(|()| fixed.chain(board.placements(self.puzzle.pieces())).collect())
    }
}

impl Resumable for Solver {
    type Answer = Option<Build>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Option<Build>> {
        loop {
            match &self.outcome {
                Progress::Found(build) => return Some(Some(build.clone())),
                Progress::Done => return Some(None),
                Progress::Paused if budget.left() == 0 => return None,
                Progress::Paused => self.outcome = budget.turn(TURN, |turn| self.take_turn(turn)),
            }
        }
    }
}
