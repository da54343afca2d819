//! What a reader assumed or skipped.

use tantalizer_notation::MAX_TITLE;
use tantalizer_notation::text::Note;

use crate::{Text, text};

impl From<&Note> for Text {
    fn from(note: &Note) -> Self {
        match note {
            Note::TitleCut => text!(reading_note_title_cut, most = MAX_TITLE),
            Note::OrderNotForFamily => text!(reading_note_order_not_for_family),
            Note::SeveralAsks => text!(reading_note_several_asks),
            Note::Prose(prose) => Self::verbatim(prose),
        }
    }
}
