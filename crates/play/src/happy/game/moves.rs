//! What each press does. One piece at a time is in hand, wherever it lies: it is the one that is
//! turned, flipped and moved.

use tantalizer::happy::{Face, PIECES, Placement, Pose};
use tantalizer_notation::happy::net_place;

use super::Game;
use crate::Spot;

/// Something that the player does. In a [`Spot`], a block is a piece's place in the tray, and a
/// cell is a face of the net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Takes a piece in hand, puts the one in hand here, or turns it if it is here already.
    Press(Spot),
    /// Drags the piece at one spot to another, or off the net.
    Drag(Spot, Option<Spot>),
    /// Takes a piece in hand.
    Hold(Option<usize>),
    /// Moves the keyboard's cursor across the net, and down it.
    Cursor(i8, i8),
    /// Presses the face at the cursor.
    PressAtCursor,
    /// Turns or flips the piece in hand.
    Change(Pose),
    /// Takes it off the cube.
    Remove,
}

impl Game {
    /// The piece in hand, with its face unless it is in the tray.
    pub fn held(&self) -> Option<(Option<Face>, Placement)> {
        self.position().pieces().nth(self.hand?)
    }

    /// The piece that is at a spot, or that belongs there.
    pub fn piece_at(&self, spot: Spot) -> Option<usize> {
        match spot {
            Spot::Cell(face) => Some(self.position().assembly().on(*Face::ALL.get(face)?)?.piece()),
            _ => spot.block().filter(|&piece| piece < PIECES),
        }
    }

    pub(super) fn apply(&mut self, play: Play) {
        match play {
            Play::Press(spot) => self.press(spot),
            Play::Drag(from, to) => {
                self.controls.hand = self.piece_at(from);
                self.move_held(to.and_then(face_at));
            }
            Play::Hold(piece) => self.controls.hand = piece.filter(|&piece| piece < PIECES),
            Play::Cursor(across, down) => {
                self.controls.cursor =
                    Some(self.cursor.map_or(Face::Front, |it| moved(it, across, down)));
            }
            Play::PressAtCursor => {
                let face = *self.controls.cursor.get_or_insert(Face::Front);
                self.press(Spot::Cell(face as usize));
            }
            Play::Change(change) => self.turn(change),
            Play::Remove => self.move_held(None),
        }
    }

    fn press(&mut self, spot: Spot) {
        let (face, piece) = (face_at(spot), self.piece_at(spot));
        self.controls.cursor = self.cursor.map(|cursor| face.unwrap_or(cursor));
        match self.held() {
            Some((from, _)) if piece == self.hand && from == face => self.turn(Pose::TURN),
            Some(_) if piece == self.hand || piece.is_none() => self.move_held(face),
            Some((None, _)) if face.is_some() => self.move_held(face),
            _ => self.controls.hand = piece,
        }
    }

    fn turn(&mut self, change: Pose) {
        if let Some((face, placement)) = self.held() {
            self.put(face, placement.then(change));
        }
    }

    /// Moves the piece in hand to a face, or to the tray.
    fn move_held(&mut self, face: Option<Face>) {
        if let Some((_, placement)) = self.held() {
            self.put(face, placement);
        }
    }

    pub(super) fn put(&mut self, face: Option<Face>, placement: Placement) {
        self.make_move(self.position().with(face, placement));
    }
}

fn face_at(spot: Spot) -> Option<Face> {
    if let Spot::Cell(face) = spot { Face::ALL.get(face).copied() } else { None }
}

/// Up and down lead to the top and the bottom from anywhere in the row, which wraps round.
fn moved(face: Face, across: i8, down: i8) -> Face {
    let [column, row] = net_place(face);
    let row = if across == 0 { row.saturating_add_signed(down.into()).min(2) } else { 1 };
    let column = if row == 1 { (column + 4).saturating_add_signed(across.into()) % 4 } else { 1 };
    Face::ALL.into_iter().find(|&it| net_place(it) == [column, row]).unwrap_or(face)
}
