//! The ready riddles.

use super::{Puzzle, text};
use crate::library::{Source, load, source_file};

const SOURCES: &[Source] = &[
    (source_file!("digit/enigma-362.txt"), "From New Scientist, 1986"),
    (source_file!("digit/head-over-heels.txt"), "A gentle start"),
    (source_file!("digit/three-squares.txt"), "All six faces"),
    (source_file!("digit/second-thoughts.txt"), "With a fresh start"),
];

/// Every ready riddle, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    load(SOURCES, |source| Some(text::read(source).ok()?.puzzle))
}

#[test]
fn every_riddle_loads_and_has_one_answer() {
    use tantalizer::Resumable;
    let count = |(it, _): &(Puzzle, &str)| tantalizer::digit::Counter::new(&it.riddle).finish();
    let found: Vec<_> =
        all().iter().map(count).map(|it| (it.solutions, it.first_answers)).collect();
    assert_eq!(found, [(2, vec![5189]), (1, vec![18]), (1, vec![287]), (1, vec![1682])]);
}
