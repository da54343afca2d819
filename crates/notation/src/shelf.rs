//! "My puzzles", as the browser stores them: a version line, then one link fragment a line.

use std::collections::BTreeSet;

use crate::link::Link;

const HEADING: &str = "tantalizer shelf 1";

/// Someone's own puzzles, newest first. Lines that this release cannot open are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    fragments: Vec<String>,
}

impl Shelf {
    /// Reads a stored shelf. `None` means that it is of another version, and must be left alone.
    pub fn read(stored: &str) -> Option<Self> {
        let mut lines = stored.lines();
        let ours = lines.next().is_none_or(|heading| heading == HEADING);
        ours.then(|| Self { fragments: lines.map(String::from).collect() })
    }

    /// The text to store.
    pub fn write(&self) -> String {
        format!("{HEADING}\n{}", self.fragments.join("\n"))
    }

    /// The puzzles.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.fragments.iter().filter_map(|fragment| Link::open(fragment).ok())
    }

    /// Puts a puzzle at the front.
    pub fn keep(&mut self, link: &Link) {
        self.remove(link);
        self.fragments.insert(0, link.fragment());
    }

    /// With those of another shelf that it lacks, after its own.
    pub fn with_all_of(mut self, other: Self) -> Self {
        let own: BTreeSet<String> = self.fragments.iter().cloned().collect();
        self.fragments.extend(other.fragments.into_iter().filter(|it| !own.contains(it)));
        self
    }

    /// Takes a puzzle off.
    pub fn remove(&mut self, link: &Link) {
        self.fragments.retain(|fragment| Link::open(fragment).as_ref() != Ok(link));
    }
}
