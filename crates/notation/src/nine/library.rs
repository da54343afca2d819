//! The ready sets, and the table as the paper prints it.

use super::{Puzzle, text};
use crate::library::{Source, load, source_file};

const SOURCES: &[Source] = &[
    (source_file!("nine/figure-1.txt"), "The set in Farhi’s Figure 1"),
    (source_file!("nine/figure-1-bent.txt"), "The same dicubes"),
    (source_file!("nine/plenty.txt"), "A gentle start"),
    (source_file!("nine/needle.txt"), "The straight set with the fewest ways"),
    (source_file!("nine/nothing.txt"), "Impossible, with either tricube"),
];

/// Every ready set, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    load(SOURCES, |source| Some(text::read(source).ok()?.puzzle))
}

/// The paper's seven counts for each class, in the order of its columns.
pub fn printed() -> Vec<Vec<usize>> {
    let rows = source_file!("nine/printed.txt").lines().filter(|line| !line.starts_with("//"));
    rows.map(|row| row.split(' ').filter_map(|count| count.parse().ok()).collect()).collect()
}

#[test]
fn every_set_loads_and_has_its_known_solutions() {
    let solutions: Vec<usize> =
        all().iter().map(|(it, _)| it.set().unwrap().solutions().len()).collect();
    assert_eq!(solutions, [190, 178, 452, 1, 0]);
    assert!(printed().len() == 148 && printed().iter().all(|row| row.len() == 7));
}
