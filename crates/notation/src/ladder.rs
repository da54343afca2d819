//! Each family's ready puzzles by difficulty, from `library/levels.txt`.

use crate::Family;
use crate::library::{links, source_file};
use crate::link::Link;

/// The level of the hardest puzzles. The easiest have 1.
pub const TOP_LEVEL: u8 = 5;

/// A ready puzzle, with how hard it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    /// It may hold a position to start from.
    pub link: Link,
    /// An impossible puzzle has none.
    pub level: Option<u8>,
}

/// Each graded puzzle's file, its level, and whether it is on a ladder.
fn levels() -> impl Iterator<Item = (&'static str, Option<u8>, bool)> {
    source_file!("levels.txt").lines().filter(|line| !line.starts_with("//")).filter_map(|line| {
        let mut words = line.split(' ');
        Some((words.next()?, words.next()?.parse().ok(), words.next().is_some()))
    })
}

impl Family {
    /// Its ladder, from the easiest puzzle up.
    pub fn ladder(self) -> Vec<Graded> {
        let rungs = levels().filter(|it| it.2 && it.0.starts_with(self.folder()));
        rungs
            .filter_map(|(path, level, _)| Some(Graded { link: links(path).next()?.1, level }))
            .collect()
    }

    /// Its other ready puzzles.
    pub fn off_the_ladder(self) -> Vec<Graded> {
        let graded = |(path, link)| match levels().find(|it| it.0 == path) {
            Some((_, level, is_rung)) => (!is_rung).then_some(Graded { link, level }),
            None => Some(Graded { link, level: None }),
        };
        links(self.folder()).filter_map(graded).collect()
    }
}

impl Link {
    /// This link to a bare puzzle, with the position that it starts from if it is such a rung.
    pub fn with_head_start(self) -> Self {
        let mut rungs = self.family().ladder().into_iter().map(|it| it.link);
        rungs.find(|rung| rung.clone().untouched() == self).unwrap_or(self)
    }
}
