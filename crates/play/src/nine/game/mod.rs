//! The Play mode: building the cube by hand.

mod caption;
mod hint;
mod moves;

use tantalizer::nine::Board;
use tantalizer_notation::nine::Puzzle;

use crate::{Advice as _, Review, Rules, Spot};
use hint::{Advice, advise};
pub use moves::Play;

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
    /// The cells picked for its first cubes.
    picked: Vec<usize>,
    /// How often it has been turned since the last was picked.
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
        puzzle.set().is_ok_and(|set| game.position().is_solved(&set))
    }

    fn play(game: &mut Game, puzzle: &Puzzle, play: Play) {
        if let Ok(set) = puzzle.set() {
            game.apply(&set, play);
        }
    }

    fn follow_advice(game: &mut Game, puzzle: &Puzzle, advice: Advice) {
        match (advice, puzzle.set()) {
            (Advice::Place { piece, cells }, Ok(set)) => game.put(&set, piece, &cells),
            (Advice::Remove { piece, .. }, Ok(set)) => game.put(&set, piece, &[]),
            _ => {}
        }
    }

    fn review_advice(_: &Puzzle, advice: Advice, level: u8, boards: [&Board; 2]) -> Review<Advice> {
        advice.review(level == Advice::LEVELS, boards)
    }

    fn after_change(game: &mut Game, _: &Puzzle, _: &Board) {
        game.hold(game.hand.filter(|&piece| game.position().cells(piece).is_empty()));
    }
}

impl Game {
    /// What the strongest hint points at.
    pub fn hinted(&self) -> Vec<Spot> {
        match self.hints.strongest() {
            Some(Advice::Place { piece, cells }) => {
                cells.iter().map(|&it| Spot::Cell(it)).chain([Spot::Block(*piece)]).collect()
            }
            Some(Advice::Remove { piece, .. }) => vec![Spot::Block(*piece)],
            _ => Vec::new(),
        }
    }

    /// Answers any hint that has been waiting for the solutions.
    pub(super) fn consult(&mut self, solutions: &[Board]) {
        let (board, tells_move) = (&self.history.now().position, self.hints.strongest().is_some());
        self.hints.consult(|earlier| match earlier {
            Some(advice) => advice.renewed(tells_move, board, solutions),
            None => Some(advise(board, solutions)),
        });
    }
}
