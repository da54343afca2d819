//! What a teacher is told of one reading of a class list.

use tantalizer_notation::homework::class_list::ClassList;
use tantalizer_words::{Text, text};

const NAMES_TO_SHOW: usize = 3;
const NOTES_TO_SHOW: usize = 4;

/// A few lines by which a reading can be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// How many students there are.
    pub count: Text,
    /// The first few names.
    pub names: Text,
    /// The first address, if there is any.
    pub address: Text,
    /// What was assumed or skipped.
    pub notes: Vec<Text>,
}

impl From<&ClassList> for Preview {
    fn from(ClassList { students, layout, notes: all_notes, .. }: &ClassList) -> Self {
        let names = students.iter().take(NAMES_TO_SHOW).map(|it| &*it.name);
        let names = names.chain((students.len() > NAMES_TO_SHOW).then_some("…"));
        let address = students.iter().map(|it| &it.email).find(|it| !it.is_empty());
        let mut notes = Vec::from_iter(layout.several_a_row.then(|| text!(homework_one_line)));
        let id = students.iter().map(|it| &it.id).find(|it| !it.is_empty());
        notes.extend(id.map(|it| text!(homework_first_id, id = Text::verbatim(it))));
        notes.extend(all_notes.iter().take(NOTES_TO_SHOW).map(Text::from));
        if all_notes.len() > NOTES_TO_SHOW {
            notes.push(text!(homework_more_notes, count = all_notes.len() - NOTES_TO_SHOW));
        }
        Self {
            count: text!(homework_students, count = students.len()),
            names: Text::facts(names.map(Text::verbatim)),
            address: address
                .map(|it| text!(homework_first_address, address = Text::verbatim(it)))
                .unwrap_or_default(),
            notes,
        }
    }
}
