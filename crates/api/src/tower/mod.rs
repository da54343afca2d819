//! Requests about towers. A puzzle travels as its text.

mod map_list;
mod obstacle;
mod proof;
mod wire;
mod words;
mod work;

use serde::{Deserialize, Serialize};

pub use map_list::{MapList, Mark, PAGE, Row};
pub use obstacle::Obstacle;
pub use proof::{Case, Proof};
pub use wire::{Figure, Figures, Order, Position};
pub use words::{explain, grouped, numbered};

/// Something to work out about a tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Its counts.
    Count {
        /// The puzzle.
        text: String,
    },
    /// Its maps with their verdicts, or why it has no solution.
    Maps {
        /// The puzzle.
        text: String,
        /// How many pages of [`PAGE`] rows to list.
        pages: usize,
    },
    /// The solution nearest to a position.
    Nearest {
        /// The puzzle.
        text: String,
        /// Where the player is.
        from: Position,
        /// The solution that earlier hints aimed at.
        favourite: Option<Position>,
    },
    /// A proof that it has no solution.
    Proof {
        /// The puzzle.
        text: String,
    },
    /// Cubes that cannot be stacked together. Other solids are refused.
    Obstacle {
        /// The puzzle.
        text: String,
    },
    /// A new puzzle.
    Generate(Order),
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The counts so far.
    Count(Figures),
    /// The rows so far.
    Maps(MapList),
    /// The nearest solution so far. When the work is done, `None` means that there is none.
    Nearest(Option<Position>),
    /// The proof, once the work is done.
    Proof(Proof),
    /// The best obstacle so far. When the work is done, `None` means that the tower stacks.
    Obstacle(Option<Obstacle>),
    /// The new puzzle's text.
    Generate(String),
}
