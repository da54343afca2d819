//! Everything that someone is doing with a tower, and the one function that changes it.

mod activity;
mod link;
mod requests;
mod status;

use std::rc::Rc;

use tantalizer::tower::{Arrows, Recipe, Tower};
use tantalizer_api::Status;
use tantalizer_api::tower::Figures;
use tantalizer_notation::link::{Assignment, Mode};
use tantalizer_notation::tower::link::{Choice, TowerLink};
use tantalizer_notation::tower::work::{Stage, Work};
use tantalizer_notation::tower::{Puzzle, library, text};

use super::lesson::Setting;
use super::{Browse, Edit, Game, Learn, Lesson, Play, Walkthrough};
use crate::census::{self, Census};
use crate::stance::Parked;
use crate::{Cue, History, Stance};

/// Something that happens to a [`Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Takes up another puzzle, in Edit.
    Paint(Box<Puzzle>),
    /// Takes up another puzzle, in Play.
    Try(Box<Puzzle>),
    /// Asks for a new puzzle.
    Generate(Recipe),
    /// Goes from Play to Solve, to see why the player's tower works or why none can.
    Explain,
    /// Goes to the proof that there is no solution.
    Prove,
    /// Chooses between the 3D and the stereographic view.
    Stereographic(bool),
    /// A move in Play.
    Play(Play),
    /// A choice in Solve.
    Browse(Browse),
    /// A step in Learn.
    Learn(Learn),
    /// A change in the lesson's census.
    Census(census::Change),
    /// A change in Edit.
    Edit(Edit),
    /// Picks the colour to paint with.
    Brush(usize),
    /// Calls off the work that is under way, and keeps what it has found.
    Stop,
    /// Starts that work again.
    Resume,
}

/// The state of the app while it shows a tower.
#[derive(Clone, Debug)]
pub struct Session {
    /// The puzzle, and those before it.
    pub puzzles: History<Rc<Puzzle>>,
    /// The mode, and the like.
    pub stance: Stance,
    /// Whether the blocks show in stereographic projection.
    pub stereographic: bool,
    /// The Play mode.
    pub game: Game,
    /// The Solve mode.
    pub walkthrough: Walkthrough,
    /// The Learn mode.
    pub lesson: Lesson,
    /// It is made when it is first shown, and outlasts the puzzle.
    census: Option<Rc<Census>>,
    /// Whose homework this is.
    pub assignment: Option<Assignment>,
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
    parked: Parked<Tower, (Game, Work)>,
    recipe: Option<Recipe>,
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
            stance: Stance::default(),
            stereographic: false,
            game: Game::new(&puzzle.tower, None, 0),
            walkthrough: Walkthrough::new(),
            lesson: Lesson::new(&puzzle.tower, Work::default()),
            census: None,
            assignment: None,
            brush: 0,
            edited: 0,
            figures: None,
            counting: Status::Working,
            stopped: false,
            twin: None,
            parked: Parked::new(),
            recipe: None,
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

    /// The game whose blocks are on show: the lesson's in Learn, and else the player's.
    pub fn game_on_show(&self) -> &Game {
        if self.stance.mode == Mode::Learn { &self.lesson.game } else { &self.game }
    }

    /// The census, while it is on show.
    pub fn census(&self) -> Option<&Rc<Census>> {
        let shown = (self.stance.mode, self.lesson.work.stage) == (Mode::Learn, Stage::Census);
        self.census.as_ref().filter(|_| shown)
    }

    /// The census, if the lesson is there.
    fn take_up_census(&mut self) -> Option<&mut Census> {
        let is_there = self.lesson.work.stage == Stage::Census;
        is_there.then(|| Rc::make_mut(self.census.get_or_insert_default()))
    }

    /// Responds to an intent.
    pub fn apply(&mut self, intent: Intent) {
        let puzzle = self.puzzle().clone();
        match intent {
            Intent::Paint(picked) => {
                self.pick(*picked);
                self.stance.enter(Mode::Edit);
            }
            Intent::Try(picked) => {
                self.pick(*picked);
                self.stance.enter(Mode::Play);
            }
            Intent::Generate(recipe) => self.recipe = Some(recipe),
            Intent::Explain => self.explain(),
            Intent::Prove => {
                self.stance.enter(Mode::Learn);
                self.learn(Learn::Impossible);
            }
            Intent::Stereographic(on) => self.stereographic = on,
            Intent::Play(Play::Hint) if self.stance.challenge => {}
            Intent::Play(play) if self.stance.mode == Mode::Learn => self.learn(Learn::Play(play)),
            Intent::Learn(learn) => self.learn(learn),
            Intent::Play(play) => self.game.apply(&puzzle.tower, play),
            Intent::Browse(browse) => {
                self.stance.visit_if(matches!(browse, Browse::Row(_) | Browse::Solution(_)));
                if matches!(browse, Browse::More | Browse::WhyNot(true)) {
                    self.resume();
                }
                self.walkthrough.apply(&puzzle.tower, browse);
            }
            Intent::Census(change) => {
                if let Some(census) = self.take_up_census() {
                    census.apply(change);
                }
            }
            Intent::Edit(edit) => self.edit(&edit),
            Intent::Brush(colour) => self.brush = colour.min(puzzle.colours.len() - 1),
            Intent::Stop => self.stop(),
            Intent::Resume => self.resume(),
        }
    }

    fn pick(&mut self, puzzle: Puzzle) {
        if puzzle != **self.puzzle() {
            self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
            self.stance.visit_if(true);
        }
        self.recipe = None;
    }

    fn learn(&mut self, learn: Learn) {
        let (puzzle, stage) = (self.puzzles.now(), self.lesson.work.stage);
        let setting =
            Setting { puzzle, list: &self.walkthrough.list, may_show: !self.stance.challenge };
        self.lesson.apply(setting, learn);
        if stage != self.lesson.work.stage {
            self.stance.visit_if(true);
            self.stance.pointed = None;
            self.take_up_census();
        }
    }

    fn explain(&mut self) {
        self.stance.enter(Mode::Solve);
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
            Err(cause) => return self.stance.refusal = Some(cause),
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
            let untouched = Lesson::new(&old.tower, Work::default()).work;
            let begun = (self.game.is_begun() || self.lesson.work != untouched)
                .then(|| (old.tower.clone(), (self.game.clone(), self.lesson.work.clone())));
            let resumed = self.parked.exchange(begun, &new.tower);
            let (game, work) =
                resumed.unwrap_or_else(|| (Game::new(&new.tower, None, 0), Work::default()));
            (self.game, self.lesson) = (game, Lesson::new(&new.tower, work));
            self.stance.leave_puzzle();
            self.edited = self.edited.min(new.tower.height() - 1);
            (self.walkthrough, self.figures, self.assignment) = (Walkthrough::new(), None, None);
            (self.counting, self.stopped) = (Status::Working, false);
        }
    }
}
