//! The commands, for digit riddles.

use std::time::Instant;

use tantalizer::digit::{Cube, Readings, Solutions, Trial};
use tantalizer::{Budget, Listing, Progress, Resumable};
use tantalizer_api::digit::Tally;
use tantalizer_api::digit::report::{CountReport, SolveReport};
use tantalizer_notation::digit::Puzzle;
use tantalizer_notation::digit::text::Reading;
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name};

use crate::arguments::Search;
use crate::{Output, json, timed};

/// How many cubes, and how many sequences of numbers, are printed for people.
const SHOWN: usize = 5;
const WAYS_UP: &str = "Digits are as on a net, with the top and the bottom joined to the front.";

struct First(Solutions);

impl Resumable for First {
    type Answer = Option<Cube>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Option<Cube>> {
        match self.0.advance(budget) {
            Progress::Found(cube) => Some(Some(cube)),
            Progress::Paused => None,
            Progress::Done => Some(None),
        }
    }
}

pub fn solve(reading: &Reading, search: &Search) -> Output {
    let (start, riddle) = (Instant::now(), &reading.puzzle.riddle);
    let answer =
        timed::run(&mut First(Solutions::new(riddle)), search.timeout, |_| "Searching".into());
    let report =
        SolveReport::new(reading, answer.flatten().as_ref(), answer.is_some(), start.elapsed());
    let found = match answer {
        Some(Some(cube)) => {
            format!(
                "Numbers: {}\nCube: {}\n\n{WAYS_UP}",
                listed(Trial::new(riddle, &cube).numbers()),
                faces(&cube)
            )
        }
        Some(None) => "No solution.".into(),
        None => "Time ran out before any solution was found.".into(),
    };
    let text = if search.json {
        json(&report)
    } else {
        format!("{}\n\n{found}", heading(&reading.puzzle))
    };
    Output { text, timed_out: answer.is_none() }
}

pub fn count(reading: &Reading, search: &Search) -> Output {
    let mut readings = CountReport::search(&reading.puzzle.riddle);
    let status = |it: &Readings| {
        let tally = Tally::from(it.so_far());
        format!("About {}% searched: {}", tally.thousandths / 10, tally.solutions.of("solution"))
    };
    let timed_out = timed::run(&mut readings, search.timeout, status).is_none();
    let text = match search.json {
        true => json(&CountReport::new(reading, &readings)),
        false => counted(&reading.puzzle, &readings),
    };
    Output { text, timed_out }
}

fn counted(puzzle: &Puzzle, readings: &Readings) -> String {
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
