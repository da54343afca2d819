//! Everything that someone is doing with a puzzle, whatever its family.
//!
//! Work belongs to its puzzle, and is saved as it changes. Following a link changes only which work is on show.

mod arrival;
mod editing;
mod family;
mod new_puzzle;
mod opening;
mod outcome;
mod outline;
mod saving;

use std::ops::Deref;
use std::rc::Rc;

pub use arrival::{Arrival, WorkKeys};
use editing::Version;
pub use family::{Family, Snapshot};
pub use outcome::Outcome;
pub use outline::Outline;
use tantalizer_api::Request;
use tantalizer_notation::day::Day;
use tantalizer_notation::link::{Link, Mode, Task};
use tantalizer_notation::results::Score;
use tantalizer_words::{Text, text};

use crate::history::History;
use crate::store::{Record, Store};
use crate::{Command, Game, Spot};

/// The state of the app while it shows one family. It reads as that family's [state](Family::State).
#[derive(Clone, Debug)]
pub struct Session<F: Family> {
    /// The Play mode.
    pub game: Game<F>,
    /// What the pointer is on.
    pub pointed: Option<Spot>,
    pub(crate) state: F::State,
    pub(crate) store: Store,
    mode: Mode,
    task: Task,
    edits: History<Version<F::Puzzle>>,
    lesson_history: History<F::LessonWork>,
    /// That of the puzzle and the task.
    identity: String,
    edits_record: Record,
    work_record: Record,
    /// The clock and the count of hints, as they were last saved.
    saved_tallies: (usize, usize),
    /// The key of the visitor's own work, while a link's is on show and untouched.
    own_work: Option<String>,
    /// The request for a new puzzle, until it is answered.
    generation: Option<Request>,
    /// The day that the new puzzle is for, if it is a daily one.
    daily: Option<Day>,
    /// The score of the friend who set the challenge.
    to_beat: Option<Score>,
    /// Whether the challenge is a race in a room.
    is_race: bool,
    /// The easier puzzle that is on offer to a newcomer.
    warm_up: Option<Rc<Link>>,
    /// Why the last edit was not made.
    refusal: Option<Text>,
    /// Whether the homework's task is on show.
    pub(crate) shows_task: bool,
    visits: u32,
    /// Whether the store held no work when the session began, and none has been done since.
    is_first_visit: bool,
}

impl<F: Family> Deref for Session<F> {
    type Target = F::State;

    fn deref(&self) -> &F::State {
        &self.state
    }
}

impl<F: Family> Session<F> {
    /// The puzzle.
    pub fn puzzle(&self) -> &Rc<F::Puzzle> {
        &self.edits.now().puzzle
    }

    /// Text in Edit that is not yet a puzzle. While there is any, the puzzle is as it last was.
    pub fn draft(&self) -> Option<&str> {
        self.edits.now().draft.as_deref()
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// What the puzzle was set as.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Whether Solve, Edit and hints are withheld, as they are in a challenge and in homework.
    pub fn hides_answers(&self) -> bool {
        self.task != Task::Free
    }

    /// Whether to show how a piece is turned, as a first visit is shown until its first move.
    pub fn shows_swipe(&self) -> bool {
        self.is_first_visit && self.mode == Mode::Play && self.game.moves() == 0
    }

    /// Whether the present mode has something to undo, and something to redo.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        match self.mode {
            Mode::Play => self.game.history.can_undo_and_redo(),
            Mode::Learn => self.lesson_history.can_undo_and_redo(),
            Mode::Edit => self.edits.can_undo_and_redo(),
            Mode::Solve => (false, false),
        }
    }

    /// How things stand in the present mode, in a sentence.
    pub fn caption(&self) -> Text {
        self.refusal.as_ref().map_or_else(|| F::caption(self), |cause| text!(edit_refused, cause))
    }

    /// The link that shows this again.
    pub fn here(&self) -> Link {
        let (puzzle, step) = (self.puzzle(), self.game.history.now());
        // A lesson's work is most of the answer, so a link to Play leaves it out, unless it is to be marked.
        let with_lesson = self.mode == Mode::Learn || self.task.assignment().is_some();
        let mut link = F::write_work(Snapshot {
            lesson: if with_lesson {
                self.lesson_history.now().clone()
            } else {
                F::LessonWork::default()
            },
            draft: self.draft().map(String::from),
            ..Self::snapshot_of(puzzle, step)
        });
        (link.view_mut().mode, link.view_mut().to_beat) = (self.mode, self.to_beat);
        link.view_mut().race = self.is_race;
        link.set_task(self.task);
        F::write_view(self, &mut link);
        link
    }

    /// The work that is wanted now. An answer to any other request is stale.
    pub fn wanted(&self) -> Vec<Request> {
        self.generation.iter().cloned().chain(F::wanted(self)).collect()
    }

    fn is_timed_homework(&self) -> bool {
        F::TIMES_HOMEWORK && self.task.assignment().is_some()
    }

    /// Grows with each change that deserves its own entry in the browser's history.
    pub(crate) fn visits(&self) -> u32 {
        self.visits
    }

    /// Notes such a change.
    pub(crate) fn visit_if(&mut self, changed: bool) {
        self.visits += u32::from(changed);
    }

    /// Changes mode, unless that would spoil a challenge. Says whether it is now in that mode.
    pub(crate) fn enter(&mut self, mode: Mode) -> bool {
        if self.offers(mode) {
            self.visit_if(mode != self.mode);
            (self.mode, self.pointed) = (mode, None);
        }
        self.mode == mode
    }

    fn offers(&self, mode: Mode) -> bool {
        mode.keeps_secrets() || !self.hides_answers()
    }

    /// Responds to one of the family's own intents.
    pub fn apply(&mut self, intent: F::Intent) {
        self.act(|session| F::apply(session, intent));
    }

    /// Does something for the user: on top of whatever another tab has done, and saving the result.
    pub(crate) fn act(&mut self, action: impl FnOnce(&mut Self)) {
        self.refusal = None;
        self.update(action);
    }

    /// The same for something that the user did not do, and that so leaves a refusal on show.
    pub(crate) fn update(&mut self, change: impl FnOnce(&mut Self)) {
        self.take_in_other_tabs();
        change(self);
        self.lesson_history.push(F::lesson_work(self));
        F::after_intent(self);
        self.save();
    }

    /// Makes a move in Play.
    pub(crate) fn play(&mut self, play: F::Play) {
        self.game.play(&self.edits.now().puzzle, play);
    }

    pub(crate) fn obey(&mut self, command: Command) {
        match (self.mode, command) {
            (_, Command::Hint) if self.hides_answers() => {}
            // A second try is not a first one, so its time goes on from where that stopped.
            (Mode::Play, Command::Reset) if self.is_timed_homework() => {
                let seconds = self.game.seconds;
                self.game.obey(&self.edits.now().puzzle, command);
                self.game.seconds = seconds;
            }
            (Mode::Play, _) => self.game.obey(&self.edits.now().puzzle, command),
            (Mode::Learn, Command::Undo) => self.step_through_lesson(History::undo),
            (Mode::Learn, Command::Redo) => self.step_through_lesson(History::redo),
            (Mode::Edit, Command::Undo) => self.step_through_edits(History::undo),
            (Mode::Edit, Command::Redo) => self.step_through_edits(History::redo),
            _ => {}
        }
    }

    fn step_through_lesson(&mut self, step: impl FnOnce(&mut History<F::LessonWork>)) {
        step(&mut self.lesson_history);
        if *self.lesson_history.now() != F::lesson_work(self) {
            F::set_lesson_work(self, self.lesson_history.now().clone());
        }
    }

    pub(crate) fn count_second(&mut self) {
        self.game.seconds += usize::from(self.outline().timed);
    }

    /// Lets time pass, and says whether the link may have changed.
    pub(crate) fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        let step = F::timeline(self).step();
        match self.mode {
            Mode::Play => self.game.tick(&self.edits.now().puzzle, seconds, reduced_motion),
            _ => F::tick(self, seconds, reduced_motion),
        }
        if self.game.is_newly_won {
            self.save();
        }
        let Outline { timeline, moving, .. } = self.outline();
        timeline.step() != step || !moving
    }
}
