//! Reads a class list as people have it: names alone, a spreadsheet's columns, or a mail's To line.
//!
//! ```
//! use tantalizer_notation::homework::class_list::read;
//!
//! let readings = read("ID;Surname;First name\n17;Example;Ada\n", None).unwrap();
//! assert_eq!(readings[0].students[0].name, "Ada Example");
//! ```

mod headings;
mod layout;
mod rows;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Student;
use super::table::{self, TableError, has_only, is_summary};
use crate::one_line;
use crate::text::{Row, excerpt};
pub use layout::Layout;

/// The most characters in a name or an address.
pub const MAX_NAME: usize = 120;
const MOST_COLUMNS: usize = 100;
/// The words of the rows that gradebooks list among the students, such as "Points Possible".
const GRADEBOOK_WORDS: &str =
    "points possible student test max out of date due score weight number students";

/// One way to read a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassList {
    /// In the order of the list.
    pub students: Vec<Student>,
    /// The first row, by which a person can tell the columns apart.
    pub columns: Vec<String>,
    /// The columns that hold e-mail addresses.
    pub email_columns: Vec<usize>,
    /// Where the names were taken from.
    pub layout: Layout,
    /// What was skipped, or is worth a look.
    pub notes: Vec<Note>,
}

/// Something about a line that a teacher should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Note {
    /// It is above the table, and was skipped.
    Title { line: usize },
    /// It has no name, and was skipped.
    NoName { line: usize },
    /// It is a gradebook's own, a summary or the header again, and was skipped.
    NotAStudent { line: usize, name: String },
    /// An earlier student has this name too.
    SameName { line: usize, name: String },
}

/// Why a text is not a class list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum ClassListError {
    /// It is not rows of students.
    Table(TableError),
    /// It has no rows.
    NoNames,
    /// A name or an address is longer than [`MAX_NAME`].
    TooLong { line: usize, start: String },
}

/// Reads a list in each way that fits it, the likeliest first, or else in the one `layout`.
/// If there are several readings, a person must choose.
pub fn read(text: &str, layout: Option<&Layout>) -> Result<Vec<ClassList>, ClassListError> {
    let rows = rows::read(text).map_err(ClassListError::Table)?;
    let (titles, rows) = rows.split_at(rows::count_titles(&rows));
    let width = rows.iter().map(|row| row.cells.len()).max().ok_or(ClassListError::NoNames)?;
    let width = width.min(MOST_COLUMNS);
    let read_in = |layout: Layout| {
        let mut list = ClassList {
            students: Vec::new(),
            columns: (0..width).map(|column| excerpt(rows[0].cell(column))).collect(),
            email_columns: layout::email_columns(rows, width),
            layout,
            notes: titles.iter().map(|row| Note::Title { line: row.line }).collect(),
        };
        list.add_students(rows).map(|()| list)
    };
    let layouts = layout.map_or_else(|| layout::fitting(rows, width), |it| vec![it.clone()]);
    let mut readings = layouts.into_iter().map(read_in);
    let likeliest = readings.next().ok_or(ClassListError::NoNames)??;
    Ok([likeliest].into_iter().chain(readings.flatten()).collect())
}

impl ClassList {
    fn add_students(&mut self, rows: &[Row]) -> Result<(), ClassListError> {
        let (layout, mut seen) = (self.layout.clone(), BTreeSet::new());
        for row in &rows[usize::from(layout.header)..] {
            let line = row.line;
            for Student { name, email } in students_in(row, &layout) {
                if let Some(long) = [&name, &email].iter().find(|it| it.chars().count() > MAX_NAME)
                {
                    return Err(ClassListError::TooLong { line, start: excerpt(long) });
                } else if name.is_empty() {
                    self.notes.push(Note::NoName { line });
                } else if is_no_student(&name, &email, layout.header)
                    || layout.header && (row.cells == rows[0].cells || is_footer(row, &rows[0]))
                {
                    self.notes.push(Note::NotAStudent { line, name: excerpt(&name) });
                } else if self.students.len() == table::MAX_STUDENTS {
                    return Err(ClassListError::Table(TableError::TooManyStudents { line }));
                } else {
                    if !seen.insert(name.clone()) {
                        self.notes.push(Note::SameName { line, name: excerpt(&name) });
                    }
                    self.students.push(Student { name, email });
                }
            }
        }
        Ok(())
    }
}

fn students_in(row: &Row, layout: &Layout) -> Vec<Student> {
    let student = |name: &str, email: &str| {
        let (name, own) = rows::split_address(name).unwrap_or((name, ""));
        let email = if email.is_empty() { own } else { email.trim_matches(['<', '>']) };
        Student { name: one_line(name), email: one_line(email) }
    };
    if layout.several_a_row {
        let names = layout::cells_of(row)
            .flat_map(|cell| cell.split(|it| it == ',' && row.cells.len() == 1));
        return names.map(|name| student(name, "")).collect();
    }
    let parts: Vec<&str> = layout.names.iter().map(|&column| row.cell(column)).collect();
    vec![student(parts.join(" ").trim(), layout.email.map_or("", |column| row.cell(column)))]
}

/// Such as "Page 1 of 2", under a table of several columns.
fn is_footer(row: &Row, header: &Row) -> bool {
    header.cells.len() > 1
        && row.cells.len() == 1
        && !rows::is_name(row.cell(0))
        && !row.cell(0).contains('@')
        && table::words(row.cell(0)).count() > 3
}

/// A gradebook always has a header.
fn is_no_student(name: &str, email: &str, has_header: bool) -> bool {
    let is_gradebooks = name.starts_with(char::is_alphabetic)
        && has_only(name, &[GRADEBOOK_WORDS])
        && !has_only(name, &["max"]);
    !email.contains('@') && (is_summary(name) || has_header && is_gradebooks)
}
