//! Answers about digit riddles, laid out for people.

use tantalizer::digit::{Cube, Trial};
use tantalizer_api::digit::Counts;
use tantalizer_notation::Family;
use tantalizer_notation::digit::Puzzle;
use tantalizer_reports::{self as reports, Clock};
use tantalizer_words::{Text, count, digit as words, ready, text};

/// How many cubes, and how many sequences of numbers, are printed for people.
const SHOWN: usize = 5;

pub fn solve(puzzle: &Puzzle, clock: &mut impl Clock) -> String {
    let found = match reports::digit::first(&puzzle.riddle, clock) {
        (Some(cube), _) => format!(
            "{} {}\n{} {}\n\n{}",
            text!(digit_command_numbers),
            Text::commas(Trial::new(&puzzle.riddle, &cube).numbers()),
            text!(digit_command_cube),
            faces(&cube),
            text!(digit_command_ways_up),
        ),
        (None, true) => text!(digit_command_no_solution).to_string(),
        (None, false) => text!(digit_command_out_of_time).to_string(),
    };
    format!("{}\n\n{found}", heading(puzzle))
}

pub fn count(puzzle: &Puzzle, clock: &mut impl Clock) -> String {
    let readings = reports::digit::all(&puzzle.riddle, clock);
    let (cubes, counts) = (readings.so_far().first_solutions, Counts::from(readings.so_far()));
    let (bound, solutions) = (count::bound(&counts.solutions), count::solutions(&counts.solutions));
    let found =
        format!("{} {}", text!(digit_command_found, bound, solutions), words::answers(&counts));
    let mut parts = vec![heading(puzzle).to_string(), found];
    if !cubes.is_empty() {
        let numbers = readings.sequences().map(|it| Text::commas(it.iter().copied()).to_string());
        parts.extend([
            first_few(&text!(digit_command_numbers), numbers),
            first_few(&text!(digit_command_cubes), cubes.iter().map(faces)),
            text!(digit_command_ways_up).to_string(),
        ]);
    }
    parts.join("\n\n")
}

fn first_few(title: &Text, items: impl Iterator<Item = String>) -> String {
    let shown = |(at, item): (usize, String)| if at < SHOWN { item } else { "…".into() };
    let rows: Vec<String> = items.take(SHOWN + 1).enumerate().map(shown).collect();
    format!("{title}\n  {}", rows.join("\n  "))
}

fn heading(puzzle: &Puzzle) -> Text {
    text!(
        digit_command_heading,
        name = ready::name(Family::Digit, &puzzle.title),
        size = words::size(puzzle)
    )
}

fn faces(cube: &Cube) -> String {
    let marked = cube.iter().enumerate().filter_map(|(face, mark)| {
        Some(text!(digit_command_face, face = words::face(face), mark = words::mark((*mark)?)))
    });
    marked.map(|it| it.to_string()).collect::<Vec<_>>().join("; ")
}
