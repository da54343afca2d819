//! Everything that someone is doing with a nine-colour set, and the one function that changes it.

mod activity;

use std::rc::Rc;

use tantalizer::nine::{Board, COLOURS, Pieces, Set, Shape};
use tantalizer_api::nine::{Answer, Table, board_of};
use tantalizer_notation::link::{Mode, View};
use tantalizer_notation::nine::link::NineLink;
use tantalizer_notation::nine::{Puzzle, text};

use super::{Browse, Edit, Gallery, Game, Learn, Lesson, Play, Sorting};
use crate::stance::Parked;
use crate::{History, Sentence, Stance};

/// Something that happens to a [`Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A move in Play.
    Play(Play),
    /// A choice in Solve.
    Browse(Browse),
    /// A step in Learn.
    Learn(Learn),
    /// A change in Edit.
    Edit(Edit),
    /// Picks the colour to paint with.
    Brush(usize),
    /// Asks for a new set, from a seed.
    Generate(u64),
    /// Rearranges the table.
    Sort(Sorting),
    /// Opens a row of the table, from 0, in Play.
    OpenClass(usize),
    /// Goes from Play to Solve, to see the player's solution among the others.
    Explain,
}

/// The state of the app while it shows a nine-colour set.
#[derive(Clone, Debug)]
pub struct Session {
    /// The set, and those before it.
    pub puzzles: History<Rc<Puzzle>>,
    /// The mode, and the like.
    pub stance: Stance,
    /// The Play mode.
    pub game: Game,
    /// The Solve mode.
    pub gallery: Gallery,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The colour that Edit paints with.
    pub brush: usize,
    /// Farhi's table, once it has arrived.
    pub table: Option<Rc<Table>>,
    /// The counts on the way to it, once they have arrived.
    pub funnel: Option<Vec<String>>,
    /// The table's order.
    pub sorting: Sorting,
    parked: Parked<Pieces, Game>,
    class: Option<usize>,
    seed: Option<u64>,
}

impl Session {
    /// Starts where a link leads.
    pub fn new(link: NineLink) -> Self {
        let mut session = Self {
            puzzles: History::new(Rc::new(link.puzzle.clone())),
            stance: Stance::default(),
            game: Game::new(Board::default(), 0),
            gallery: Gallery::default(),
            lesson: Lesson::default(),
            brush: 0,
            table: None,
            funnel: None,
            sorting: Sorting::default(),
            parked: Parked::new(),
            class: None,
            seed: None,
        };
        session.open(link);
        session
    }

    /// The set as it is being worked on.
    pub fn puzzle(&self) -> &Rc<Puzzle> {
        self.puzzles.now()
    }

    /// The set, if it keeps the rules.
    pub fn set(&self) -> Option<Set> {
        Set::new(self.puzzle().pieces).ok()
    }

    /// How things stand in the present mode, in a sentence.
    pub fn caption(&self) -> Sentence {
        let puzzle = self.puzzle();
        match (self.stance.mode, puzzle.set(), self.stance.complaint()) {
            (_, _, Some(complaint)) => complaint,
            (Mode::Learn, ..) => self.lesson.caption(puzzle.pieces.shape, self.funnel.as_deref()),
            (_, Err(broken), _) => Sentence::headed("Not a set yet. ").say(broken),
            (Mode::Play, Ok(set), _) => self.game.caption(puzzle, &set),
            (Mode::Solve, ..) => self.gallery.caption(puzzle),
            (Mode::Edit, ..) => Sentence::headed("This set keeps the rules.")
                .say(" Pick a colour, then a cube to paint."),
        }
    }

    fn apply(&mut self, intent: Intent) {
        let (puzzle, set) = (self.puzzle().clone(), self.set());
        match (intent, set) {
            (Intent::Play(Play::Hint), _) if self.stance.challenge => {}
            (Intent::Play(play), Some(set)) => self.game.apply(&set, play),
            (Intent::Browse(browse), Some(set)) => {
                self.stance.visit_if(matches!(browse, Browse::Row(_) | Browse::Transform(_)));
                self.gallery.apply(&puzzle, &set, browse);
            }
            (Intent::Explain, Some(set))
                if self.game.board().is_solved(&set) && !self.stance.challenge =>
            {
                self.stance.enter(Mode::Solve);
                self.gallery.show(Some(self.game.board().clone()), None);
                self.gallery.refresh(&puzzle, &set);
            }
            (Intent::Learn(learn), _) => self.lesson.apply(puzzle.pieces.shape, learn),
            (Intent::Edit(edit), _) => match edit.apply(&puzzle, self.brush) {
                Ok(changed) => self.change_puzzle(|puzzles| puzzles.push(Rc::new(changed))),
                Err(cause) => self.stance.refusal = Some(cause),
            },
            (Intent::Brush(colour), _) => self.brush = colour.min(COLOURS - 1),
            (Intent::Generate(seed), _) => self.seed = Some(seed),
            (Intent::Sort(sorting), _) => self.sorting = sorting,
            (Intent::OpenClass(row), _) => self.open_class(row, puzzle.pieces.shape),
            (Intent::Play(_) | Intent::Browse(_) | Intent::Explain, _) => {}
        }
    }

    /// An earlier link, brought up to date if it is to this same set.
    fn with_work_kept(&self, mut link: NineLink) -> NineLink {
        if link.puzzle.pieces == self.puzzle().pieces && self.game.is_begun() {
            (link.position, link.view.moves) = (self.game.board().clone(), self.game.moves());
        }
        link
    }

    fn open(&mut self, link: NineLink) {
        let NineLink { puzzle, view, position, solution, exploded } = link;
        let View { mode, challenge, moves, step, page } = view;
        let lesson = Lesson::at(puzzle.pieces.shape, page);
        self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        (self.lesson, self.seed) = (lesson, None);
        self.stance.open(mode, challenge);
        if (&position, moves) != (self.game.board(), self.game.moves()) {
            self.game = Game::new(position, moves);
        }
        if let (Mode::Solve, Some(set)) = (self.stance.mode, self.set()) {
            (self.gallery.exploded, self.gallery.spread) = (exploded, exploded.into());
            self.gallery.show(solution, step);
            self.gallery.refresh(self.puzzles.now(), &set);
        }
    }

    fn open_class(&mut self, row: usize, shape: Shape) {
        let name = self.table.as_ref().and_then(|table| table.rows.get(row));
        if let Some(set) = name.and_then(|it| Set::from_name(&it.name, shape).ok()) {
            self.pick(Puzzle::numbered(format!("Class {}", row + 1), &set));
            self.stance.enter(Mode::Play);
        }
    }

    fn pick(&mut self, puzzle: Puzzle) {
        self.stance.visit_if(puzzle != **self.puzzle());
        self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        self.seed = None;
        if self.set().is_none() {
            self.stance.mode = Mode::Edit;
        }
    }

    /// Changes the set, and drops whatever was true only of the old one.
    fn change_puzzle(&mut self, change: impl FnOnce(&mut History<Rc<Puzzle>>)) {
        let old = self.puzzle().clone();
        change(&mut self.puzzles);
        if old.pieces != self.puzzle().pieces {
            let begun = self.game.is_begun().then(|| (old.pieces, self.game.clone()));
            let resumed = self.parked.exchange(begun, &self.puzzles.now().pieces);
            self.game = resumed.unwrap_or(Game::new(Board::default(), 0));
        }
        if (old.pieces, &old.colours) != (self.puzzle().pieces, &self.puzzle().colours) {
            self.gallery = Gallery::default();
            self.class = None;
            self.stance.leave_puzzle();
            self.lesson = Lesson::at(self.puzzle().pieces.shape, [self.lesson.place[0], 0]);
        }
    }

    fn receive(&mut self, answer: Answer) {
        match (answer, self.set()) {
            (Answer::Solutions(class, solutions), Some(set)) => {
                self.class = Some(class);
                self.gallery.solutions =
                    Some(Rc::new(solutions.iter().filter_map(|it| board_of(&set, it)).collect()));
                self.gallery.refresh(self.puzzles.now(), &set);
            }
            (Answer::Solutions(..), None) => {}
            (Answer::Table(table), _) => self.table = Some(Rc::new(table)),
            (Answer::Funnel(counts), _) => self.funnel = Some(counts),
            (Answer::Generate(text), _) => match text::read(&text) {
                Ok(reading) => self.pick(reading.puzzle),
                Err(_) => self.seed = None,
            },
        }
    }
}
