//! Everything that someone is doing with a digit riddle, and the one function that changes it.

mod activity;

use std::rc::Rc;

use tantalizer::digit::{Cube, Hold, Riddle};
use tantalizer_api::Status;
use tantalizer_api::digit::Answer;
use tantalizer_notation::digit::link::DigitLink;
use tantalizer_notation::digit::{Puzzle, text};
use tantalizer_notation::link::Mode;

use super::{Edit, Editor, Game, Learn, Lesson, Performance, Play, Staging, Survey};
use crate::stance::Parked;
use crate::{History, Sentence, Stance, Timeline};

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

/// The state of the app while it shows a digit riddle.
#[derive(Clone, Debug)]
pub struct Session {
    /// The riddle, and those before it.
    pub puzzles: History<Rc<Puzzle>>,
    /// The mode, and the like.
    pub stance: Stance,
    /// The Play mode.
    pub game: Game,
    /// The solutions.
    pub survey: Survey,
    /// The one that Solve shows.
    pub shown: Option<Performance>,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The Edit mode.
    pub editor: Editor,
    /// Stands in for Solve's animation while there is none.
    idle: Timeline,
    parked: Parked<Riddle, Game>,
    /// Text that was not yet a riddle when its own was left.
    unfinished: Parked<Rc<Puzzle>, Editor>,
    seed: Option<u64>,
}

fn blank_game() -> Game {
    Game::new(Cube::default(), Hold::default(), 0)
}

impl Session {
    /// Starts where a link leads.
    pub fn new(link: DigitLink) -> Self {
        let mut session = Self {
            puzzles: History::new(Rc::new(link.puzzle.clone())),
            stance: Stance::default(),
            game: blank_game(),
            survey: Survey::default(),
            shown: None,
            lesson: Lesson::default(),
            editor: Editor::default(),
            idle: Timeline::default(),
            parked: Parked::new(),
            unfinished: Parked::new(),
            seed: None,
        };
        session.open(link);
        session
    }

    /// The riddle as it is being worked on.
    pub fn puzzle(&self) -> &Rc<Puzzle> {
        self.puzzles.now()
    }

    /// Whether there is an edit to undo, and one to redo. Undo drops text that is no riddle.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        let (undo, redo) = self.puzzles.can_undo_and_redo();
        (undo || self.editor.error().is_some(), redo)
    }

    /// The row of the list that Solve shows.
    pub fn row(&self) -> Option<usize> {
        let shown = self.shown.as_ref()?;
        self.survey.entries.iter().position(|entry| entry.cube == shown.cube)
    }

    /// What there is to see in the present mode.
    pub fn staging(&self) -> Staging {
        match self.stance.mode {
            Mode::Play => self.game.staging(),
            Mode::Solve => self.shown.as_ref().map(Performance::staging).unwrap_or_default(),
            Mode::Learn => self.lesson.staging(&self.puzzle().riddle),
            Mode::Edit => Staging::default(),
        }
    }

    /// How things stand in the present mode, in a sentence.
    pub fn caption(&self) -> Sentence {
        let riddle = &self.puzzle().riddle;
        self.stance.complaint().unwrap_or_else(|| {
            match (self.stance.mode, &self.shown, self.editor.error()) {
                (Mode::Play, ..) => self.game.caption(riddle),
                (Mode::Learn, ..) => self.lesson.caption(riddle),
                (Mode::Solve, Some(shown), _) if !shown.has_ended() => shown.caption(riddle),
                (Mode::Edit, _, Some(_)) if self.editor.draft_to_store().is_none() => {
                    Sentence::headed("The text has an error,")
                        .say(" and is too long for the link to keep. Keep a copy of it.")
                }
                (Mode::Edit, _, Some(_)) => Sentence::headed("The text has an error,")
                    .say(" so the riddle is as it last was."),
                (Mode::Solve | Mode::Edit, ..) => self.survey.caption(),
            }
        })
    }

    fn apply(&mut self, intent: Intent) {
        let puzzle = self.puzzle().clone();
        match intent {
            Intent::Play(Play::Hint) if self.stance.challenge => {}
            Intent::Play(play) => self.game.apply(&puzzle.riddle, play),
            Intent::Choose(row) => {
                if let Some(entry) = self.survey.entries.get(row) {
                    self.stance.visit_if(self.row() != Some(row));
                    let next = Performance::new(&puzzle.riddle, entry.cube, None);
                    self.shown = Some(match self.shown.take() {
                        Some(last) => next.at_speed_of(&last),
                        None => next,
                    });
                }
            }
            Intent::Watch(row) => {
                self.apply(Intent::Choose(row));
                self.stance.enter(Mode::Solve);
            }
            Intent::Count(on) if self.stance.mode == Mode::Learn => self.lesson.count(on),
            Intent::Count(_) if self.survey.status == Status::Done => {}
            Intent::Count(on) => {
                self.survey.status = if on { Status::Working } else { Status::GaveUp }
            }
            Intent::Learn(learn) => self.lesson.apply(&puzzle.riddle, learn),
            Intent::Edit(edit) => match self.editor.apply(&puzzle, edit) {
                Ok(changed) => self.change_puzzle(|puzzles| puzzles.push(Rc::new(changed))),
                Err(cause) => self.stance.refusal = Some(cause),
            },
            Intent::Generate(seed) => self.seed = Some(seed),
        }
    }

    /// An earlier link, brought up to date if it is to this same riddle.
    fn with_work_kept(&self, mut link: DigitLink) -> DigitLink {
        if link.puzzle.riddle == self.puzzle().riddle {
            link.draft = None;
            if self.game.is_begun() {
                (link.position, link.hold) = (*self.game.cube(), self.game.hold());
                link.view.moves = self.game.moves();
            }
        }
        link
    }

    fn open(&mut self, link: DigitLink) {
        let DigitLink { puzzle, view, position, hold, solution, claim, draft } = link;
        let riddle = puzzle.riddle.clone();
        self.replace_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        self.seed = None;
        self.stance.open(view.mode, view.challenge);
        if (&position, hold, view.moves) != (self.game.cube(), self.game.hold(), self.game.moves())
        {
            self.game = Game::new(position, hold, view.moves);
        }
        if let Some(cube) = solution {
            self.shown = Some(Performance::new(&riddle, cube, view.step));
        }
        if let Some(draft) = draft {
            self.editor.restore(self.puzzles.now(), draft);
        }
        if let Some(claim) = claim {
            self.lesson.apply(&riddle, Learn::Claim(claim));
        }
        if self.stance.mode == Mode::Learn {
            self.lesson.go(&riddle, view.page);
        }
    }

    fn pick(&mut self, puzzle: Puzzle) {
        self.stance.visit_if(puzzle != **self.puzzle());
        self.replace_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        self.seed = None;
    }

    /// Changes the riddle other than by editing it, so that the text box must follow.
    fn replace_puzzle(&mut self, change: impl FnOnce(&mut History<Rc<Puzzle>>)) {
        let old = self.puzzle().clone();
        self.change_puzzle(change);
        if old != *self.puzzle() {
            let begun = self.editor.error().is_some().then(|| (old, self.editor.clone()));
            match self.unfinished.exchange(begun, self.puzzles.now()) {
                Some(editor) => self.editor = editor,
                None => self.editor.drop_draft(),
            }
        }
    }

    /// Changes the riddle, and drops whatever was true only of the old one.
    fn change_puzzle(&mut self, change: impl FnOnce(&mut History<Rc<Puzzle>>)) {
        let old = self.puzzle().clone();
        change(&mut self.puzzles);
        let riddle = &self.puzzles.now().riddle;
        if old.riddle != *riddle {
            let left = std::mem::replace(&mut self.game, blank_game());
            let begun = left.is_begun().then(|| (old.riddle.clone(), left));
            self.game = self.parked.exchange(begun, riddle).unwrap_or_else(blank_game);
            (self.survey, self.shown) = Default::default();
            let part = std::mem::take(&mut self.lesson).place[0];
            self.lesson.go(riddle, [part, 0]);
            self.stance.leave_puzzle();
        }
    }

    fn receive(&mut self, answer: Answer, status: Status) {
        let riddle = &self.puzzles.now().riddle;
        match answer {
            Answer::Count(tally) => {
                self.survey.receive(riddle, tally, status);
                if let (None, Some(first)) = (&self.shown, self.survey.entries.first()) {
                    self.shown = Some(Performance::new(riddle, first.cube, None));
                }
            }
            Answer::Funnel(counts) => {
                self.lesson.funnel = counts.into_iter().map(Into::into).collect();
                self.lesson.funnel_status = status;
            }
            Answer::Nearest(faces) => self.game.consult(riddle, faces.map(|it| it.cube()), status),
            Answer::Generate(text) => match text::read(&text) {
                Ok(reading) => self.pick(reading.puzzle),
                Err(_) => self.seed = None,
            },
        }
    }
}
