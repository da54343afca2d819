//! The aim of Play, in words.

use tantalizer::tower::Fault;
use tantalizer_notation::tower::Puzzle;
use tantalizer_words::{Text, text};

use super::{Game, Towers};
use crate::Goal;

impl Goal for Towers {
    fn headline() -> Text {
        text!(goal_tower)
    }

    fn progress(game: &Game, puzzle: &Puzzle) -> Text {
        let (faults, sides) = (puzzle.tower.faults(game.position()), puzzle.tower.solid().sides());
        let repeats = |side: &usize| {
            faults.iter().any(|it| matches!(it, Fault::Repeat { side: at, .. } if at == side))
        };
        text!(goal_tower_progress, done = sides - (0..sides).filter(repeats).count(), sides)
    }

    fn achievement(_: &Game, puzzle: &Puzzle) -> Text {
        text!(goal_tower_reached, arrangements = Text::rounded_count(puzzle.tower.arrangements()))
    }
}
