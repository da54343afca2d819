//! The wording of homework sets, class lists and hand-ins.

use tantalizer_notation::homework::class_list::{ClassListError, MAX_NAME, Note};
use tantalizer_notation::homework::hand_in::{Cover, HandInError, Hidden, MAX_LINKS};
use tantalizer_notation::homework::{MAX_STUDENTS, SetError, TableError};

use crate::reading::at_line;
use crate::{Text, text};

impl From<&ClassListError> for Text {
    fn from(error: &ClassListError) -> Self {
        match error {
            ClassListError::Table(TableError::Text(error)) => error.into(),
            &ClassListError::Table(TableError::TooManyStudents { line }) => {
                at_line(line, text!(homework_too_many_students, most = Self::count(MAX_STUDENTS)))
            }
            ClassListError::NoNames => text!(homework_no_names),
            ClassListError::TooLong { line, start } => at_line(
                *line,
                text!(homework_name_too_long, start = Self::verbatim(start), most = MAX_NAME),
            ),
        }
    }
}

impl From<&Note> for Text {
    fn from(note: &Note) -> Self {
        match *note {
            Note::Title { line } => text!(homework_title_skipped, line),
            Note::NoName { line } => text!(homework_no_name_skipped, line),
            Note::NotAStudent { line, ref name } => {
                text!(homework_no_student_skipped, line, name = Self::verbatim(name))
            }
            Note::SameName { line, ref name } => {
                text!(homework_same_name, line, name = Self::verbatim(name))
            }
        }
    }
}

impl From<&SetError> for Text {
    fn from(error: &SetError) -> Self {
        match *error {
            SetError::NotASet => text!(homework_not_a_set),
            SetError::Newer => at_line(1, text!(homework_set_newer)),
            SetError::NoTitle => at_line(2, text!(homework_set_no_title)),
            SetError::NoCount => at_line(3, text!(homework_set_no_count)),
            SetError::WrongCount { stated, found } => {
                at_line(3, text!(homework_set_wrong_count, stated, found))
            }
            SetError::Link { line, ref error } => at_line(line, error.into()),
            SetError::WrongLink { line, student } => {
                at_line(line, text!(homework_set_wrong_link, student))
            }
        }
    }
}

impl From<&HandInError> for Text {
    fn from(error: &HandInError) -> Self {
        match error {
            HandInError::TooLarge => text!(homework_paste_too_large),
            HandInError::TooManyLinks => {
                text!(homework_too_many_links, most = Self::count(MAX_LINKS))
            }
            HandInError::NoLink => text!(homework_no_link),
        }
    }
}

impl From<&Hidden> for Text {
    fn from(hidden: &Hidden) -> Self {
        let cause = match hidden.cover {
            Cover::Address => text!(homework_hidden_by_address),
            Cover::Encoding => text!(homework_hidden_by_encoding),
        };
        at_line(hidden.line, cause)
    }
}
