//! The aim of Play, in words.

use tantalizer::happy::Face;
use tantalizer_notation::happy::Puzzle;
use tantalizer_words::{Text, text};

use super::{Game, HappyCubes};
use crate::Goal;

impl Goal for HappyCubes {
    fn headline() -> Text {
        text!(goal_happy)
    }

    fn progress(game: &Game, _: &Puzzle) -> Text {
        let placed = game.position().assembly().placed().count();
        text!(goal_pieces_progress, placed, pieces = Face::ALL.len())
    }

    fn achievement(_: &Game, _: &Puzzle) -> Text {
        text!(goal_happy_reached)
    }
}
