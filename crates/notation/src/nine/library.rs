//! The ready sets, and the table as the paper prints it.

use super::Puzzle;
use crate::library::{links, source_file};

/// Every ready set. The family opens on the first.
pub fn all() -> Vec<Puzzle> {
    links("nine/").filter_map(|(_, link)| link.try_into().ok()).collect()
}

/// The paper's seven counts for each class, in the order of its columns.
pub fn printed() -> Vec<Vec<usize>> {
    let rows = source_file!("nine/printed.txt").lines().filter(|line| !line.starts_with("//"));
    rows.map(|row| row.split(' ').filter_map(|count| count.parse().ok()).collect()).collect()
}

#[test]
fn every_set_loads_and_has_its_known_solutions() {
    let solutions: Vec<usize> =
        all().iter().map(|it| it.set().unwrap().solutions().len()).collect();
    assert_eq!(solutions, [190, 178, 452, 1, 0, 148, 127, 82, 128, 80, 11]);
    assert!(printed().len() == 148 && printed().iter().all(|row| row.len() == 7));
}
