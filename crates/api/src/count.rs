//! A count that may be too large for a machine's numbers, and may still be growing.

use std::fmt;

use serde::{Deserialize, Serialize};
use tantalizer::Tally;

/// A count in decimal, since it can outgrow any machine number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// Its digits.
    pub digits: String,
    /// False while it is only a lower bound.
    pub exact: bool,
}

impl Count {
    /// A finished count.
    pub fn exactly(number: impl fmt::Display) -> Self {
        Self { digits: number.to_string(), exact: true }
    }

    /// Whether nothing has been counted.
    pub fn is_zero(&self) -> bool {
        self.digits == "0"
    }
}

impl From<&Tally> for Count {
    fn from(tally: &Tally) -> Self {
        Self { digits: tally.value.to_string(), exact: tally.exact }
    }
}
