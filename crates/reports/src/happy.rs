//! Solves and measures Happy Cubes. Each takes milliseconds, so neither needs a time limit.

use serde::Serialize;
use tantalizer::happy::{Face, Placement};
use tantalizer_notation::happy::face_keyword;
use tantalizer_notation::happy::text::Reading;
use tantalizer_words::Text;
use tantalizer_words::happy::checked_set;

use crate::Clock;
use crate::build::PlateReport;

#[derive(Serialize)]
pub struct SolveReport {
    solvable: bool,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<Vec<FaceReport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plates: Option<Vec<PlateReport>>,
    notes: Vec<String>,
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
pub struct CountReport {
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
    /// Always empty, since the count is never cut short.
    at_least: Vec<&'static str>,
    notes: Vec<String>,
}

pub fn solve(reading: &Reading, clock: &impl Clock) -> Result<SolveReport, Text> {
    let set = checked_set(&reading.puzzle)?;
    let (solutions, side) = (set.solutions(), set.side());
    let plate = |(face, on): (Face, Placement)| {
        let cell = |(row, column)| face.cell(side, row, column).map(|it| i32::from(it as u8));
        PlateReport {
            piece: on.piece() + 1,
            cells: set.silhouette(on).full_cells().map(cell).collect(),
        }
    };
    let report = |(face, on): (Face, Placement)| FaceReport {
        face: face_keyword(face),
        piece: on.piece() + 1,
        flipped: on.pose().is_flipped(),
        turns: on.pose().turns(),
    };
    Ok(SolveReport {
        solvable: !solutions.is_empty(),
        seconds: clock.elapsed().as_secs_f64(),
        faces: solutions.first().map(|solution| solution.placed().map(report).collect()),
        plates: solutions.first().map(|solution| solution.placed().map(plate).collect()),
        notes: crate::notes(&reading.notes),
    })
}

pub fn count(reading: &Reading) -> Result<CountReport, Text> {
    let indicators = checked_set(&reading.puzzle)?.analyse().indicators;
    let [cs1, cs2, cs3, cs4, cs5] = indicators.levels;
    Ok(CountReport {
        solutions: indicators.solutions.to_string(),
        c1: indicators.c1,
        cs1,
        cs2,
        cs3,
        cs4,
        cs5,
        cs6: indicators.dead_ends,
        probability: indicators.probability.to_string(),
        steps: indicators.steps.to_string(),
        leaf_ratio: indicators.leaf_ratio().to_string(),
        at_least: Vec::new(),
        notes: crate::notes(&reading.notes),
    })
}
