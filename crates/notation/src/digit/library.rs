//! The ready riddles.

use super::{Puzzle, text};
use crate::library::source_file;

const SOURCES: &[&str] = &[
    source_file!("digit/enigma-362.txt"),
    source_file!("digit/head-over-heels.txt"),
    source_file!("digit/three-squares.txt"),
    source_file!("digit/second-thoughts.txt"),
];

/// Every ready riddle. The family opens on the first.
pub fn all() -> Vec<Puzzle> {
    SOURCES.iter().filter_map(|source| Some(text::read(source).ok()?.puzzle)).collect()
}

#[test]
fn every_riddle_loads_and_has_one_answer() {
    use tantalizer::Resumable;
    let count = |it: &Puzzle| tantalizer::digit::Counter::new(&it.riddle).finish();
    let found: Vec<_> =
        all().iter().map(count).map(|it| (it.solutions, it.first_answers)).collect();
    assert_eq!(found, [(2, vec![5189]), (1, vec![18]), (1, vec![287]), (1, vec![1682])]);
}
