//! The wording of a class's times.

use tantalizer_notation::happy::times::{Choice, Doubt, Fault, MAX_CUBES, Note, TimesError};
use tantalizer_notation::homework::{MAX_STUDENTS, TableError};

use crate::reading::at_line;
use crate::{Text, text};

impl From<&TimesError> for Text {
    fn from(error: &TimesError) -> Self {
        match *error {
            TimesError::Table(TableError::Text(ref error)) => error.into(),
            TimesError::Table(TableError::TooManyStudents { line }) => {
                at_line(line, text!(study_too_many_students, most = Self::count(MAX_STUDENTS)))
            }
            TimesError::NoTimes => text!(study_no_times),
            TimesError::TooFewCubes => text!(study_too_few_cubes),
            TimesError::TooManyCubes { found } => {
                text!(study_too_many_cubes, found, most = MAX_CUBES)
            }
            TimesError::TooManyColumns { line } => at_line(line, text!(study_too_many_columns)),
            TimesError::CubesInRows => text!(study_cubes_in_rows),
            TimesError::SecondHeader { line } => at_line(line, text!(study_second_header)),
            TimesError::OtherDelimiter { line } => at_line(line, text!(study_other_delimiter)),
            TimesError::Width { line, found, expected, spaced: true } => {
                at_line(line, text!(study_width_spaced, found, expected))
            }
            TimesError::Width { line, found, expected, .. } => {
                at_line(line, text!(study_width, found, expected))
            }
            TimesError::NoHeading { line, column } => {
                at_line(line, text!(study_no_heading, column))
            }
            TimesError::SameHeading { line, ref heading } => {
                at_line(line, text!(study_same_heading, heading = Self::verbatim(heading)))
            }
            TimesError::Cell { line, ref cell, ref heading, fault } => {
                at_line(line, cell_fault(fault, Self::verbatim(cell), Self::verbatim(heading)))
            }
        }
    }
}

fn cell_fault(fault: Fault, cell: Text, heading: Text) -> Text {
    match fault {
        Fault::NotATime => text!(study_not_a_time, cell, heading),
        Fault::Zero => text!(study_zero, cell, heading),
        Fault::TooLong => text!(study_too_long, cell, heading),
        Fault::PastSixty => text!(study_past_sixty, cell, heading),
        Fault::ThousandsOrThousandths => text!(study_thousands, cell, heading),
    }
}

impl From<&Note> for Text {
    fn from(note: &Note) -> Self {
        match *note {
            Note::RowSkipped { line, ref label } => {
                text!(study_row_skipped, line, label = Self::verbatim(label))
            }
            Note::NoTimeRead { line, ref text } => {
                text!(study_no_time_read, line, text = Self::verbatim(text))
            }
            Note::ColumnSkipped { ref heading, is_empty: true } => {
                text!(study_column_empty, heading = Self::verbatim(heading))
            }
            Note::ColumnSkipped { ref heading, .. } => {
                text!(study_column_skipped, heading = Self::verbatim(heading))
            }
            Note::Padded { ref example } => {
                let meant = example.rsplit_once(':').map_or(&**example, |it| it.0);
                text!(
                    study_padded,
                    written = Self::verbatim(example),
                    meant = Self::verbatim(meant)
                )
            }
        }
    }
}

impl From<&Doubt> for Text {
    fn from(doubt: &Doubt) -> Self {
        match doubt {
            Doubt::Column { heading } => text!(study_ask_column, heading = Self::verbatim(heading)),
            Doubt::Row { line, label } => {
                text!(study_ask_row, line = *line, label = Self::verbatim(label))
            }
            Doubt::SmallNumbers { example } | Doubt::ThreeParts { example } => {
                text!(study_ask_time, example = Self::verbatim(example))
            }
        }
    }
}

impl From<&Choice> for Text {
    fn from(choice: &Choice) -> Self {
        match choice {
            Choice::Cube(_) => text!(study_is_cube),
            Choice::NotACube(_) => text!(study_is_no_cube),
            Choice::Student(_) => text!(study_is_student),
            Choice::NotAStudent(_) => text!(study_is_no_student),
            Choice::MinutesPointSeconds => text!(study_minutes_point_seconds),
            Choice::Minutes => text!(study_minutes),
            Choice::Seconds => text!(study_seconds),
            Choice::Hours => text!(study_hours),
            Choice::Hundredths => text!(study_hundredths),
        }
    }
}
