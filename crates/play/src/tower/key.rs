//! The answer to a tower, for a teacher.

use tantalizer::tower::{Arrows, Component, Components, Reason, Solver, Stack, Tower};
use tantalizer::{Budget, Listing, Resumable};
use tantalizer_api::tower::explain;
use tantalizer_notation::tower::Puzzle;

/// About a tenth of a second, and far more than a tower that fits on a page usually needs.
const STEPS: u64 = 2_000_000;
const MOST_CASES: usize = 12;

/// One solution, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// The directed components, if it has a graph, and the tower that follows them.
    Solved(Arrows, Stack),
    /// The reason in a sentence, and every component if they are few enough to show it.
    Impossible(String, Vec<Component>),
}

impl Key {
    /// Works it out at once, or says that it cannot.
    pub fn of(puzzle: &Puzzle) -> Result<Self, String> {
        match Solver::new(&puzzle.tower).resume(&mut Budget::new(STEPS)) {
            Some(Ok(stack)) => Ok(Self::Solved(Arrows::of(&puzzle.tower, &stack), stack)),
            Some(Err(reason)) => {
                Ok(Self::Impossible(explain(reason, puzzle), cases(&puzzle.tower, reason)))
            }
            None => Err("This tower needs a long search. Open Solve to see its answer.".into()),
        }
    }
}

fn cases(tower: &Tower, reason: Reason) -> Vec<Component> {
    let Reason::ComponentsOverlap { .. } = reason else { return Vec::new() };
    let all: Vec<Component> = Components::new(tower).items().take(MOST_CASES + 1).collect();
    if all.len() > MOST_CASES { Vec::new() } else { all }
}
