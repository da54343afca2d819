//! "My puzzles".

use tantalizer_notation::link::Link;
use tantalizer_notation::shelf::Shelf;
use tantalizer_words::{Text, text};

use super::Store;

pub(super) const SHELF: &str = "tantalizer.shelf";

/// One of "My puzzles".
#[derive(Clone, Debug, PartialEq)]
pub struct KeptPuzzle {
    /// The puzzle.
    pub link: Link,
    /// If others have its title: its place among them, from 1 for the oldest, and how many there are.
    pub version: Option<(usize, usize)>,
}

/// What came of keeping a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It is in "My puzzles".
    Done,
    /// It is there as this version of its title.
    Version(usize),
    /// The browser would not store it.
    Refused,
    /// The text in Edit is not yet a puzzle.
    Unfinished,
}

impl From<Kept> for Text {
    fn from(kept: Kept) -> Self {
        match kept {
            Kept::Done => text!(kept),
            Kept::Version(version) => text!(kept_as_version, version),
            Kept::Refused => text!(kept_refused),
            Kept::Unfinished => text!(kept_unfinished),
        }
    }
}

impl Store {
    /// Puts a finished puzzle in "My puzzles". It never replaces another.
    pub fn keep(&self, finished: Option<Link>) -> Kept {
        let Some(link) = finished else { return Kept::Unfinished };
        if !self.change_shelf(|shelf| shelf.keep(&link)) {
            return Kept::Refused;
        }
        let newest = self.kept_puzzles().into_iter().next();
        newest.and_then(|it| it.version).map_or(Kept::Done, |(version, _)| Kept::Version(version))
    }

    /// "My puzzles" as they are stored, unless that is in a later format.
    pub fn shelf(&self) -> Option<Shelf> {
        Shelf::read(&self.read(SHELF).unwrap_or_default())
    }

    /// "My puzzles", the newest first.
    pub fn kept_puzzles(&self) -> Vec<KeptPuzzle> {
        let links: Vec<Link> = self.shelf().unwrap_or_default().links().collect();
        let kept = |(at, link): (usize, &Link)| {
            let namesakes = |links: &[Link]| {
                links
                    .iter()
                    .filter(|it| (it.family(), it.title()) == (link.family(), link.title()))
                    .count()
            };
            let version = Some((namesakes(&links[at..]), namesakes(&links))).filter(|it| it.1 > 1);
            KeptPuzzle { link: link.clone(), version }
        };
        links.iter().enumerate().map(kept).collect()
    }

    /// Changes "My puzzles" as they are now, since another tab may have changed them. Says whether
    /// the change will outlast the tab.
    pub fn change_shelf(&self, change: impl FnOnce(&mut Shelf)) -> bool {
        self.shelf().is_some_and(|mut shelf| {
            change(&mut shelf);
            self.write(SHELF, &shelf.write())
        })
    }
}
