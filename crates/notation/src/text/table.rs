//! From text to rows of cells, as spreadsheets write them, and from rows to a table with its header.

use super::error::{MAX_COLUMNS, TextError};
use super::mostly;
use crate::one_line;

/// A last row of our own, which a quotation mark that never closes would swallow.
const END: &str = "end";
/// How far a repeated header is searched for a heading that has moved.
const MOST_MOVED: usize = 50;

/// A row with something in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Each is one trimmed line, without its quotation marks. Empty ones are kept.
    pub cells: Vec<String>,
}

impl Row {
    /// A cell, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold more than punctuation.
    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        let is_filled = |cell: &&str| !cell.bytes().all(|it| it.is_ascii_punctuation());
        self.cells.iter().map(String::as_str).filter(is_filled)
    }
}

/// Cuts [normalized](super::normalize) text at a delimiter such as `b','`. Empty rows are left out.
///
/// ```
/// let rows = tantalizer_notation::text::rows("a,b\n,\n\n\"c, d\",\n", b',').unwrap();
/// assert_eq!((rows[1].line, rows[1].cell(0), rows[1].cells.len()), (4, "c, d", 2));
/// ```
pub fn rows(text: &str, delimiter: u8) -> Result<Vec<Row>, TextError> {
    // People type a space after a comma, but in CSV only a cell's first character can open a quote.
    let between = char::from(delimiter);
    let text = text.replace(&format!("{between} \""), &format!("{between}\"")) + "\n" + END;
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(delimiter).has_headers(false).flexible(true);
    let (mut reader, mut record) = (format.from_reader(text.as_bytes()), csv::StringRecord::new());
    let (mut rows, mut line) = (Vec::new(), 1);
    while reader.read_record(&mut record).map_err(|_| TextError::NotText)? {
        if let Some(start) = record.position() {
            // A record's position is before any empty lines that lead up to it.
            let empty = text.bytes().skip(start.byte() as usize).take_while(|&it| it == b'\n');
            line = start.line() as usize + empty.count();
        }
        if reader.position().byte() as usize == text.len() {
            break;
        }
        let is_filled = |cell: &str| !cell.trim().is_empty();
        if record.iter().skip(MAX_COLUMNS).any(is_filled) {
            return Err(TextError::TooWide { line });
        } else if record.iter().any(is_filled) {
            rows.push(Row { line, cells: record.iter().take(MAX_COLUMNS).map(one_line).collect() });
        }
    }
    if record == vec![END] { Ok(rows) } else { Err(TextError::UnclosedQuote { line }) }
}

/// The rows at the first delimiter that makes a table of them, if any does, and that delimiter.
pub fn delimited(
    text: &str,
    is_table: impl Fn(&[Row], char) -> bool,
) -> Result<Option<(Vec<Row>, char)>, TextError> {
    for delimiter in ['\t', ';', '|', ','].into_iter().filter(|&it| text.contains(it)) {
        let rows = rows(text, delimiter as u8)?;
        if is_table(&rows, delimiter) {
            return Ok(Some((rows, delimiter)));
        }
    }
    Ok(None)
}

/// The rows of a text whose cells are parted by at least this `gap` of spaces.
pub fn spaced(text: &str, gap: &str) -> Vec<Row> {
    let row = |(text, line): (&str, usize)| {
        let cells = text.split(gap).map(one_line).filter(|cell| !cell.is_empty());
        Row { line, cells: cells.take(MAX_COLUMNS).collect() }
    };
    text.lines().zip(1..).map(row).filter(|row| row.filled().next().is_some()).collect()
}

/// Rows under their header.
pub struct Table {
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    /// The later rows that repeat the header, as a second page or a second class does.
    pub repeats: Vec<Row>,
}

impl Table {
    /// Under a repeat of the header in another order, the cells are put back in the first order.
    pub fn new(header: Option<Row>, below: impl IntoIterator<Item = Row>) -> Self {
        let (mut rows, mut repeats, mut places) = (Vec::new(), Vec::new(), Vec::new());
        for mut row in below {
            if let Some(found) = header.as_ref().and_then(|header| places_in(&row, header)) {
                places = found;
                repeats.push(row);
                continue;
            } else if !places.is_sorted() {
                let moved = places.iter().map(|&at| row.cell(at).to_owned());
                row.cells = moved.chain(row.cells.iter().skip(places.len()).cloned()).collect();
            }
            rows.push(row);
        }
        Self { header, rows, repeats }
    }
}

/// Where a row has each of these headings, if it repeats them. The first of several may differ, as
/// "Group B" does from "Group A".
fn places_in(row: &Row, header: &Row) -> Option<Vec<usize>> {
    let is_at = |heading: &str, at: usize| row.cell(at).eq_ignore_ascii_case(heading);
    let place = |(own, heading): (usize, &String)| {
        let may_differ = own == 0 && header.filled().nth(2).is_some();
        let elsewhere = || (0..row.cells.len().min(MOST_MOVED)).find(|&at| is_at(heading, at));
        let is_in_place = heading.is_empty() || is_at(heading, own);
        is_in_place.then_some(own).or_else(elsewhere).or(may_differ.then_some(0))
    };
    let places: Vec<usize> = header.cells.iter().enumerate().map(place).collect::<Option<_>>()?;
    // Headings that are numbers could be a student's times.
    let has_words = mostly(header.filled(), |it| it.contains(char::is_alphabetic));
    (has_words || row.cells == header.cells).then_some(places)
}
