//! What a count finds out about a riddle.

use tantalizer_api::Count;
use tantalizer_api::digit::Counts;

use crate::count::bound;
use crate::{Text, text};

/// A heading, such as "At least 1,200 solutions".
pub fn solutions(count: &Count) -> Text {
    text!(digit_solutions, bound = bound(count), count = Text::count(&count.digits))
}

/// What is known of the asked number, in a sentence. It is empty if none is asked for, or no cube fits.
pub fn answers(counts: &Counts) -> Text {
    const SHOWN: usize = 4;
    let values = Text::commas(counts.first_answers.iter().copied().take(SHOWN));
    let (bound, count) = (bound(&counts.solutions), Text::count(counts.answers));
    match counts.answers {
        0 => Text::default(),
        1 => text!(digit_one_answer, bound, value = values),
        2..=SHOWN => text!(digit_several_answers, bound, count, values),
        _ => text!(digit_many_answers, bound, count, values),
    }
}
