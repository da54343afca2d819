//! Building the cube by hand. A piece is placed by picking the cell for each of its cubes in turn,
//! or by picking the first and turning the piece about it.

mod caption;

use tantalizer::nine::{Board, CELLS, PIECES, Set, coordinates};
use tantalizer_notation::nine::Puzzle;

use super::hint::{Advice, advise};
use crate::{Rules, Spot};

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Picks a piece, in the tray or in the cube, or a cell.
    Pick(Spot),
    /// Takes the next piece from the tray.
    NextPiece,
    /// Moves the keyboard's cursor across the three layers, and down them.
    Cursor(i8, i8),
    /// Picks the cell at the cursor.
    PickAtCursor,
    /// Turns the piece in hand about the cells already picked.
    Turn,
    /// Leaves it where it is shown.
    Place,
    /// Puts it back in the tray.
    PutBack,
}

/// The family of nine-colour sets.
#[derive(Clone, Copy, Debug)]
pub struct NineColours;

/// A game in progress.
pub type Game = crate::Game<NineColours>;

/// What the player has in hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    /// The piece in hand.
    pub hand: Option<usize>,
    /// The cells picked for its first cubes, and how often it has been turned since.
    picked: Vec<usize>,
    turns: usize,
    /// The cell that the keyboard is on, once it has been used.
    pub cursor: Option<usize>,
}

impl Rules for NineColours {
    type Puzzle = Puzzle;
    type Position = Board;
    type Controls = Controls;
    type Play = Play;
    type Advice = Advice;

    fn start(_: &Puzzle) -> Board {
        Board::default()
    }

    fn controls(_: &Puzzle, _: &Board) -> Controls {
        Controls::default()
    }

    fn is_solved(game: &Game, puzzle: &Puzzle) -> bool {
        Set::new(puzzle.pieces).is_ok_and(|set| game.position().is_solved(&set))
    }

    fn play(game: &mut Game, puzzle: &Puzzle, play: Play) {
        if let Ok(set) = Set::new(puzzle.pieces) {
            game.apply(&set, play);
        }
    }

    fn follow_advice(game: &mut Game, puzzle: &Puzzle, advice: Advice) {
        match (advice, Set::new(puzzle.pieces)) {
            (Advice::Place(piece, cells), Ok(set)) => game.put(&set, piece, &cells),
            (Advice::Remove(piece, _), Ok(set)) => game.put(&set, piece, &[]),
            _ => {}
        }
    }

    fn after_change(game: &mut Game, _: &Puzzle, _: &Board) {
        game.hold(game.hand.filter(|&piece| game.position().cells(piece).is_empty()));
    }
}

impl Game {
    /// The places for the piece in hand that start with the cells picked, each with whether it
    /// is legal: it adds no repeat, and takes no cell that another colour needs. Those come first.
    fn options(&self, set: &Set) -> Vec<(Vec<usize>, bool)> {
        let (Some(piece), shape) = (self.hand, set.pieces().shape) else { return Vec::new() };
        let (before, forced) = (self.position().repeats(set).len(), self.position().forced(set));
        let places = self
            .position()
            .places(shape, piece)
            .into_iter()
            .filter(|it| it.starts_with(&self.picked));
        let clean = |cells: &[usize]| {
            let mut colours = cells.iter().zip(set.pieces().piece(piece));
            let usurps = |(&cell, &colour): (&usize, &usize)| {
                forced.iter().any(|it| it.0 == cell && it.1 != colour)
            };
            !colours.any(usurps)
                && self
                    .position()
                    .with(shape, piece, cells)
                    .is_some_and(|it| it.repeats(set).len() == before)
        };
        let (legal, clashing): (Vec<_>, Vec<_>) =
            places.map(|it| (clean(&it), it)).partition(|it| it.0);
        legal.into_iter().chain(clashing).map(|(clean, cells)| (cells, clean)).collect()
    }

    /// The cells where the next cube of the piece in hand can go legally.
    pub fn offered(&self, set: &Set) -> Vec<usize> {
        self.options(set)
            .into_iter()
            .filter(|it| it.1)
            .filter_map(|it| it.0.get(self.picked.len()).copied())
            .collect()
    }

    /// The cells where the piece in hand is shown, once its first has been picked.
    pub fn ghost(&self, set: &Set) -> Option<Vec<usize>> {
        let mut options =
            Some(self.options(set)).filter(|it| !it.is_empty() && !self.picked.is_empty())?;
        Some(options.swap_remove(self.turns % options.len()).0)
    }

    /// How many cubes of the piece in hand have their cells.
    pub fn cubes_picked(&self) -> usize {
        self.picked.len()
    }

    /// What the strongest hint points at.
    pub fn hinted(&self) -> Vec<Spot> {
        match self.hints.strongest() {
            Some(Advice::Place(piece, cells)) => {
                cells.iter().map(|&it| Spot::Cell(it)).chain([Spot::Block(*piece)]).collect()
            }
            Some(Advice::Remove(piece, _)) => vec![Spot::Block(*piece)],
            _ => Vec::new(),
        }
    }

    pub(super) fn consult(&mut self, solutions: &[Board]) {
        self.hints.consult(|| advise(&self.history.now().position, solutions));
    }

    fn apply(&mut self, set: &Set, play: Play) {
        match play {
            Play::Pick(Spot::Block(piece) | Spot::Face(piece, _)) if piece < PIECES => {
                self.take(set, piece);
            }
            Play::Pick(Spot::Cell(cell)) if cell < CELLS => self.pick_cell(set, cell),
            Play::Pick(_) => {}
            Play::NextPiece => {
                let after = self.hand.map_or(0, |piece| piece + 1);
                self.hold(
                    (after..after + PIECES)
                        .map(|it| it % PIECES)
                        .find(|&it| self.position().cells(it).is_empty()),
                );
            }
            Play::Cursor(across, down) => {
                self.controls.cursor =
                    Some(self.cursor.map_or(0, |cell| moved(cell, across, down)));
            }
            Play::PickAtCursor => self.pick_cell(set, self.cursor.unwrap_or(0)),
            Play::Turn => self.controls.turns += 1,
            Play::Place => {
                if let Some((piece, cells)) = self.hand.zip(self.ghost(set)) {
                    self.put(set, piece, &cells);
                }
            }
            Play::PutBack => self.hold(None),
        }
    }

    fn hold(&mut self, piece: Option<usize>) {
        self.controls = Controls { hand: piece, cursor: self.cursor, ..Controls::default() };
    }

    fn take(&mut self, set: &Set, piece: usize) {
        self.put(set, piece, &[]);
        self.hold(Some(piece).filter(|_| self.hand != Some(piece)));
    }

    fn put(&mut self, set: &Set, piece: usize, cells: &[usize]) {
        if let Some(board) = self.position().with(set.pieces().shape, piece, cells) {
            self.make_move(board);
        }
    }

    fn pick_cell(&mut self, set: &Set, cell: usize) {
        self.controls.cursor = self.cursor.and(Some(cell));
        if let Some((piece, _)) = self.position().occupant(cell) {
            return self.take(set, piece);
        }
        let Some(piece) = self.hand else { return };
        self.controls.turns = 0;
        self.controls.picked.push(cell);
        match self.options(set).as_slice() {
            // A cell that does not follow on starts the piece afresh.
            [] if self.picked.len() > 1 => self.controls.picked = vec![cell],
            [(cells, _)] if self.picked.len() > 1 => self.put(set, piece, cells),
            _ => {}
        }
    }
}

/// Such as "top layer, row 1, column 3".
pub fn cell_name(cell: usize) -> String {
    let [x, y, z] = coordinates(cell);
    format!("{} layer, row {}, column {}", ["bottom", "middle", "top"][z], y + 1, x + 1)
}

/// The layers lie side by side, so moving across runs on into the next.
fn moved(cell: usize, across: i8, down: i8) -> usize {
    let [x, y, z] = coordinates(cell);
    let column = (3 * z + x + 9).saturating_add_signed(across.into()) % 9;
    column % 3 + 3 * ((y + 3).saturating_add_signed(down.into()) % 3) + 9 * (column / 3)
}
