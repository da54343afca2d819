//! What a session holds for a digit riddle, and what can be done with it.

mod family;

use tantalizer::digit::FACES;
use tantalizer_api::digit::Request;
use tantalizer_notation::link::Mode;
use tantalizer_words::{Text, digit as words, text};

use super::{
    CubeView, DigitRiddles, Edit, Editor, Learn, Lesson, Part, Play, ScriptRun, Walkthrough,
};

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
    /// The Solve mode.
    pub walkthrough: Walkthrough,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The Edit mode.
    pub editor: Editor,
}

impl Session {
    /// What there is to see in the present mode.
    pub fn cube_view(&self) -> CubeView {
        match self.mode() {
            Mode::Play => self.game.view(),
            Mode::Solve => self.walkthrough.run.as_ref().map(ScriptRun::view).unwrap_or_default(),
            Mode::Learn => self.lesson.view(&self.puzzle().riddle),
            Mode::Edit => CubeView::default(),
        }
    }

    /// The present mode's picture in words, unless its buttons say it all.
    pub fn description(&self) -> Option<Text> {
        match (self.mode(), self.lesson.part()) {
            (Mode::Play, _) | (Mode::Learn, Part::Digits) => None,
            (Mode::Learn, Part::Runs | Part::CubesLeft) => Some(self.caption()),
            _ => {
                let cube = self.cube_view().cube;
                let faces = (0..FACES).map(|it| words::describe_face(&cube, it));
                Some(Text::sentences(faces.map(|face| text!(digit_described, face))))
            }
        }
    }

    fn respond(&mut self, intent: Intent) {
        let puzzle = self.puzzle().clone();
        match intent {
            Intent::Play(play) => self.play(play),
            Intent::Choose(row) => {
                let is_new = self.state.walkthrough.choose(&puzzle.riddle, row);
                self.visit_if(is_new);
            }
            Intent::Watch(row) => {
                self.respond(Intent::Choose(row));
                self.enter(Mode::Solve);
            }
            Intent::Count(on) if self.mode() == Mode::Learn => {
                self.state.lesson.cubes_left.set_counting(on);
            }
            Intent::Count(on) => self.state.walkthrough.set_counting(on),
            Intent::Learn(learn) => self.state.lesson.apply(&puzzle.riddle, learn),
            Intent::Edit(edit) => {
                let edited = self.state.editor.apply(&puzzle, edit);
                self.edit(edited, self.editor.draft());
            }
            Intent::Generate(seed) => {
                let request = Request::Generate { seed };
                self.generate(Some(tantalizer_api::Request::Digit(request)));
            }
        }
    }

    /// Keeps the lesson from searching for a challenge's cube until the player has found it.
    fn guard_lesson(&mut self) {
        let (puzzle, withhold) =
            (self.puzzle().clone(), self.hides_answers() && !self.game.is_solved());
        self.state.lesson.withhold_searches(&puzzle.riddle, withhold);
    }
}
