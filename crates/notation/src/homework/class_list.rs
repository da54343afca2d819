//! Reads a class list as people have it: names alone, or a spreadsheet's columns.
//!
//! ```
//! use tantalizer_notation::homework::class_list::read;
//!
//! let list = read("ID;Surname;First name\n17;Example;Ada\n", None)?;
//! assert_eq!(list.students[0].name, "Ada Example");
//! # Ok::<(), tantalizer_notation::text::ReadError>(())
//! ```

use super::columns::{headed_as_names, is_email, is_name, looking_like_names, mostly};
use super::csv::{self, Row};
use super::{MAX_STUDENTS, Student};
use crate::text::document::lines;
use crate::text::{MAX_BYTES, ReadError, quoted};

/// The most characters in a name or an address.
const LONGEST: usize = 120;
const MOST_COLUMNS: usize = 100;
/// How far down a header may be, under a title.
const MOST_TITLE_ROWS: usize = 8;

/// Where the names are in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Whether the first row holds headings.
    pub header: bool,
    /// The columns that make up a name, in the order in which they are joined.
    pub names: Vec<usize>,
}

/// The students, and everything that was assumed in reading them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    /// In the order of the list.
    pub students: Vec<Student>,
    /// The first row, by which a person can tell the columns apart.
    pub columns: Vec<String>,
    /// Where the names were taken from.
    pub layout: Layout,
    /// A sentence for anything else that was assumed or skipped.
    pub notes: Vec<String>,
}

/// Reads a class list. A `layout` overrides what would be assumed.
pub fn read(text: &str, layout: Option<&Layout>) -> Result<ClassList, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::new("This is larger than 1 MB, the limit for a class list."));
    }
    let mut notes = Vec::new();
    let rows = rows_of(text, &mut notes)?;
    let (titles, rows) = rows.split_at(title_rows(&rows));
    let first = rows.first().ok_or_else(|| ReadError::new("There are no names here."))?;
    notes.extend(titles.iter().map(|row| format!("Line {} was skipped as a title.", row.line)));

    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
    let layout = layout.cloned().unwrap_or_else(|| assumed_layout(rows, width));
    let body = &rows[usize::from(layout.header)..];
    if let Some(extra) = body.get(MAX_STUDENTS) {
        let cause =
            "a set holds at most 1,000 students. Split the list, and make a set of each part.";
        return Err(ReadError::at(extra.line, cause));
    }
    let students = students_of(body, &layout, width, &mut notes)?;
    let columns = (0..width).map(|column| first.cell(column).into()).collect();
    Ok(ClassList { students, columns, layout, notes })
}

fn rows_of(text: &str, notes: &mut Vec<String>) -> Result<Vec<Row>, ReadError> {
    let visible = text.replace(['\u{feff}', '\u{200b}'], "");
    let text: String =
        lines(&visible).flat_map(|line| [line.trim_end_matches(['\r', '\n']), "\n"]).collect();
    for delimiter in ['\t', ';', '|', ','] {
        let rows = csv::read(&text, delimiter)?;
        if let [Row { line, cells }] = rows.as_slice()
            && cells.len() > 2
            && cells.iter().all(|cell| is_name(cell) || cell.is_empty())
            && headed_as_names(&rows[0]).is_empty()
        {
            notes.push("The one line was read as a list of names.".into());
            let alone = |cell: &String| Row { line: *line, cells: vec![cell.clone()] };
            return Ok(cells.iter().filter(|cell| !cell.is_empty()).map(alone).collect());
        }
        let body = &rows[title_rows(&rows)..];
        let most = |test: &dyn Fn(&Row) -> bool| {
            2 * body.iter().filter(|row| test(row)).count() > body.len()
        };
        // "Example, Ada" is one name, unless headings or other columns say otherwise.
        let surname_first = delimiter == ','
            && text.matches(',').count() == text.matches(", ").count()
            && most(&|row| row.cells.len() == 2 && row.cells.iter().all(|cell| is_name(cell)))
            && headed_as_names(&body[0]).is_empty();
        let one_heading = body.first().is_some_and(|row| row.cells.len() == 1);
        if most(&|row| row.cells.len() > 1) && !surname_first && !(one_heading && delimiter == ',')
        {
            return Ok(rows);
        }
    }
    csv::read(&text, '\t')
}

/// How many rows come before the header or, if there is none, before the table.
fn title_rows(rows: &[Row]) -> usize {
    let top = || rows.iter().take(MOST_TITLE_ROWS);
    let wide = 2 * rows.iter().filter(|row| row.filled() > 2).count() > rows.len();
    let in_table = |row: &Row| !wide || row.filled() > 1;
    let header = top().position(|row| in_table(row) && !headed_as_names(row).is_empty());
    header.or_else(|| top().position(in_table)).unwrap_or(0)
}

fn assumed_layout(rows: &[Row], width: usize) -> Layout {
    let names = headed_as_names(&rows[0]);
    if !names.is_empty() {
        return Layout { header: true, names };
    }
    // Headings in any language show as words over a column of numbers or addresses.
    let over_data = |column: usize| {
        is_name(rows[0].cell(column)) && mostly(&rows[1..], column, |cell| !is_name(cell))
    };
    let header = width > 1 && (0..width).any(over_data);
    Layout { header, names: looking_like_names(&rows[usize::from(header)..], width) }
}

fn students_of(
    rows: &[Row],
    layout: &Layout,
    width: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Student>, ReadError> {
    let emails = (0..width).find(|&column| mostly(rows, column, is_email));
    notes.extend(
        emails.map(|at| format!("Column {} gives the addresses for a mail merge.", at + 1)),
    );
    let mut students: Vec<Student> = Vec::new();
    for row in rows {
        let parts: Vec<&str> = layout.names.iter().map(|&column| row.cell(column)).collect();
        let (name, line) = (crate::one_line(&parts.join(" ")), row.line);
        let email = emails.map_or("", |column| row.cell(column));
        if let Some(long) = [&name, email].iter().find(|it| it.chars().count() > LONGEST) {
            let cause = format!("{} has more than {LONGEST} characters.", quoted(long));
            return Err(ReadError::at(line, cause));
        }
        if name.is_empty() {
            notes.push(format!("Line {line} has no name, and was skipped."));
            continue;
        }
        if students.iter().any(|earlier| earlier.name == name) {
            notes.push(format!("Line {line}: another {}. Each gets a puzzle.", quoted(&name)));
        }
        students.push(Student { name, email: email.into() });
    }
    Ok(students)
}
