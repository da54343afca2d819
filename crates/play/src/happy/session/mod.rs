//! What a session holds for a Happy Cube, and what can be done with it.

mod family;
mod learn;
pub(crate) mod series;

use std::rc::Rc;

use tantalizer::happy::{Analysis, Assembly, Difficulty, Set};
use tantalizer_api::happy::Request;
use tantalizer_notation::happy::series::Series;
use tantalizer_notation::link::Mode;
use tantalizer_words::{Text, text};

use super::study::{self, Study};
use super::{Browse, Edit, Editor, HappyCubes, Learn, Lesson, Play, Walkthrough};
use crate::Cue;

/// The state of the app while it shows a Happy Cube.
pub type Session = crate::Session<HappyCubes>;

/// Something that happens to a [`Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A move in Play.
    Play(Play),
    /// A choice in Solve.
    Browse(Browse),
    /// A step in Learn.
    Learn(Learn),
    /// A change in the lesson's study.
    Study(study::Change),
    /// A change in Edit.
    Edit(Edit),
    /// Asks for a new set.
    Generate {
        /// How many cells wide its pieces are.
        side: usize,
        /// How hard it is.
        difficulty: Difficulty,
        /// Which one.
        seed: u64,
    },
    /// Goes from Play to Solve, to see the player's own net fold.
    Explain,
}

/// The Solve, Learn and Edit modes.
#[derive(Clone, Debug)]
pub struct State {
    /// The set, or the rule that its pieces break.
    pub set: Result<Set, Text>,
    /// Its tree and indicators, once they have arrived. A challenge never asks for them.
    pub analysis: Option<Rc<Analysis>>,
    /// The Solve mode.
    pub walkthrough: Walkthrough,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The lesson's last part, which outlasts the puzzle.
    pub study: Rc<Study>,
    /// The Edit mode.
    pub editor: Editor,
    /// The other cubes of homework that has several.
    series: Series,
}

impl Session {
    /// The solution on show with its set, or why none can be printed.
    pub fn solution_to_print(&self) -> Result<(Set, Assembly), Text> {
        if self.hides_answers() {
            return Err(text!(pieces_sheet_hidden));
        }
        Ok((self.set.clone()?, self.walkthrough.shown.ok_or(text!(happy_sheet_no_solution))?))
    }

    fn respond(&mut self, intent: Intent) {
        match (intent, self.set.clone().ok()) {
            (Intent::Play(play), _) => self.play(play),
            (Intent::Browse(browse), _) => self.state.walkthrough.apply(browse),
            (Intent::Explain, Some(set)) => {
                if self.game.is_solved() && self.enter(Mode::Solve) {
                    self.state.walkthrough.show(&set, self.game.position().assembly(), Some(0));
                    self.state.walkthrough.timeline.cue(Cue::Toggle);
                }
            }
            (Intent::Explain, None) => {}
            (Intent::Learn(learn), _) => self.learn(learn),
            (Intent::Study(change), _) => {
                Rc::make_mut(&mut self.state.study).apply(change, &self.store);
            }
            (Intent::Edit(edit), _) => {
                let puzzle = self.puzzle().clone();
                if let Some(edited) = self.state.editor.apply(&puzzle, edit) {
                    self.edit(Ok(edited), None);
                }
            }
            (Intent::Generate { side, difficulty, seed }, _) => {
                let request = Request::Generate { side, difficulty, seed };
                self.generate(Some(tantalizer_api::Request::Happy(request)));
            }
        }
    }
}
