//! Building the cube by hand. One piece at a time is in hand, wherever it lies: it is the one that
//! is turned, flipped and moved.

mod caption;
mod hint;

use tantalizer::happy::{Face, PIECES, Placement, Pose, Set};
use tantalizer_notation::happy::{Position, Puzzle, net_place};

use crate::{Animation, Command, Rules, Spot};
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
}

/// The family of Happy Cubes.
#[derive(Clone, Copy, Debug)]
pub struct HappyCubes;

/// A game in progress.
pub type Game = crate::Game<HappyCubes>;

/// What the player has in hand, and what is on its way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    /// The piece in hand.
    pub hand: Option<usize>,
    /// The face that the keyboard is on, once it has been used.
    pub cursor: Option<Face>,
    /// The position that the pieces are gliding from, and how far they have come.
    pub glide: (Position, Animation),
}

impl Rules for HappyCubes {
    type Puzzle = Puzzle;
    type Position = Position;
    type Controls = Controls;
    type Play = Play;
    type Advice = Advice;

    fn start(_: &Puzzle) -> Position {
        Position::default()
    }

    fn controls(_: &Puzzle, _: &Position) -> Controls {
        Controls::default()
    }

    fn is_solved(game: &Game, puzzle: &Puzzle) -> bool {
        Set::new(puzzle.pieces).is_ok_and(|set| game.position().assembly().is_solved(&set))
    }

    fn play(game: &mut Game, puzzle: &Puzzle, play: Play) {
        if Set::new(puzzle.pieces).is_ok() {
            game.apply(play);
        }
    }

    fn follow_advice(game: &mut Game, _: &Puzzle, _: Advice) {
        if let Some((face, placement)) = game.hinted() {
            game.put(face, placement);
            game.controls.hand = None;
        }
    }

    fn advise(game: &mut Game, puzzle: &Puzzle) {
        if let Ok(set) = Set::new(puzzle.pieces) {
            game.hints.consult(|| advise(&set, game.history.now().position.assembly()));
        }
    }

    fn before_command(controls: &mut Controls, command: Command) {
        controls.hand.take_if(|_| command == Command::Reset);
    }

    fn after_change(game: &mut Game, puzzle: &Puzzle, before: &Position) {
        game.controls.glide = (*before, Animation::lasting(GLIDE_SECONDS));
        if Self::is_solved(game, puzzle) {
            game.controls.hand = None;
        }
    }

    /// Turning a piece in the tray is free.
    fn counts_as_move(before: &Position, after: &Position) -> bool {
        before.assembly() != after.assembly()
    }

    fn starts_clock(controls: &Controls) -> bool {
        controls.hand.is_some()
    }

    fn is_animating(controls: &Controls) -> bool {
        controls.glide.1.progress().is_some()
    }

    fn animate(controls: &mut Controls, seconds: f32, reduced_motion: bool) {
        controls.glide.1.tick(seconds, reduced_motion);
    }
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

    /// The move that the strongest hint shows: a piece, and its face unless it must come off.
    pub fn hinted(&self) -> Option<(Option<Face>, Placement)> {
        match *self.hints.strongest()? {
            Advice::Place(face, placement) => Some((Some(face), placement)),
            Advice::Remove(placement, _) => Some((None, placement)),
            Advice::Hopeless => None,
        }
    }

    fn apply(&mut self, play: Play) {
        match play {
            Play::Press(spot) => self.press(spot),
            Play::Drag(from, to) => {
                self.controls.hand = self.piece_at(from);
                self.send(to.and_then(face_at));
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
            Play::Remove => self.send(None),
        }
    }

    fn press(&mut self, spot: Spot) {
        let (face, piece) = (face_at(spot), self.piece_at(spot));
        self.controls.cursor = self.cursor.map(|cursor| face.unwrap_or(cursor));
        match self.held() {
            Some((from, _)) if piece == self.hand && from == face => self.turn(Pose::TURN),
            Some(_) if piece == self.hand || piece.is_none() => self.send(face),
            Some((None, _)) if face.is_some() => self.send(face),
            _ => self.controls.hand = piece,
        }
    }

    fn turn(&mut self, change: Pose) {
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
