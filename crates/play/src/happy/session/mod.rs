//! Everything that someone is doing with a Happy Cube, and the one function that changes it.

mod activity;

use std::rc::Rc;

use tantalizer::happy::{Analysis, Difficulty, PIECES, Piece, Set};
use tantalizer_api::happy::{Answer, Request};
use tantalizer_notation::counted;
use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::{Puzzle, text};
use tantalizer_notation::link::Mode;

use super::game::State;
use super::lesson::Subject;
use super::study::{self, Study};
use super::{Browse, Edit, Editor, Figure, Folding, Game, Learn, Lesson, Play};
use crate::stance::Parked;
use crate::{Cue, History, Sentence, Stance};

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

/// The state of the app while it shows a Happy Cube.
#[derive(Clone, Debug)]
pub struct Session {
    /// The set, and those before it.
    pub puzzles: History<Rc<Puzzle>>,
    /// The mode, and the like.
    pub stance: Stance,
    /// The set, or the rule that its pieces break.
    pub set: Result<Set, String>,
    /// Its tree and indicators, once they have arrived.
    pub analysis: Option<Rc<Analysis>>,
    /// The Play mode.
    pub game: Game,
    /// The Solve mode.
    pub folding: Folding,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The lesson's last part, which outlasts the puzzle.
    pub study: Rc<Study>,
    /// The Edit mode.
    pub editor: Editor,
    parked: Parked<[Piece; PIECES], Game>,
    /// The request for a new set, until it is answered.
    order: Option<Request>,
}

impl Session {
    /// Starts where a link leads.
    pub fn new(link: HappyLink) -> Self {
        let set = link.puzzle.set();
        let mut session = Self {
            puzzles: History::new(Rc::new(link.puzzle.clone())),
            stance: Stance::default(),
            analysis: None,
            game: Game::new(State::default()),
            folding: Folding::new(set.as_ref().ok()),
            set,
            lesson: Lesson::default(),
            study: Rc::default(),
            editor: Editor::default(),
            parked: Parked::new(),
            order: None,
        };
        session.open(link);
        session
    }

    /// The set as it is being worked on.
    pub fn puzzle(&self) -> &Rc<Puzzle> {
        self.puzzles.now()
    }

    fn subject(&self) -> Option<Subject<'_>> {
        let (analysis, secret) = (self.analysis.as_deref(), self.stance.challenge);
        Some(Subject { set: self.set.as_ref().ok()?, analysis, secret })
    }

    /// What the lesson's page shows, if there is a set to show it with.
    pub fn figure(&self) -> Option<Figure> {
        let study = self.lesson.is_at_study().then_some(Figure::Study);
        study.or_else(|| Some(self.lesson.figure(self.subject()?)))
    }

    /// How things stand in the present mode, in a sentence.
    pub fn caption(&self) -> Sentence {
        let Some(subject) = self.subject() else {
            let bare = self.puzzle().pieces.iter().all(|it| it.cells() == (it.side() - 2).pow(2));
            return match (&self.set, self.stance.mode) {
                (_, Mode::Edit) if bare => {
                    Sentence::headed("Press the cells of each rim that are full.")
                        .say(" The pieces may lie any way up.")
                }
                (broken, _) => Sentence::headed("Not a cube yet. ")
                    .say(broken.clone().err().unwrap_or_default()),
            };
        };
        match (self.stance.mode, self.folding.solutions.len()) {
            (Mode::Play, _) => self.game.caption(subject.set),
            (Mode::Solve, _) => self.folding.caption(),
            (Mode::Learn, _) => self.lesson.caption(subject),
            (Mode::Edit, 0) => {
                Sentence::headed("No solution,").say(" though the number of cells is right.")
            }
            (Mode::Edit, count) => Sentence::headed(format!("{}.", counted(count, "solution")))
                .say(" Press a cell of a rim to fill it or empty it."),
        }
    }

    fn apply(&mut self, intent: Intent) {
        match (intent, self.set.clone().ok()) {
            (Intent::Play(Play::Hint) | Intent::Explain, _) if self.stance.challenge => {}
            (Intent::Play(play), Some(set)) => self.game.apply(&set, play),
            (Intent::Browse(browse), _) => self.folding.apply(browse),
            (Intent::Explain, Some(set)) if self.game.is_solved(&set) => {
                self.stance.enter(Mode::Solve);
                self.folding.show(&set, self.game.position().assembly(), Some(0));
                self.folding.timeline.cue(Cue::Toggle);
            }
            (Intent::Learn(learn), Some(set)) => {
                let (analysis, part) = (self.analysis.as_deref(), self.lesson.place[0]);
                self.lesson
                    .apply(Subject { set: &set, analysis, secret: self.stance.challenge }, learn);
                self.stance.visit_if(part != self.lesson.place[0]);
            }
            (Intent::Learn(Learn::Go(part)), None) => self.lesson = Lesson::at([part, 0], None),
            (Intent::Study(change), _) => Rc::make_mut(&mut self.study).apply(change),
            (Intent::Edit(edit), _) => {
                if let Some(changed) = self.editor.apply(self.puzzles.now(), edit) {
                    self.change_puzzle(|puzzles| puzzles.push(Rc::new(changed)));
                }
            }
            (Intent::Generate(side, difficulty, seed), _) => {
                self.order = Some(Request::Generate(side, difficulty as usize, seed.to_string()));
            }
            (Intent::Play(_) | Intent::Learn(_) | Intent::Explain, _) => {}
        }
    }

    /// An earlier link, brought up to date if it is to this same set.
    fn with_work_kept(&self, mut link: HappyLink) -> HappyLink {
        if link.puzzle.pieces == self.puzzle().pieces && self.game.is_begun() {
            State { position: link.position, moves: link.view.moves, seconds: link.seconds } =
                self.game.state();
        }
        link
    }

    fn open(&mut self, link: HappyLink) {
        let HappyLink { puzzle, view, position, seconds, solution, exploded, study } = link;
        self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        self.stance.open(view.mode, view.challenge);
        self.order = None;
        let state = State { position, moves: view.moves, seconds };
        if state != self.game.state() {
            self.game = Game::new(state);
        }
        match (self.stance.mode, self.set.as_ref().ok().zip(solution.or(self.folding.shown))) {
            (Mode::Solve, Some((set, solution))) => {
                self.folding.show(set, solution, view.step);
                (self.folding.exploded, self.folding.spread) = (exploded, exploded.into());
            }
            (Mode::Learn, _) => {
                self.lesson = Lesson::at(view.page, view.step);
                if let Some(view) = study {
                    Rc::make_mut(&mut self.study).show(view);
                }
                self.analysis.iter().for_each(|analysis| self.lesson.receive(analysis));
            }
            _ => {}
        }
    }

    fn pick(&mut self, puzzle: Puzzle) {
        self.stance.visit_if(puzzle != **self.puzzle());
        self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        self.order = None;
        if self.set.is_err() {
            self.stance.mode = Mode::Edit;
        }
    }

    /// Changes the set, and drops whatever was true only of the old one.
    fn change_puzzle(&mut self, change: impl FnOnce(&mut History<Rc<Puzzle>>)) {
        let old = self.puzzle().pieces;
        change(&mut self.puzzles);
        let new = self.puzzle().clone();
        if old != new.pieces {
            let begun = self.game.is_begun().then(|| (old, self.game.clone()));
            self.game =
                self.parked.exchange(begun, &new.pieces).unwrap_or(Game::new(State::default()));
            (self.set, self.analysis) = (new.set(), None);
            self.folding = Folding::new(self.set.as_ref().ok());
            self.lesson = Lesson::at([self.lesson.place[0], 0], None);
            self.stance.leave_puzzle();
        }
    }

    fn shows_study(&self) -> bool {
        self.stance.mode == Mode::Learn && self.lesson.is_at_study()
    }

    /// The study compares the open cube with its own.
    fn keep_study_in_step(&mut self) {
        let indicators = self.analysis.as_ref().map(|it| it.indicators);
        let open = study::Cube { name: self.puzzle().name().into(), number: None, indicators };
        if self.shows_study() && self.study.current != open {
            Rc::make_mut(&mut self.study).place(open);
        }
    }

    fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Analyse(findings) => {
                self.analysis = findings.analysis().map(Rc::new);
                self.analysis.iter().for_each(|analysis| self.lesson.receive(analysis));
            }
            Answer::Generate(text) => match text::read(&text) {
                Ok(reading) => self.pick(reading.puzzle),
                Err(_) => self.order = None,
            },
        }
    }
}
