//! Building the cube by hand. One piece at a time is in hand, wherever it lies: it is the one that
//! is turned, flipped and moved.

mod caption;
mod hint;

use tantalizer::happy::{Face, PIECES, Placement, Pose, Set};
use tantalizer_notation::happy::{Position, net_place};

use crate::hints::Hints;
use crate::{Animation, History, Spot};
pub use caption::clock;
use hint::{Advice, advise};

const GLIDE_SECONDS: f32 = 0.3;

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
    /// Takes back a move.
    Undo,
    /// Makes it again.
    Redo,
    /// Empties the cube, and sets the timer back.
    Reset,
    /// Asks for a stronger hint or, after the strongest, follows it.
    Hint,
    /// Lets a second pass on the timer.
    Second,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct State {
    pub position: Position,
    pub moves: usize,
    /// What the timer showed when this position was made.
    pub seconds: usize,
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    history: History<State>,
    /// The piece in hand.
    pub hand: Option<usize>,
    /// The face that the keyboard is on, once it has been used.
    pub cursor: Option<Face>,
    /// What the timer shows. It runs from the first piece taken until the cube is whole.
    pub seconds: usize,
    /// The position that the pieces are gliding from, and how far they have come.
    pub glide: (Position, Animation),
    /// The celebration.
    pub cheer: Animation,
    hints: Hints<Advice>,
}

impl Game {
    pub(super) fn new(state: State) -> Self {
        Self {
            history: History::new(state),
            hand: None,
            cursor: None,
            seconds: state.seconds,
            glide: Default::default(),
            cheer: Animation::default(),
            hints: Hints::default(),
        }
    }

    pub(super) fn state(&self) -> State {
        *self.history.now()
    }

    /// Where the pieces are.
    pub fn position(&self) -> Position {
        self.state().position
    }

    /// The changes made to the cube since the last reset.
    pub fn moves(&self) -> usize {
        self.state().moves
    }

    /// Whether there is a move to undo, and one to redo.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        self.history.can_undo_and_redo()
    }

    /// Whether there is anything in it to lose.
    pub(crate) fn is_begun(&self) -> bool {
        self.moves() > 0 || self.can_undo_and_redo() != (false, false)
    }

    /// Whether the cube is whole.
    pub fn is_solved(&self, set: &Set) -> bool {
        self.position().assembly().is_solved(set)
    }

    /// Whether the timer is running.
    pub fn is_timed(&self, set: &Set) -> bool {
        (self.hand.is_some() || self.moves() > 0) && !self.is_solved(set)
    }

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

    /// The label for the hint button, which says what it will do.
    pub fn hint_label(&self) -> &'static str {
        self.hints.label(|advice| *advice != Advice::Hopeless)
    }

    /// The move that the strongest hint shows: a piece, and its face unless it must come off.
    pub fn hinted(&self) -> Option<(Option<Face>, Placement)> {
        match *self.hints.strongest()? {
            Advice::Place(face, placement) => Some((Some(face), placement)),
            Advice::Remove(placement, _) => Some((None, placement)),
            Advice::Hopeless => None,
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.glide.1.progress().or(self.cheer.progress()).is_some()
    }

    pub(super) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        self.glide.1.tick(seconds, reduced_motion);
        self.cheer.tick(seconds, reduced_motion);
    }

    pub(super) fn apply(&mut self, set: &Set, play: Play) {
        let before = self.position();
        match play {
            Play::Press(spot) => self.press(spot),
            Play::Drag(from, to) => {
                self.hand = self.piece_at(from);
                self.send(to.and_then(face_at));
            }
            Play::Hold(piece) => self.hand = piece.filter(|&piece| piece < PIECES),
            Play::Cursor(across, down) => {
                self.cursor = Some(self.cursor.map_or(Face::Front, |it| moved(it, across, down)));
            }
            Play::PressAtCursor => {
                let face = *self.cursor.get_or_insert(Face::Front);
                self.press(Spot::Cell(face as usize));
            }
            Play::Change(change) => self.change(change),
            Play::Remove => self.send(None),
            Play::Undo => self.history.undo(),
            Play::Redo => self.history.redo(),
            Play::Reset => {
                self.history.push(State::default());
                (self.hand, self.seconds) = (None, 0);
            }
            Play::Hint => self.hint(set),
            Play::Second => self.seconds += usize::from(self.is_timed(set)),
        }
        // Undoing a reset brings the time back with the pieces.
        self.seconds = self.seconds.max(self.state().seconds);
        if before != self.position() {
            self.glide = (before, Animation::lasting(GLIDE_SECONDS));
        }
        if before.assembly() != self.position().assembly() {
            let solved = self.is_solved(set);
            (self.hints, self.cheer) = (Hints::default(), Animation::cheer_if(solved));
            self.hand = self.hand.filter(|_| !solved);
        }
    }

    fn press(&mut self, spot: Spot) {
        let (face, piece) = (face_at(spot), self.piece_at(spot));
        self.cursor = self.cursor.map(|cursor| face.unwrap_or(cursor));
        match self.held() {
            Some((from, _)) if piece == self.hand && from == face => self.change(Pose::TURN),
            Some(_) if piece == self.hand || piece.is_none() => self.send(face),
            Some((None, _)) if face.is_some() => self.send(face),
            _ => self.hand = piece,
        }
    }

    fn change(&mut self, change: Pose) {
        if let Some((face, placement)) = self.held() {
            self.put(face, placement.then(change));
        }
    }

    /// Moves the piece in hand to a face, or to the tray.
    fn send(&mut self, face: Option<Face>) {
        if let Some((_, placement)) = self.held() {
            self.put(face, placement);
        }
    }

    fn put(&mut self, face: Option<Face>, placement: Placement) {
        let (before, position) = (self.position(), self.position().with(face, placement));
        if position != before {
            let moves = self.moves() + usize::from(position.assembly() != before.assembly());
            self.history.push(State { position, moves, seconds: self.seconds });
        }
    }

    fn hint(&mut self, set: &Set) {
        if let Some((face, placement)) = self.hinted() {
            self.put(face, placement);
            self.hand = None;
        } else if !self.is_solved(set) {
            self.hints.ask();
            self.hints.consult(|| advise(set, self.history.now().position.assembly()));
        }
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
