//! A session in words.

use tantalizer_notation::link::{Assignment, Mode};

use super::Session;
use crate::Sentence;
use crate::tower::big_number;

impl Session {
    /// The puzzle's size and counts, in a line. In Play and Learn it gives nothing away.
    pub fn summary(&self) -> String {
        let (size, arrangements) = (self.puzzle().size(), big_number(&self.arrangements));
        let solutions =
            self.figures.as_ref().map(|it| &it.solutions).filter(|_| !self.mode.keeps_secrets());
        match (self.assignment, self.mode) {
            (Some(Assignment { student, .. }), _) => {
                return format!("{size} · homework for student {student}");
            }
            (None, Mode::Learn) => return size,
            _ => {}
        }
        let found = match solutions.map(|it| (it.digits.as_str(), it.exact)) {
            None | Some(("0", false)) => return format!("{size} · {arrangements} arrangements"),
            Some(("0", true)) => "no solution".into(),
            Some(("1", true)) => "1 solution".into(),
            Some((digits, true)) => format!("{} solutions", big_number(digits)),
            Some((digits, false)) => format!("at least {} solutions", big_number(digits)),
        };
        format!("{size} · {found} in {arrangements}")
    }

    /// How things stand in the present mode, in a sentence.
    pub fn caption(&self) -> Sentence {
        if let Some(cause) = &self.refusal {
            return Sentence::headed("Not changed:").say(format!(" {cause}."));
        }
        let list = &self.walkthrough.list;
        match (self.mode, &list.reason) {
            (Mode::Play, _) => self.game.caption(self.puzzle()),
            (Mode::Learn, _) => self.lesson.caption(self.puzzle()),
            (Mode::Edit, None) if !list.rows.is_empty() => {
                Sentence::headed("This set can be solved.")
                    .say(" Pick a colour, then a face to paint.")
            }
            (Mode::Edit, Some(reason)) => Sentence::headed("No solution. ").say(reason),
            _ => self.walkthrough.caption(self.puzzle()),
        }
    }
}
