//! What a reader assumed or skipped.

use serde::{Deserialize, Serialize};

/// One thing that was assumed or skipped in reading a puzzle. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// The title was too long.
    TitleCut,
    /// An order of faces was given for a puzzle that is no tower.
    OrderNotForFamily,
    /// Of several lines that ask for a number, the last counts.
    SeveralAsks,
    /// TRANSITION
    Prose(String),
}
