//! What a session holds for a Happy Cube, and what can be done with it.

mod family;

use std::rc::Rc;

use tantalizer::happy::{Analysis, Difficulty, Set};
use tantalizer_api::happy::Request;
use tantalizer_notation::counted;
use tantalizer_notation::link::Mode;

use super::lesson::Subject;
use super::study::{self, Study};
use super::{Browse, Edit, Editor, Figure, HappyCubes, Learn, Lesson, Play, Walkthrough};
use crate::{Cue, Sentence};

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
    /// Asks for a new set, from a side and a seed.
    Generate(usize, Difficulty, u64),
    /// Goes from Play to Solve, to see the player's own net fold.
    Explain,
}

/// The Solve, Learn and Edit modes.
#[derive(Clone, Debug)]
pub struct State {
    /// The set, or the rule that its pieces break.
    pub set: Result<Set, String>,
    /// Its tree and indicators, once they have arrived.
    pub analysis: Option<Rc<Analysis>>,
    /// The Solve mode.
    pub walkthrough: Walkthrough,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The lesson's last part, which outlasts the puzzle.
    pub study: Rc<Study>,
    /// The Edit mode.
    pub editor: Editor,
}

impl Session {
    fn subject(&self) -> Option<Subject<'_>> {
        let (analysis, secret) = (self.analysis.as_deref(), self.hides_answers());
        Some(Subject { set: self.set.as_ref().ok()?, analysis, secret })
    }

    /// What the lesson's page shows, if there is a set to show it with.
    pub fn figure(&self) -> Option<Figure> {
        let study = self.lesson.is_at_study().then_some(Figure::Study);
        study.or_else(|| Some(self.lesson.figure(self.subject()?)))
    }

    fn mode_caption(&self) -> Sentence {
        let Some(subject) = self.subject() else {
            let bare = self.puzzle().pieces.iter().all(|it| it.cells() == (it.side() - 2).pow(2));
            return match (&self.set, self.mode()) {
                (_, Mode::Edit) if bare => {
                    Sentence::headed("Press the cells of each rim that are full.")
                        .say(" The pieces may lie any way up.")
                }
                (broken, _) => Sentence::headed("Not a cube yet. ")
                    .say(broken.clone().err().unwrap_or_default()),
            };
        };
        match (self.mode(), self.walkthrough.solutions.len()) {
            (Mode::Play, _) => self.game.caption(subject.set),
            (Mode::Solve, _) => self.walkthrough.caption(),
            (Mode::Learn, _) => self.lesson.caption(subject),
            (Mode::Edit, 0) => {
                Sentence::headed("No solution,").say(" though the number of cells is right.")
            }
            (Mode::Edit, count) => Sentence::headed(format!("{}.", counted(count, "solution")))
                .say(" Press a cell of a rim to fill it or empty it."),
        }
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
            (Intent::Learn(learn), Some(set)) => {
                let (part, secret) = (self.lesson.place[0], self.hides_answers());
                let analysis = self.state.analysis.as_deref();
                self.state.lesson.apply(Subject { set: &set, analysis, secret }, learn);
                self.visit_if(part != self.lesson.place[0]);
            }
            (Intent::Learn(Learn::Go(part)), None) => {
                self.state.lesson = Lesson::at([part, 0], None);
            }
            (Intent::Study(change), _) => {
                Rc::make_mut(&mut self.state.study).apply(change, &self.store);
            }
            (Intent::Edit(edit), _) => {
                let puzzle = self.puzzle().clone();
                if let Some(edited) = self.state.editor.apply(&puzzle, edit) {
                    self.edit(Ok(edited), None);
                }
            }
            (Intent::Generate(side, difficulty, seed), _) => {
                let request = Request::Generate(side, difficulty as usize, seed.to_string());
                self.generate(Some(tantalizer_api::Request::Happy(request)));
            }
            (Intent::Learn(_) | Intent::Explain, None) => {}
        }
    }

    fn shows_study(&self) -> bool {
        self.mode() == Mode::Learn && self.lesson.is_at_study()
    }
}
