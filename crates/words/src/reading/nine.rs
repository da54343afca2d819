//! Why a text is not a nine-colour set.

use tantalizer_notation::nine::text::Cause;

use crate::{Text, text};

impl From<&Cause> for Text {
    fn from(cause: &Cause) -> Self {
        let own = Self::verbatim;
        match *cause {
            Cause::Shared(ref cause) => cause.into(),
            Cause::NoTricube => text!(reading_nine_no_tricube),
            Cause::NoShape => text!(reading_nine_no_shape),
            Cause::TricubeColours { found } => text!(reading_nine_tricube_colours, found),
            Cause::NameAndList => text!(reading_nine_name_and_list),
            Cause::NotADicube { ref word } => text!(reading_nine_not_a_dicube, word = own(word)),
            Cause::ExtraDicube { ref word } => text!(reading_nine_extra_dicube, word = own(word)),
            Cause::FewDicubes { found } => text!(reading_nine_few_dicubes, found),
            Cause::Colours { found } => text!(reading_nine_colours, found),
            Cause::NameLength { found } => text!(reading_nine_name_length, found),
            Cause::NameCharacter { position, found } => {
                text!(reading_nine_name_character, position, found = Self::verbatim(found))
            }
            Cause::UnknownName => text!(reading_nine_unknown_name),
        }
    }
}
