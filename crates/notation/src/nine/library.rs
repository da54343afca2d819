//! The ready sets, and the table as the paper prints it.

use super::{Puzzle, text};

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../library/nine/", $name))
    };
}

const SOURCES: &[(&str, &str)] = &[
    (file!("figure-1.txt"), "The set in Farhi’s Figure 1"),
    (file!("figure-1-bent.txt"), "The same dicubes"),
    (file!("plenty.txt"), "A gentle start"),
    (file!("needle.txt"), "The straight set with the fewest ways"),
    (file!("nothing.txt"), "Impossible, with either tricube"),
];

/// Every ready set, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    SOURCES
        .iter()
        .filter_map(|&(source, about)| Some((text::read(source).ok()?.puzzle, about)))
        .collect()
}

/// The paper's seven counts for each class, in the order of its columns.
pub fn printed() -> Vec<Vec<usize>> {
    let rows = file!("printed.txt").lines().filter(|line| !line.starts_with("//"));
    rows.map(|row| row.split(' ').filter_map(|count| count.parse().ok()).collect()).collect()
}

#[test]
fn every_set_loads_and_has_its_known_solutions() {
    let solutions: Vec<usize> =
        all().iter().map(|(it, _)| it.set().unwrap().solutions().len()).collect();
    assert_eq!(solutions, [190, 178, 452, 1, 0]);
    assert!(printed().len() == 148 && printed().iter().all(|row| row.len() == 7));
}
