//! The aim of Play, in words.

use tantalizer_notation::digit::Puzzle;
use tantalizer_words::{Text, text};

use super::{DigitRiddles, Game, ScriptRun};
use crate::Goal;

impl Goal for DigitRiddles {
    fn headline() -> Text {
        text!(goal_digit)
    }

    fn progress(game: &Game, _: &Puzzle) -> Text {
        text!(goal_digit_progress, written = game.position().iter().flatten().count())
    }

    fn achievement(game: &Game, puzzle: &Puzzle) -> Text {
        let answer = ScriptRun::new(&puzzle.riddle, *game.position(), None).answer(&puzzle.riddle);
        answer.map_or(text!(goal_digit_reached), |answer| text!(goal_digit_answer, answer))
    }
}
