//! The commands, for towers.

mod print;

use std::time::Instant;

use tantalizer::Solid;
use tantalizer::tower::{Counter, Difficulty, ObstacleFinder, Recipe, RecipeError, Solver};
use tantalizer_api::tower::report::{CountReport, ObstacleReport, SolveReport};
use tantalizer_api::tower::{Obstacle, grouped};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::text::{self, Reading};

use crate::arguments::{Order, Search};
use crate::{BadInput, Output, json, tell, timed};

pub fn solve(reading: &Reading, search: &Search) -> Output {
    let start = Instant::now();
    let mut solver = Solver::new(&reading.puzzle.tower);
    let answer = timed::run(&mut solver, search.timeout, |_| "Searching".into());
    let report = match (&answer, solver.solvable()) {
        (None, Some(false)) => SolveReport::unexplained(reading, start.elapsed()),
        _ => SolveReport::new(reading, answer.as_ref(), start.elapsed()),
    };
    let text = if search.json { json(&report) } else { print::solved(reading, &report) };
    Output { text, timed_out: report.solvable.is_none() }
}

pub fn count(reading: &Reading, search: &Search) -> Output {
    let mut counter = Counter::new(&reading.puzzle.tower);
    let status = |counter: &Counter| {
        format!("Solutions so far: {}", grouped(&counter.so_far().solutions.value.to_string()))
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
        Some(best) => format!("Looking for an obstacle of under {} cubes", best.blocks.len()),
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
    let usual = if solid.has_few_maps() { solid.sides() } else { *Recipe::BLOCKS.start() };
    let (blocks, seed) = (order.blocks.unwrap_or(usual), order.seed);
    let difficulty = order.difficulty.unwrap_or(Difficulty::Medium);
    Ok(Output::complete(text::write(&Puzzle::generate(Recipe {
        solid,
        blocks,
        difficulty,
        seed,
    })?)))
}
