//! Solves and counts nine-colour sets. Each takes milliseconds, so neither needs a time limit.

use serde::Serialize;
use tantalizer::nine::{Board, Classes, PIECES};
use tantalizer_notation::nine::text::Reading;
use tantalizer_words::Text;
use tantalizer_words::nine::checked_set;

use crate::Clock;

#[derive(Serialize)]
pub struct SolveReport {
    solvable: bool,
    seconds: f64,
    /// For each piece, the tricube first, the cell of each cube, numbered 1 + x + 3y + 9z.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<usize>>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
pub struct CountReport {
    solutions: String,
    name: String,
    class: usize,
    /// Always empty, since the count is never cut short.
    at_least: Vec<&'static str>,
    notes: Vec<String>,
}

pub fn solve(reading: &Reading, clock: &impl Clock) -> Result<SolveReport, Text> {
    let solutions = checked_set(&reading.puzzle)?.solutions();
    let cells = |board: &Board| {
        (0..PIECES).map(|it| board.cells(it).iter().map(|cell| cell + 1).collect()).collect()
    };
    Ok(SolveReport {
        solvable: !solutions.is_empty(),
        seconds: clock.elapsed().as_secs_f64(),
        cells: solutions.first().map(|(_, board)| cells(board)),
        notes: crate::notes(&reading.notes),
    })
}

pub fn count(reading: &Reading) -> Result<CountReport, Text> {
    let set = checked_set(&reading.puzzle)?;
    Ok(CountReport {
        solutions: set.solutions().len().to_string(),
        name: set.name(),
        class: Classes::new().number_of(&set),
        at_least: Vec::new(),
        notes: crate::notes(&reading.notes),
    })
}
