//! The commands, for towers.

mod print;

use std::time::{Duration, Instant};

use tantalizer::tower::{Counter, Difficulty, ObstacleFinder, Reason, Recipe, RecipeError, Solver};
use tantalizer::{Budget, Resumable, Solid};
use tantalizer_api::tower::Obstacle;
use tantalizer_api::tower::report::{CountReport, ObstacleReport, SolveReport};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::text::{self, Reading};

use crate::arguments::{Order, Search};
use crate::{BadInput, Output, json, tell, timed};

/// Finding the reason can take far longer than the verdict, which is then given without it.
const TIME_FOR_A_REASON: Duration = Duration::from_secs(3);

/// A solver that stops once it knows whether there is a solution.
struct Verdict(Solver);

impl Resumable for Verdict {
    type Answer = bool;

    fn resume(&mut self, budget: &mut Budget) -> Option<bool> {
        self.0.decide(budget)
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
    }
}

pub fn solve(reading: &Reading, search: &Search) -> Output {
    let start = Instant::now();
    let mut verdict = Verdict(Solver::new(&reading.puzzle.tower));
    let solvable = timed::run(&mut verdict, search.timeout, |_| "Searching".into());
    let took = start.elapsed();
    let answer = solvable.map(|_| {
        let time = search.timeout.saturating_sub(took).min(TIME_FOR_A_REASON + took);
        timed::run(&mut verdict.0, time, |_| "No solution; looking for the reason".into())
            .unwrap_or(Err(Reason::Exhausted))
    });
    let report = SolveReport::new(reading, answer.as_ref(), took);
    let text = if search.json { json(&report) } else { print::solved(reading, &report) };
    Output { text, timed_out: answer.is_none() }
}

pub fn count(reading: &Reading, search: &Search) -> Output {
    let mut counter = Counter::new(&reading.puzzle.tower);
    let status = |counter: &Counter| {
        let solutions = counter.so_far().solutions;
        let figure = print::readable(&solutions.value.to_string());
        match solutions.exact {
            true => format!("Solutions: {figure}; working on the other counts"),
            false => format!("Solutions so far: {figure}"),
        }
    };
    let counts = timed::run(&mut counter, search.timeout, status);
    let timed_out = counts.is_none();
    let report = CountReport::new(reading, &counts.unwrap_or_else(|| counter.so_far()));
    let text = if search.json { json(&report) } else { print::counted(reading, &report) };
    Output { text, timed_out }
}

pub fn obstacle(reading: &Reading, search: &Search) -> Result<Output, BadInput> {
    let mut finder = ObstacleFinder::new(&reading.puzzle.tower)
        .ok_or_else(|| BadInput::Rule(Obstacle::ONLY_CUBES.into()))?;
    let status = |finder: &ObstacleFinder| match finder.so_far() {
        Some(best) => format!("Looking for an obstacle of fewer than {} cubes", best.blocks.len()),
        None => "Searching".into(),
    };
    let finished = timed::run(&mut finder, search.timeout, status).is_some();
    let text = match search.json {
        true => json(&ObstacleReport::new(reading, finder.so_far(), finished)),
        false => print::obstacle(reading, finder.so_far().map(Obstacle::from).as_ref(), finished),
    };
    Ok(Output { text, timed_out: !finished })
}

pub fn note_face_order(reading: &Reading) {
    tell("note", &print::face_order(reading));
}

pub fn generate(solid: Solid, order: &Order) -> Result<Output, RecipeError> {
    // The classic sets have as many blocks as the tower has sides.
    let usual = if solid.has_few_maps() { solid.sides() } else { *Recipe::sizes(solid).start() };
    let (blocks, seed) = (order.blocks.unwrap_or(usual), order.seed);
    let difficulty = order.difficulty.unwrap_or(Difficulty::Medium);
    Ok(Output::complete(text::write(&Puzzle::generate(Recipe {
        solid,
        blocks,
        difficulty,
        seed,
    })?)))
}
