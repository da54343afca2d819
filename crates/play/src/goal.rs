//! What Play says of a family's aim, above the puzzle and on the result card.

use tantalizer_words::Text;

use crate::{Game, Rules};

/// None of it may give an answer away before the game is won.
pub trait Goal: Rules {
    /// What the player is to do, as a headline.
    fn headline() -> Text;
    /// How far they have got, such as "3 of 4 sides done".
    fn progress(game: &Game<Self>, puzzle: &Self::Puzzle) -> Text;
    /// What they have done, once they have won.
    fn achievement(game: &Game<Self>, puzzle: &Self::Puzzle) -> Text;
}
