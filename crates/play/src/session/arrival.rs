//! How someone came to a link, and what the browser's history remembers of it.

use std::fmt;

/// Where the store keeps the edits and the work that are on show. Each entry of the browser's
/// history remembers them, so that going back to it finds them as they are now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorkKeys {
    pub(super) edits: String,
    pub(super) work: String,
}

impl WorkKeys {
    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (edits, work) = text.split_once(' ')?;
        Some(Self { edits: edits.into(), work: work.into() })
    }
}

impl fmt::Display for WorkKeys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.edits, self.work)
    }
}

/// How someone came to a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// From outside. Any work in it is shown; if it has none, the visitor's own is.
    Open,
    /// By Back, Forward or a reload. Only the view is taken from it.
    Revisit(WorkKeys),
    /// From a list of puzzles, or from text. Only its puzzle is taken, in the present mode.
    Pick,
    /// From the list of recent work. It is opened, and gets an entry in the browser's history.
    Resume,
}
