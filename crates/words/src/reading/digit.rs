//! Why a text is not a digit riddle.

use tantalizer::digit::Riddle;
use tantalizer_notation::digit::text::Cause;

use crate::{Text, text};

impl From<&Cause> for Text {
    fn from(cause: &Cause) -> Self {
        let own = Self::verbatim;
        match cause {
            Cause::Shared(cause) => cause.into(),
            Cause::NotAStart { word } => text!(reading_digit_not_a_start, word = own(word)),
            Cause::NotATwist { word } => text!(reading_digit_not_a_twist, word = own(word)),
            Cause::NotAStep { word } => text!(reading_digit_not_a_step, word = own(word)),
            Cause::NotAProperty { word } => text!(reading_digit_not_a_property, word = own(word)),
            Cause::NotASetting { word, on, off } => {
                text!(reading_digit_not_a_setting, word = own(word), on = own(on), off = own(off))
            }
            Cause::NotAlone { keyword, word } => {
                text!(reading_digit_not_alone, keyword = own(keyword), word = own(word))
            }
            Cause::NoProperty => text!(reading_digit_no_property),
            Cause::NoNumber { property, least, most } => {
                text!(
                    reading_digit_no_number,
                    property = own(property),
                    least = *least,
                    most = *most
                )
            }
            Cause::NothingRead => text!(reading_digit_nothing_read),
            Cause::TooLong => text!(reading_digit_too_long, most = Riddle::MAX_STEPS),
            &Cause::Looks { found } => text!(reading_digit_looks, found, most = Riddle::MAX_DIGITS),
            Cause::TooManyProperties => {
                text!(reading_digit_too_many_properties, most = Riddle::MAX_PROPERTIES)
            }
            Cause::NoTwist => text!(reading_digit_no_twist),
            Cause::OtherRule => text!(reading_digit_other_rule),
        }
    }
}
