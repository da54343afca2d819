//! The Play mode: building the cube by hand.

mod caption;
mod hint;
mod moves;

use tantalizer::happy::{Face, Placement};
use tantalizer_notation::happy::{Position, Puzzle};

use crate::{Advice as _, Animation, Command, Review, Rules};
use hint::{Advice, advise};
pub use moves::Play;

const GLIDE_SECONDS: f32 = 0.3;

/// The family of Happy Cubes.
#[derive(Clone, Copy, Debug)]
pub struct HappyCubes;

/// A game in progress.
pub type Game = crate::Game<HappyCubes>;

/// What the player has in hand, and what is moving.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    /// The piece in hand.
    pub hand: Option<usize>,
    /// The face that the keyboard is on, once it has been used.
    pub cursor: Option<Face>,
    /// The position that the pieces are gliding from.
    pub glide_from: Position,
    /// How far they have come.
    pub glide: Animation,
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
        puzzle.set().is_ok_and(|set| game.position().assembly().is_solved(&set))
    }

    fn play(game: &mut Game, puzzle: &Puzzle, play: Play) {
        if puzzle.set().is_ok() {
            game.apply(play);
        }
    }

    fn follow_advice(game: &mut Game, _: &Puzzle, _: Advice) {
        if let Some((face, placement)) = game.hinted() {
            game.put(face, placement);
            game.controls.hand = None;
        }
    }

    fn review_advice(
        puzzle: &Puzzle,
        advice: Advice,
        level: u8,
        [_, now]: [&Position; 2],
    ) -> Review<Advice> {
        let renew = |set| advice.renewed(level == Advice::LEVELS, &set, now.assembly());
        puzzle.set().ok().and_then(renew).map_or(Review::Ended, Review::Stands)
    }

    fn advise(game: &mut Game, puzzle: &Puzzle) {
        if let Ok(set) = puzzle.set() {
            game.hints.consult(|_| Some(advise(&set, game.history.now().position.assembly())));
        }
    }

    fn before_command(controls: &mut Controls, command: Command) {
        controls.hand.take_if(|_| command == Command::Reset);
    }

    fn after_change(game: &mut Game, puzzle: &Puzzle, before: &Position) {
        game.controls.glide_from = *before;
        game.controls.glide = Animation::lasting(GLIDE_SECONDS);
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
        controls.glide.progress().is_some()
    }

    fn animate(controls: &mut Controls, seconds: f32, reduced_motion: bool) {
        controls.glide.tick(seconds, reduced_motion);
    }
}

impl Game {
    /// The move that the strongest hint shows: a piece, and its face unless it must come off.
    pub fn hinted(&self) -> Option<(Option<Face>, Placement)> {
        match *self.hints.strongest()? {
            Advice::Place { face, placement } => Some((Some(face), placement)),
            Advice::Remove { placement, .. } => Some((None, placement)),
            Advice::Impossible => None,
        }
    }
}
