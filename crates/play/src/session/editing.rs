//! The history of edits to a session's puzzle.

use std::rc::Rc;

use tantalizer_words::Text;

use super::{Family, Session};
use crate::history::History;

/// The puzzle at one point in its history of edits.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Version<Puzzle> {
    pub puzzle: Rc<Puzzle>,
    /// Text that was typed after it, and is not yet a puzzle.
    pub draft: Option<String>,
}

impl<F: Family> Session<F> {
    pub(super) fn step_through_edits(
        &mut self,
        step: impl FnOnce(&mut History<Version<F::Puzzle>>),
    ) {
        self.change_edits_here(step);
        F::restore_draft(self);
    }

    /// Changes the history of edits for this tab's user, and not for another tab or a backup.
    fn change_edits_here(&mut self, change: impl FnOnce(&mut History<Version<F::Puzzle>>)) {
        let before = self.puzzle().clone();
        self.change_edits(change);
        F::after_edit(self, &before);
    }

    /// Takes up an edited puzzle with any `draft`, or says why the edit was not made.
    pub(crate) fn edit(&mut self, edited: Result<F::Puzzle, Text>, draft: Option<String>) {
        let version = match edited {
            _ if self.hides_answers() => return,
            Ok(puzzle) => Version { puzzle: Rc::new(puzzle), draft },
            Err(cause) => return self.refusal = Some(cause),
        };
        self.change_edits_here(|edits| {
            // Undo should not go through every key of a mistake.
            if edits.now().draft.is_some() && *edits.now() != version {
                edits.pop();
            }
            edits.push(version);
        });
    }
}
