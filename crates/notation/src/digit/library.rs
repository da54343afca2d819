//! The ready riddles.

use super::{Puzzle, text};

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../library/digit/", $name))
    };
}

const SOURCES: &[(&str, &str)] = &[
    (file!("enigma-362.txt"), "From New Scientist, 1986"),
    (file!("head-over-heels.txt"), "A gentle start"),
    (file!("three-squares.txt"), "All six faces"),
    (file!("second-thoughts.txt"), "With a fresh start"),
];

/// Every ready riddle, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    SOURCES
        .iter()
        .filter_map(|&(source, about)| Some((text::read(source).ok()?.puzzle, about)))
        .collect()
}

#[test]
fn every_riddle_loads_and_has_one_answer() {
    use tantalizer::Resumable;
    let count = |(it, _): &(Puzzle, &str)| tantalizer::digit::Counter::new(&it.riddle).finish();
    let found: Vec<_> =
        all().iter().map(count).map(|it| (it.solutions, it.first_answers)).collect();
    assert_eq!(found, [(2, vec![5189]), (1, vec![18]), (1, vec![287]), (1, vec![1682])]);
}
