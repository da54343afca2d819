//! The aim of Play, in words.

use tantalizer::nine::PIECES;
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::{Text, text};

use super::{Game, NineColours};
use crate::Goal;

impl Goal for NineColours {
    fn headline() -> Text {
        text!(goal_nine)
    }

    fn progress(game: &Game, _: &Puzzle) -> Text {
        let placed = (0..PIECES).filter(|&it| !game.position().cells(it).is_empty()).count();
        text!(goal_pieces_progress, placed, pieces = PIECES)
    }

    fn achievement(_: &Game, _: &Puzzle) -> Text {
        text!(goal_nine_reached)
    }
}
