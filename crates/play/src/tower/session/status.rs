//! A session's summary and caption.

use tantalizer_notation::Family;
use tantalizer_notation::link::Mode;
use tantalizer_words::{Text, count, ready, text, tower};

use super::Session;

impl Session {
    /// Both counts that Edit shows, once they have begun to arrive.
    pub fn counts_so_far(&self) -> Option<Text> {
        let counts = self.counts.as_ref()?;
        let maps = counts.maps.as_ref().map(tower::maps);
        Some(Text::facts([count::solutions(&counts.solutions)].into_iter().chain(maps)))
    }

    /// The name of a ready puzzle that is the same, and a keyword for what is the same about it.
    /// In a challenge that would be a broad hint.
    pub(super) fn same_ready_puzzle(&self) -> Option<(Text, Text)> {
        let same = self.same_game.filter(|_| !self.hides_answers())?;
        // Octahedra with one graph may still differ in which faces are neighbours.
        let solid = same.tower.solid();
        let what = if solid.has_few_maps() && solid.twists() > 1 { "graph" } else { "game" };
        Some((ready::name(Family::Tower, &same.title), Text::verbatim(what)))
    }

    pub(super) fn summary_line(&self) -> Text {
        let detail = match (self.task().assignment(), self.mode()) {
            (Some(it), _) => text!(tower_summary_homework, student = it.student),
            (None, Mode::Learn) => Text::default(),
            (None, _) => self.solutions_and_arrangements(),
        };
        let same =
            self.same_ready_puzzle().map(|(puzzle, what)| text!(tower_summary_same, what, puzzle));
        Text::facts([tower::size(self.puzzle()), detail].into_iter().chain(same))
    }

    fn solutions_and_arrangements(&self) -> Text {
        let arrangements = Text::rounded_count(&self.arrangements);
        let counts = self.counts.as_ref().filter(|_| !self.mode().keeps_secrets());
        match counts.map(|it| &it.solutions) {
            Some(found) if !found.is_zero() => {
                text!(tower_summary_solutions, solutions = count::solutions(found), arrangements)
            }
            Some(found) if found.exact => text!(tower_summary_no_solution, arrangements),
            _ => text!(tower_summary_arrangements, arrangements),
        }
    }

    pub(super) fn mode_caption(&self) -> Text {
        let (puzzle, list) = (self.puzzle(), &self.walkthrough.list);
        match (self.mode(), list.reason) {
            (Mode::Play, _) => self.game.caption(puzzle),
            (Mode::Learn, _) => self.lesson.caption(puzzle),
            (Mode::Edit, None) if !list.rows.is_empty() => text!(tower_edit_solvable),
            (Mode::Edit, Some(reason)) => {
                text!(tower_solve_impossible, reason = tower::reason(reason, puzzle))
            }
            _ => self.walkthrough.caption(puzzle),
        }
    }
}
