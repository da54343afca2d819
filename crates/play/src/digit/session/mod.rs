//! What a session holds for a digit riddle, and what can be done with it.

mod family;

use tantalizer_api::Status;
use tantalizer_api::digit::Request;
use tantalizer_notation::link::Mode;

use super::{DigitRiddles, Edit, Editor, Learn, Lesson, Performance, Play, Staging, Survey};

/// The state of the app while it shows a digit riddle.
pub type Session = crate::Session<DigitRiddles>;

/// Something that happens to a [`Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A move in Play.
    Play(Play),
    /// Shows a solution from the list.
    Choose(usize),
    /// Goes to Solve, to show one.
    Watch(usize),
    /// Stops the present mode's count or, if true, starts it again.
    Count(bool),
    /// A step in Learn.
    Learn(Learn),
    /// A change in Edit.
    Edit(Edit),
    /// Asks for a new riddle, from a seed.
    Generate(u64),
}

/// The Solve, Learn and Edit modes.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// The solutions.
    pub survey: Survey,
    /// The one that Solve shows.
    pub shown: Option<Performance>,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The Edit mode.
    pub editor: Editor,
}

impl Session {
    /// The row of the list that Solve shows.
    pub fn row(&self) -> Option<usize> {
        let shown = self.shown.as_ref()?;
        self.survey.entries.iter().position(|entry| entry.cube == shown.cube)
    }

    /// What there is to see in the present mode.
    pub fn staging(&self) -> Staging {
        match self.mode() {
            Mode::Play => self.game.staging(),
            Mode::Solve => self.shown.as_ref().map(Performance::staging).unwrap_or_default(),
            Mode::Learn => self.lesson.staging(&self.puzzle().riddle),
            Mode::Edit => Staging::default(),
        }
    }

    fn respond(&mut self, intent: Intent) {
        let puzzle = self.puzzle().clone();
        match intent {
            Intent::Play(play) => self.play(play),
            Intent::Choose(row) => {
                if let Some(cube) = self.survey.entries.get(row).map(|entry| entry.cube) {
                    self.visit_if(self.row() != Some(row));
                    let next = Performance::new(&puzzle.riddle, cube, None);
                    self.state.shown = Some(match self.state.shown.take() {
                        Some(last) => next.at_speed_of(&last),
                        None => next,
                    });
                }
            }
            Intent::Watch(row) => {
                self.respond(Intent::Choose(row));
                self.enter(Mode::Solve);
            }
            Intent::Count(on) if self.mode() == Mode::Learn => self.state.lesson.count(on),
            Intent::Count(_) if self.survey.status == Status::Done => {}
            Intent::Count(on) => {
                self.state.survey.status = if on { Status::Working } else { Status::GaveUp }
            }
            Intent::Learn(learn) => self.state.lesson.apply(&puzzle.riddle, learn),
            Intent::Edit(edit) => {
                let edited = self.state.editor.apply(&puzzle, edit).map_err(Into::into);
                self.edit(edited, self.editor.unfinished_text());
            }
            Intent::Generate(seed) => {
                self.generate(Some(tantalizer_api::Request::Digit(Request::Generate(
                    seed.to_string(),
                ))));
            }
        }
    }
}
