//! Everything that someone is doing with a tower, and the one function that changes it.

mod activity;
mod intent;
mod link;
mod requests;
mod status;

use std::rc::Rc;

pub use intent::Intent;
use tantalizer::tower::{Arrows, Recipe};
use tantalizer_api::Status;
use tantalizer_api::tower::Figures;
use tantalizer_notation::link::{Assignment, Mode};
use tantalizer_notation::tower::link::{Choice, TowerLink};
use tantalizer_notation::tower::work::Work;
use tantalizer_notation::tower::{Puzzle, library, text};

use super::lesson::Setting;
use super::{Browse, Edit, Game, Learn, Lesson, Play, Walkthrough};
use crate::{Cue, History, Spot};

/// The state of the app while it shows a tower.
#[derive(Clone, Debug)]
pub struct Session {
    /// The puzzle, and those before it.
    pub puzzles: History<Rc<Puzzle>>,
    /// The mode.
    pub mode: Mode,
    /// Whether the blocks show in stereographic projection.
    pub stereographic: bool,
    /// What the pointer is on.
    pub pointed: Option<Spot>,
    /// The Play mode.
    pub game: Game,
    /// The Solve mode.
    pub walkthrough: Walkthrough,
    /// The Learn mode.
    pub lesson: Lesson,
    /// Whose homework this is.
    pub assignment: Option<Assignment>,
    challenge: bool,
    /// The colour that Edit paints with.
    pub brush: usize,
    /// The block that Edit last touched.
    pub edited: usize,
    /// The counts that have arrived.
    pub figures: Option<Figures>,
    counting: Status,
    /// Whether the searches have been called off.
    stopped: bool,
    /// A ready puzzle that is the same game.
    twin: Option<&'static Puzzle>,
    /// Grows with each change that deserves its own entry in the browser's history.
    pub visits: u32,
    /// The last game that a change of blocks interrupted, in case that change is undone.
    parked: Option<(Rc<Puzzle>, Game)>,
    recipe: Option<Recipe>,
    /// Why the last edit was not made.
    refusal: Option<String>,
    /// The puzzle's text and its number of arrangements, which are too slow to redo every frame.
    text: String,
    arrangements: String,
}

impl Session {
    /// Starts where a link leads.
    pub fn new(link: TowerLink) -> Self {
        let puzzle = &link.puzzle;
        let mut session = Self {
            puzzles: History::new(Rc::new(puzzle.clone())),
            mode: link.mode,
            stereographic: false,
            pointed: None,
            game: Game::new(&puzzle.tower, None, 0),
            walkthrough: Walkthrough::new(),
            lesson: Lesson::new(&puzzle.tower, Work::default()),
            assignment: None,
            challenge: false,
            brush: 0,
            edited: 0,
            figures: None,
            counting: Status::Working,
            stopped: false,
            twin: None,
            visits: 0,
            parked: None,
            recipe: None,
            refusal: None,
            text: text::write(puzzle),
            arrangements: puzzle.tower.arrangements().to_string(),
        };
        session.open(link);
        session
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Rc<Puzzle> {
        self.puzzles.now()
    }

    /// Whether answers are hidden, as they are in a challenge and in homework.
    pub fn restricted(&self) -> bool {
        self.challenge || self.assignment.is_some()
    }

    /// Whether a mode is on offer.
    fn offers(&self, mode: Mode) -> bool {
        !self.restricted() || mode.keeps_secrets()
    }

    /// The game whose blocks are on show: the lesson's in Learn, and else the player's.
    pub fn game_on_show(&self) -> &Game {
        if self.mode == Mode::Learn { &self.lesson.game } else { &self.game }
    }

    /// Whether it needs to be told of passing time.
    pub fn is_moving(&self) -> bool {
        match self.mode {
            Mode::Solve => self.walkthrough.timeline.is_moving(),
            Mode::Learn => self.lesson.is_moving(),
            Mode::Play | Mode::Edit => false,
        }
    }

    /// Lets time pass, and says whether the link has changed. `calm` asks for less motion.
    pub fn tick(&mut self, seconds: f32, calm: bool) -> bool {
        let step = self.walkthrough.timeline.step();
        match self.mode {
            Mode::Learn => self.lesson.tick(&self.puzzles.now().tower, seconds, calm),
            _ => self.walkthrough.timeline.tick(seconds, calm),
        }
        step != self.walkthrough.timeline.step()
    }

    /// Responds to an intent.
    pub fn apply(&mut self, intent: Intent) {
        let puzzle = self.puzzle().clone();
        if !matches!(intent, Intent::Point(_) | Intent::Answer(..)) {
            self.refusal = None;
        }
        match intent {
            Intent::Open(link) => self.open(*link),
            Intent::Pick(picked) => self.pick(*picked),
            Intent::Paint(picked) => {
                self.pick(*picked);
                self.enter(Mode::Edit);
            }
            Intent::Try(picked) => {
                self.pick(*picked);
                self.enter(Mode::Play);
            }
            Intent::Generate(recipe) => self.recipe = Some(recipe),
            Intent::Mode(mode) => self.enter(mode),
            Intent::Explain => self.explain(),
            Intent::Prove => {
                self.enter(Mode::Learn);
                self.learn(Learn::Impossible);
            }
            Intent::Stereographic(on) => self.stereographic = on,
            Intent::Point(spot) => self.pointed = spot,
            Intent::Play(Play::Hint) if self.restricted() => {}
            Intent::Play(play) if self.mode == Mode::Learn => self.learn(Learn::Play(play)),
            Intent::Learn(learn) => self.learn(learn),
            Intent::Play(play) => self.game.apply(&puzzle.tower, play),
            Intent::Browse(browse) => {
                self.visits += u32::from(matches!(browse, Browse::Row(_) | Browse::Solution(_)));
                if matches!(browse, Browse::More | Browse::WhyNot(true)) {
                    self.resume();
                }
                self.walkthrough.apply(&puzzle.tower, browse);
            }
            Intent::Edit(edit) => self.edit(&edit),
            Intent::Brush(colour) => self.brush = colour.min(puzzle.colours.len() - 1),
            Intent::UndoEdit => self.change_puzzle(History::undo),
            Intent::RedoEdit => self.change_puzzle(History::redo),
            Intent::Stop => self.stop(),
            Intent::Resume => self.resume(),
            Intent::Answer(answer, status) => self.receive(answer, status),
        }
    }

    fn pick(&mut self, puzzle: Puzzle) {
        if puzzle != **self.puzzle() {
            self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
            self.visits += 1;
        }
        self.recipe = None;
    }

    fn enter(&mut self, mode: Mode) {
        if self.offers(mode) {
            self.visits += u32::from(mode != self.mode);
            (self.mode, self.pointed) = (mode, None);
        }
    }

    fn learn(&mut self, learn: Learn) {
        let (puzzle, stage) = (self.puzzles.now(), self.lesson.work.stage);
        let setting =
            Setting { puzzle, list: &self.walkthrough.list, may_show: !self.restricted() };
        self.lesson.apply(setting, learn);
        if stage != self.lesson.work.stage {
            (self.visits, self.pointed) = (self.visits + 1, None);
        }
    }

    fn explain(&mut self) {
        self.enter(Mode::Solve);
        let tower = &self.puzzles.now().tower;
        if self.game.is_solved(tower) {
            let arrows = Arrows::of(tower, self.game.stack());
            self.walkthrough.restore(tower, Some(Choice::Map(arrows)), None);
            self.walkthrough.timeline.cue(Cue::Toggle);
        }
    }

    fn edit(&mut self, edit: &Edit) {
        let changed = match edit.apply(self.puzzle(), self.brush) {
            Ok(changed) => changed,
            Err(cause) => return self.refusal = Some(cause),
        };
        match *edit {
            Edit::Paint(block, _) => self.edited = block,
            Edit::AddBlock => self.edited = changed.tower.height() - 1,
            Edit::AddColour => self.brush = changed.colours.len() - 1,
            _ => {}
        }
        self.change_puzzle(|puzzles| puzzles.push(Rc::new(changed)));
    }

    /// Changes the puzzle, and drops whatever was true only of the old one.
    fn change_puzzle(&mut self, change: impl FnOnce(&mut History<Rc<Puzzle>>)) {
        let old = self.puzzle().clone();
        change(&mut self.puzzles);
        let new = self.puzzle().clone();
        (self.text, self.twin) = (text::write(&new), library::twin(&new));
        self.brush = self.brush.min(new.colours.len() - 1);
        if new.tower != old.tower {
            self.arrangements = new.tower.arrangements().to_string();
            let resumed = self.parked.take_if(|it| it.0.tower == new.tower).map(|it| it.1);
            let left = std::mem::replace(
                &mut self.game,
                resumed.unwrap_or_else(|| Game::new(&new.tower, None, 0)),
            );
            if left.moves() > 0 {
                self.parked = Some((old, left));
            }
            self.lesson = Lesson::new(&new.tower, Work::default());
            (self.challenge, self.assignment) = (false, None);
            self.edited = self.edited.min(new.tower.height() - 1);
            (self.walkthrough, self.figures, self.pointed) = (Walkthrough::new(), None, None);
            (self.counting, self.stopped) = (Status::Working, false);
        }
    }
}
