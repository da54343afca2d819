//! The commands, for nine-colour sets.

use std::time::Instant;

use serde::Serialize;
use tantalizer::nine::{Board, Classes, PIECES, Position, Set};
use tantalizer_notation::nine::{Puzzle, text};

use crate::{Output, json};

#[derive(Serialize)]
struct SolveReport<'a> {
    solvable: bool,
    seconds: f64,
    /// For each piece, the tricube first, the cell of each cube, numbered 1 + x + 3y + 9z.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<usize>>>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct CountReport<'a> {
    solutions: String,
    name: String,
    class: usize,
    notes: &'a [String],
}

pub fn solve(reading: &text::Reading, set: &Set, as_json: bool) -> Output {
    let start = Instant::now();
    let found = set.solutions().into_iter().next().map(|(_, board)| board);
    let seconds = start.elapsed().as_secs_f64();
    let cells = |board: &Board| {
        (0..PIECES).map(|it| board.cells(it).iter().map(|cell| cell + 1).collect()).collect()
    };
    let report = SolveReport {
        solvable: found.is_some(),
        seconds,
        cells: found.as_ref().map(cells),
        notes: &reading.notes,
    };
    let answer = found.map_or("No solution.".into(), |board| layers(&reading.puzzle, set, &board));
    Output::complete(if as_json {
        json(&report)
    } else {
        format!("{}\n\n{answer}", heading(&reading.puzzle))
    })
}

pub fn count(reading: &text::Reading, set: &Set, as_json: bool) -> Output {
    let (solutions, class) = (set.solutions(), Classes::new().number_of(set));
    if as_json {
        let report = CountReport {
            solutions: solutions.len().to_string(),
            name: set.name(),
            class,
            notes: &reading.notes,
        };
        return Output::complete(json(&report));
    }
    let mut lines = vec![heading(&reading.puzzle), format!("Name {}, class {class}\n", set.name())];
    lines.push(format!("{:>5}  solutions", solutions.len()));
    for position in Position::ALL.into_iter().filter(|it| it.shape() == set.pieces().shape) {
        let cells = position.cells().map(|cell| (cell + 1).to_string()).join(", ");
        let count = solutions.iter().filter(|it| it.0 == position).count();
        lines.push(format!("{count:>5}  with the tricube in cells {cells}"));
    }
    Output::complete(lines.join("\n"))
}

fn heading(puzzle: &Puzzle) -> String {
    format!("{}: {}", puzzle.name(), puzzle.size())
}

/// The three layers side by side. Each cube is its colour, and a letter for its piece.
fn layers(puzzle: &Puzzle, set: &Set, board: &Board) -> String {
    let width = puzzle.colours.iter().map(|it| it.symbol.chars().count()).max().unwrap_or(1);
    let colours = board.colours(set);
    let cube = |cell: usize| {
        let piece = board.occupant(cell).map_or('?', |(piece, _)| char::from(b'a' + piece as u8));
        format!("{:>width$}{piece}", colours[cell].map_or("", |it| &puzzle.colours[it].symbol))
    };
    let row = |y: usize| {
        [0, 9, 18].map(|layer| [0, 1, 2].map(|x| cube(layer + 3 * y + x)).join(" ")).join("    ")
    };
    let rows = [0, 1, 2].map(row).join("\n");
    format!(
        "The bottom, middle and top layers. Cubes with the same small letter are one piece.\n\n{rows}"
    )
}
