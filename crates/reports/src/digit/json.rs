//! What `solve` and `count` say of a digit riddle, as other programs read it.

use std::time::Duration;

use serde::Serialize;
use tantalizer::digit::{Cube, Line, Mark, Readings, Riddle, Trial};
use tantalizer_notation::digit::keywords::FACE_WORDS;
use tantalizer_notation::digit::text::Reading;

/// The most numbers, in all, in a report's `readings`.
const MOST_NUMBERS: usize = 1_000_000;

/// One digit on a cube.
#[derive(Serialize)]
pub struct FaceReport {
    /// Its face, with the cube as held at the start.
    pub face: &'static str,
    /// The digit.
    pub digit: u8,
    /// Its quarter turns clockwise, on the net.
    pub turns: u8,
}

fn faces(cube: &Cube) -> Vec<FaceReport> {
    let report = |(face, mark): (&'static str, &Option<Mark>)| {
        mark.map(|Mark { digit, turns }| FaceReport { face, digit, turns })
    };
    FACE_WORDS.into_iter().zip(cube).filter_map(report).collect()
}

/// One solution, if there is one.
#[derive(Serialize)]
pub struct SolveReport {
    /// Whether there is. Unknown if time ran out.
    pub solvable: Option<bool>,
    /// How long the search took.
    pub seconds: f64,
    /// The faces that are not blank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cube: Option<Vec<FaceReport>>,
    /// The numbers that it gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbers: Option<Vec<u32>>,
    /// What was assumed in reading the riddle.
    pub notes: Vec<String>,
}

impl SolveReport {
    /// Reports a search that found a cube or, having `finished` or not, did not.
    pub fn new(reading: &Reading, cube: Option<&Cube>, finished: bool, time: Duration) -> Self {
        Self {
            solvable: finished.then_some(cube.is_some()),
            seconds: time.as_secs_f64(),
            cube: cube.map(faces),
            numbers: cube.map(|cube| Trial::new(&reading.puzzle.riddle, cube).numbers().collect()),
            notes: crate::notes(&reading.notes),
        }
    }
}

/// Every solution, counted.
#[derive(Serialize)]
pub struct CountReport {
    /// How many cubes fit.
    pub solutions: String,
    /// Each different sequence of numbers, lowest first.
    pub readings: Vec<Vec<u32>>,
    /// How many values the asked number takes, if one is asked for.
    pub answers: Option<String>,
    /// That number, if it is unique.
    pub answer: Option<u32>,
    /// The first few cubes.
    pub cubes: Vec<Vec<FaceReport>>,
    /// The fields that are incomplete, because time ran out or the list was too long.
    pub at_least: Vec<&'static str>,
    /// What was assumed in reading the riddle.
    pub notes: Vec<String>,
}

impl CountReport {
    /// The search to report on.
    pub fn search(riddle: &Riddle) -> Readings {
        Readings::new(riddle, MOST_NUMBERS / riddle.numbers().len())
    }

    /// Reports that search as it stands.
    pub fn new(reading: &Reading, search: &Readings) -> Self {
        let counts = search.so_far();
        let asks = reading.puzzle.riddle.lines().iter().any(Line::is_asked);
        let at_least = match (counts.exact, search.overflowed()) {
            (false, _) if asks => vec!["solutions", "readings", "answers"],
            (false, _) => vec!["solutions", "readings"],
            (true, true) => vec!["readings"],
            (true, false) => vec![],
        };
        Self {
            solutions: counts.solutions.to_string(),
            readings: search.sequences().map(<[u32]>::to_vec).collect(),
            answers: asks.then(|| counts.answers.to_string()),
            answer: counts
                .first_answers
                .first()
                .copied()
                .filter(|_| counts.exact && counts.answers == 1),
            cubes: counts.first_solutions.iter().map(faces).collect(),
            at_least,
            notes: crate::notes(&reading.notes),
        }
    }
}
