//! Answers about digit riddles, laid out for people.

use tantalizer::digit::{Cube, Trial};
use tantalizer_api::digit::Tally;
use tantalizer_notation::digit::Puzzle;
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name};
use tantalizer_reports::{self as reports, Clock};

/// How many cubes, and how many sequences of numbers, are printed for people.
const SHOWN: usize = 5;
const WAYS_UP: &str = "Digits are as on a net, with the top and the bottom joined to the front.";

pub fn solve(puzzle: &Puzzle, clock: &mut impl Clock) -> String {
    let found = match reports::digit::first(&puzzle.riddle, clock) {
        (Some(cube), _) => {
            let numbers = listed(Trial::new(&puzzle.riddle, &cube).numbers());
            format!("Numbers: {numbers}\nCube: {}\n\n{WAYS_UP}", faces(&cube))
        }
        (None, true) => "No solution.".into(),
        (None, false) => "Time ran out before any solution was found.".into(),
    };
    format!("{}\n\n{found}", heading(puzzle))
}

pub fn count(puzzle: &Puzzle, clock: &mut impl Clock) -> String {
    let readings = reports::digit::all(&puzzle.riddle, clock);
    let counts = readings.so_far();
    let cubes = first_few("Cubes", counts.first_solutions.iter().map(faces));
    let numbers = first_few("Numbers", readings.sequences().map(|it| listed(it.iter().copied())));
    let tally = Tally::from(counts);
    let late = if tally.solutions.exact { "" } else { ", before time ran out" };
    let found = format!(
        "Found {}{late}. {}",
        tally.solutions.of("solution"),
        tally.verdict().unwrap_or_default()
    );
    let mut parts = vec![heading(puzzle), found];
    if !tally.first_solutions.is_empty() {
        parts.extend([numbers, cubes, WAYS_UP.into()]);
    }
    parts.join("\n\n")
}

fn first_few(title: &str, items: impl Iterator<Item = String>) -> String {
    let shown = |(at, item): (usize, String)| if at < SHOWN { item } else { "…".into() };
    let rows: Vec<String> = items.take(SHOWN + 1).enumerate().map(shown).collect();
    format!("{title}:\n  {}", rows.join("\n  "))
}

fn heading(puzzle: &Puzzle) -> String {
    format!("{}: {}", puzzle.name(), puzzle.size())
}

fn listed(numbers: impl Iterator<Item = u32>) -> String {
    numbers.map(|it| it.to_string()).collect::<Vec<_>>().join(", ")
}

fn faces(cube: &Cube) -> String {
    let marked = FACE_NAMES.iter().zip(cube).filter_map(|(face, mark)| Some((face, (*mark)?)));
    marked.map(|(face, mark)| format!("{face}: {}", mark_name(mark))).collect::<Vec<_>>().join("; ")
}
