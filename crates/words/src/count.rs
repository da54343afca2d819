//! The wording of counts, which may be lower bounds, and of times.

use tantalizer_api::Count;

use crate::{Text, text};

/// A keyword for a message to choose by: `exact` or `at_least`.
pub fn bound(count: &Count) -> Text {
    Text::verbatim(if count.exact { "exact" } else { "at_least" })
}

/// Such as "1 solution" or "at least 1.9 × 10⁵⁴ solutions".
pub fn solutions(count: &Count) -> Text {
    text!(count_solutions, bound = bound(count), count = Text::rounded_count(&count.digits))
}

/// A time as a clock shows it, such as "2:05".
pub fn clock(seconds: usize) -> Text {
    Text::verbatim(format_args!("{}:{:02}", seconds / 60, seconds % 60))
}
