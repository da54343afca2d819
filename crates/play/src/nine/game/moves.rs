//! What each press does. A piece is placed by picking the cell for each of its cubes in turn, or by
//! picking the first and turning the piece about it.

use tantalizer::nine::{CELLS, PIECES, Set, coordinates};

use super::{Controls, Game};
use crate::Spot;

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

/// A place where the piece in hand fits.
pub(super) struct Candidate {
    cells: Vec<usize>,
    /// Whether it adds no repeat, and takes no cell that another colour needs.
    pub is_legal: bool,
}

impl Game {
    /// The places for the piece in hand that start with the cells picked. The legal ones come first.
    pub(super) fn candidates(&self, set: &Set) -> Vec<Candidate> {
        let Some(piece) = self.hand else { return Vec::new() };
        let (board, shape) = (self.position(), set.pieces().shape);
        let (repeats, forced) = (board.repeats(set).len(), board.forced(set));
        let is_needed_by_another = |(&cell, &colour): (&usize, &usize)| {
            forced.iter().any(|&(at, needed)| at == cell && needed != colour)
        };
        let candidate = |cells: Vec<usize>| Candidate {
            is_legal: !cells.iter().zip(set.pieces().piece(piece)).any(is_needed_by_another)
                && board
                    .with(shape, piece, &cells)
                    .is_some_and(|it| it.repeats(set).len() == repeats),
            cells,
        };
        let places =
            board.places(shape, piece).into_iter().filter(|it| it.starts_with(&self.picked));
        let mut candidates: Vec<Candidate> = places.map(candidate).collect();
        tiny_sort::stable::sort_by_key(&mut candidates, |it| !it.is_legal);
        candidates
    }

    /// The cells where the next cube of the piece in hand can go legally.
    pub fn offered(&self, set: &Set) -> Vec<usize> {
        let legal = self.candidates(set).into_iter().filter(|it| it.is_legal);
        legal.filter_map(|it| it.cells.get(self.picked.len()).copied()).collect()
    }

    /// The cells where the piece in hand is shown, once its first has been picked.
    pub fn preview(&self, set: &Set) -> Option<Vec<usize>> {
        let mut candidates = self.candidates(set);
        let at = self.turns.checked_rem(candidates.len()).filter(|_| !self.picked.is_empty())?;
        Some(candidates.swap_remove(at).cells)
    }

    /// How many cubes of the piece in hand have their cells.
    pub fn cubes_picked(&self) -> usize {
        self.picked.len()
    }

    pub(super) fn apply(&mut self, set: &Set, play: Play) {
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
                if let Some((piece, cells)) = self.hand.zip(self.preview(set)) {
                    self.put(set, piece, &cells);
                }
            }
            Play::PutBack => self.hold(None),
        }
    }

    pub(super) fn hold(&mut self, piece: Option<usize>) {
        self.controls = Controls { hand: piece, cursor: self.cursor, ..Controls::default() };
    }

    fn take(&mut self, set: &Set, piece: usize) {
        self.put(set, piece, &[]);
        self.hold(Some(piece).filter(|_| self.hand != Some(piece)));
    }

    pub(super) fn put(&mut self, set: &Set, piece: usize, cells: &[usize]) {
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
        match self.candidates(set).as_slice() {
            // A cell that does not follow on starts the piece afresh.
            [] if self.picked.len() > 1 => self.controls.picked = vec![cell],
            [Candidate { cells, .. }] if self.picked.len() > 1 => self.put(set, piece, cells),
            _ => {}
        }
    }
}

/// The layers lie side by side, so moving across runs on into the next.
fn moved(cell: usize, across: i8, down: i8) -> usize {
    let [x, y, z] = coordinates(cell);
    let column = (3 * z + x + 9).saturating_add_signed(across.into()) % 9;
    column % 3 + 3 * ((y + 3).saturating_add_signed(down.into()) % 3) + 9 * (column / 3)
}
