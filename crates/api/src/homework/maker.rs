//! Makes a puzzle for each student. A plan and a set's id give the same puzzles in every release.

use std::collections::BTreeSet;

use tantalizer::nine::PIECES;
use tantalizer::tower::{Game, Recipe};
use tantalizer::{Budget, Solid};
use tantalizer_notation::homework::MAX_STUDENTS;
use tantalizer_notation::link::Link;
use tantalizer_notation::nine::link::NineLink;
use tantalizer_notation::{digit, happy, nine, tower};

use super::impossible::{chosen_students, has_twin_edges, spoilt};
use super::study::{SIDE, Study};
use super::{Answer, Plan};
use crate::{Refusal, Work};

/// The generators keep no count of their steps. One tower takes about as long as this many.
const STEPS_A_TOWER: u64 = 50_000;
/// After this many known games in a row, those still unknown are too rare to wait for.
const MOST_REPEATS: usize = 200;

pub(crate) fn make(plan: Plan, set: u32, count: usize) -> Box<dyn Work> {
    match Maker::new(plan, set, count) {
        Ok(maker) => Box::new(maker),
        Err(refusal) => Box::new(crate::Answer::Homework(Answer::Make { puzzles: Err(refusal) })),
    }
}

struct Maker {
    plan: Plan,
    seed: u64,
    /// For each student, whether their puzzle is to have no solution.
    impossible: Vec<bool>,
    study: Option<Study>,
    /// The towers given out so far, and the identities of any other puzzles.
    games: Vec<Game>,
    identities: BTreeSet<String>,
    puzzles: Vec<String>,
    repeats: usize,
}

impl Maker {
    fn new(plan: Plan, set: u32, count: usize) -> Result<Self, Refusal> {
        if count > MAX_STUDENTS {
            return Err((1..=MAX_STUDENTS).into());
        }
        // Each set has its own run of seeds, so two classes do not get the same puzzles.
        let (seed, mut quarters, mut study) = (u64::from(set) << 32, 0, None);
        match plan {
            Plan::Towers { recipe, impossible_quarters } => {
                quarters = impossible_quarters.min(4);
                let is_provable = quarters == 0 || recipe.solid == Solid::Cube;
                if !is_provable || !Recipe::sizes(recipe.solid).contains(&recipe.blocks) {
                    return Err(Refusal::BadRecipe);
                }
            }
            Plan::Nine { to_place } if !(1..=PIECES).contains(&to_place) => {
                return Err((1..=PIECES).into());
            }
            Plan::Study { cubes } => study = Some(Study::new(cubes, seed)?),
            _ => {}
        }
        let impossible = chosen_students(count, quarters, seed);
        let (games, identities, puzzles) = Default::default();
        Ok(Self { plan, seed, impossible, study, games, identities, puzzles, repeats: 0 })
    }

    /// The next student's puzzle, unless the present seed gives none that is new.
    fn next_puzzle(&mut self) -> Option<Link> {
        let link: Link = match self.plan {
            Plan::Towers { recipe, impossible_quarters } => {
                return self.next_tower(recipe, impossible_quarters > 0);
            }
            Plan::Study { .. } => return Some(self.study.as_ref()?.in_random_order(self.seed)),
            Plan::Nine { to_place } => Link::Nine(partly_built(self.seed, to_place)?),
            Plan::Happy { difficulty } => {
                happy::Puzzle::generate(SIDE, difficulty, self.seed)?.into()
            }
            Plan::Digit => digit::Puzzle::generate(self.seed).into(),
        };
        self.identities.insert(link.identity()).then_some(link)
    }

    fn next_tower(&mut self, mut recipe: Recipe, is_mixed: bool) -> Option<Link> {
        recipe.seed = self.seed;
        let mut puzzle = tower::Puzzle::generate(recipe).ok()?;
        if self.impossible[self.puzzles.len()] {
            puzzle.tower = spoilt(&puzzle.tower, recipe)?;
        } else if is_mixed && has_twin_edges(&puzzle.tower) {
            // The impossible ones have none, so these would be known for solvable.
            return None;
        }
        let game = Game::of(&puzzle.tower).filter(|it| !self.games.contains(it))?;
        self.games.push(game);
        Some(puzzle.into())
    }
}

/// A nine-colour set with all but its last few pieces where a solution has them.
fn partly_built(seed: u64, to_place: usize) -> Option<NineLink> {
    let puzzle = nine::Puzzle::generate(seed);
    let (_, solution) = puzzle.set().ok()?.solutions().into_iter().next()?;
    let take_out =
        |board: tantalizer::nine::Board, piece| board.with(puzzle.pieces.shape, piece, &[]);
    let position = (PIECES - to_place..PIECES).try_fold(solution, take_out)?;
    Some(NineLink { position, ..NineLink::new(puzzle) })
}

impl Work for Maker {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        let tries = match self.plan {
            Plan::Towers { .. } => budget.left().div_ceil(STEPS_A_TOWER),
            _ => 1,
        };
        for _ in 0..tries {
            if self.puzzles.len() == self.impossible.len() || self.repeats == MOST_REPEATS {
                return true;
            }
            self.repeats += 1;
            if let Some(link) = self.next_puzzle() {
                self.puzzles.push(link.fragment());
                self.repeats = 0;
            }
            self.seed = self.seed.wrapping_add(1);
        }
        false
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Homework(Answer::Make { puzzles: Ok(self.puzzles.clone()) })
    }
}
