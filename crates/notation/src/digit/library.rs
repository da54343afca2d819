//! The ready riddles.

use super::Puzzle;
use crate::library::links;

/// Every ready riddle. The family opens on the first.
pub fn all() -> Vec<Puzzle> {
    links("digit/").filter_map(|(_, link)| link.try_into().ok()).collect()
}

#[test]
fn every_riddle_loads_and_has_one_answer() {
    use tantalizer::Resumable;
    let count = |it: &Puzzle| tantalizer::digit::Counter::new(&it.riddle).finish();
    let found: Vec<_> =
        all().iter().map(count).map(|it| (it.solutions, it.first_answers)).collect();
    let others = [18, 287, 1682, 21, 25, 52, 289, 828, 892].map(|answer| (1, vec![answer]));
    assert_eq!(found, [&[(2, vec![5189])], &others[..]].concat());
}
