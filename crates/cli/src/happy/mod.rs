//! The commands, for Happy Cubes.

use std::time::Instant;

use serde::Serialize;
use tantalizer::happy::{Assembly, Difficulty, Set};
use tantalizer::tower;
use tantalizer_notation::happy::{Puzzle, face_name, net_place, text};

use crate::arguments::Order;
use crate::{BadInput, Output, json};

#[derive(Serialize)]
struct SolveReport<'a> {
    solvable: bool,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<Vec<FaceReport>>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct FaceReport {
    face: &'static str,
    /// From 1.
    piece: usize,
    /// Whether it is flipped left to right, before its quarter turns clockwise.
    flipped: bool,
    turns: usize,
}

#[derive(Serialize)]
struct CountReport<'a> {
    solutions: String,
    c1: usize,
    cs1: usize,
    cs2: usize,
    cs3: usize,
    cs4: usize,
    cs5: usize,
    cs6: usize,
    probability: String,
    steps: String,
    leaf_ratio: String,
    notes: &'a [String],
}

pub fn solve(reading: &text::Reading, as_json: bool) -> Result<Output, BadInput> {
    let set = &reading.puzzle.set().map_err(BadInput::Rule)?;
    let start = Instant::now();
    let found = set.solutions().into_iter().next();
    let seconds = start.elapsed().as_secs_f64();
    if !as_json {
        let answer = found.map_or("No solution.".into(), |it| net(set, it));
        return Ok(Output::complete(format!("{}\n\n{answer}", heading(reading))));
    }
    let faces = found.map(|solution| {
        let faces = solution.placed().map(|(face, on)| FaceReport {
            face: face_name(face),
            piece: on.piece() + 1,
            flipped: on.pose().is_flipped(),
            turns: on.pose().turns(),
        });
        faces.collect()
    });
    Ok(Output::complete(json(&SolveReport {
        solvable: found.is_some(),
        seconds,
        faces,
        notes: &reading.notes,
    })))
}

pub fn count(reading: &text::Reading, as_json: bool) -> Result<Output, BadInput> {
    let set = &reading.puzzle.set().map_err(BadInput::Rule)?;
    let it = set.analyse().indicators;
    let ([cs1, cs2, cs3, cs4, cs5], cs6) = (it.levels, it.dead_ends);
    let [probability, steps, leaf_ratio] =
        [it.probability, it.steps, it.leaf_ratio()].map(|it| it.to_string());
    let (solutions, c1, notes) = (it.solutions.to_string(), it.c1, &reading.notes);
    if as_json {
        let report = CountReport {
            solutions,
            c1,
            cs1,
            cs2,
            cs3,
            cs4,
            cs5,
            cs6,
            probability,
            steps,
            leaf_ratio,
            notes,
        };
        return Ok(Output::complete(json(&report)));
    }
    let rows = [
        (solutions, "solutions"),
        (format!("{c1}, {cs1}"), "c1, cs1: the choices at the best start"),
        (
            format!("{cs2}, {cs3}, {cs4}, {cs5}"),
            "cs2 to cs5: the nodes on each level of the greedy tree",
        ),
        (cs6.to_string(), "cs6: its dead ends"),
        (probability, "P: the chance of no backtracking"),
        (steps, "expected steps"),
        (leaf_ratio, "leaf ratio"),
    ];
    let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let lines = rows.map(|(value, name)| format!("{value:>width$}  {name}"));
    Ok(Output::complete(format!("{}\n\n{}", heading(reading), lines.join("\n"))))
}

pub fn generate(order: &Order) -> Result<Puzzle, BadInput> {
    let difficulty = match order.difficulty {
        Some(tower::Difficulty::Easy) => Difficulty::Easy,
        Some(tower::Difficulty::Medium) | None => Difficulty::Medium,
        Some(tower::Difficulty::Hard) => Difficulty::Hard,
        Some(_) => return Err(BadInput::Rule("a Happy Cube is easy, medium or hard".into())),
    };
    let side = order.side.unwrap_or(5);
    Puzzle::generate(side, difficulty, order.seed)
        .ok_or(BadInput::Rule(format!("a side is from 4 to 8 cells, not {side}")))
}

fn heading(reading: &text::Reading) -> String {
    format!("{}: {}", reading.puzzle.name(), reading.puzzle.size())
}

/// The net, with each cell as the number of its piece.
fn net(set: &Set, solution: Assembly) -> String {
    let last = set.side() - 1;
    let mut grid = vec![vec![' '; 4 * last + 1]; 3 * last + 1];
    let laid = |(face, on)| (net_place(face), set.silhouette(on), on);
    for ([across, down], piece, on) in solution.placed().map(laid) {
        let cells = (0..=last).flat_map(|row| (0..=last).map(move |column| (row, column)));
        for (row, column) in cells.filter(|&(row, column)| piece.has(row, column)) {
            grid[down * last + row][across * last + column] = char::from(b'1' + on.piece() as u8);
        }
    }
    let line = |row: &Vec<char>| {
        row.iter().flat_map(|&cell| [cell, ' ']).collect::<String>().trim_end().to_owned()
    };
    format!(
        "Lay the pieces out like this, and fold them away from you.\n\n{}",
        grid.iter().map(line).collect::<Vec<_>>().join("\n")
    )
}
