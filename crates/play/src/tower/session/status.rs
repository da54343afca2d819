//! A session in words.

use tantalizer_notation::link::{Assignment, Mode};

use super::Session;
use crate::Sentence;
use crate::tower::{big_number, tallied};

impl Session {
    /// Such as "the same game as Instant Insanity". In a challenge that would be a broad hint.
    pub fn likeness(&self) -> Option<String> {
        let twin = self.twin.filter(|_| !self.hides_answers())?;
        // Octahedra with one graph may still differ in which faces are neighbours.
        let solid = twin.tower.solid();
        let same = if solid.has_few_maps() && solid.twists() > 1 { "graph" } else { "game" };
        Some(format!("the same {same} as {}", twin.title))
    }

    pub(super) fn size_and_counts(&self) -> String {
        let (size, arrangements) = (self.puzzle().size(), big_number(&self.arrangements));
        let solutions =
            self.figures.as_ref().map(|it| &it.solutions).filter(|_| !self.mode().keeps_secrets());
        match (self.task().assignment(), self.mode()) {
            (Some(Assignment { student, .. }), _) => {
                return format!("{size} · homework for student {student}");
            }
            (None, Mode::Learn) => return size,
            _ => {}
        }
        let found = match solutions.map(|it| (it.digits.as_str(), it.exact)) {
            None | Some(("0", false)) => return format!("{size} · {arrangements} arrangements"),
            Some(("0", true)) => "no solution".into(),
            Some(_) => solutions.map(|it| tallied(it, "solution")).unwrap_or_default(),
        };
        format!("{size} · {found} in {arrangements}")
    }

    pub(super) fn mode_caption(&self) -> Sentence {
        let list = &self.walkthrough.list;
        match (self.mode(), &list.reason) {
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
