//! Going from cube to cube in homework that has several.

use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::series::{Round, Series};
use tantalizer_notation::link::Link;
use tantalizer_words::text;

use crate::store::Store;

/// The same homework, with another of its cubes on show.
pub fn at_round(link: &HappyLink, index: usize) -> Link {
    let rounds: Vec<Round> = link.rounds().collect();
    let practice = link.series.practice;
    let mut next = HappyLink::in_series(&rounds, practice, index);
    let title = if index < practice {
        text!(task_practice_cube, cube = index + 1)
    } else {
        text!(task_cube_of, cube = index + 1 - practice, cubes = rounds.len() - practice)
    };
    next.puzzle.title = title.to_string();
    next.view.assignment = link.view.assignment;
    Link::Happy(next)
}

/// A link's other cubes. Each cube's work is stored apart, and may have gone on since the link was made.
pub(super) fn up_to_date(link: &HappyLink, store: &Store) -> Series {
    let latest = |(index, round): (usize, Round)| {
        let stored = || store.latest_work(&at_round(link, index).identity());
        match (!round.is_solved()).then(stored).flatten() {
            Some(Link::Happy(stored)) => stored.round(),
            _ => round,
        }
    };
    let rounds: Vec<Round> = link.rounds().enumerate().map(latest).collect();
    HappyLink::in_series(&rounds, link.series.practice, link.series.before.len()).series
}
