//! From text to rows of cells, as spreadsheets write them.

use super::error::{MAX_COLUMNS, TextError};
use crate::one_line;

/// A last row of our own, which a quotation mark that never closes would swallow.
const END: &str = "end";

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
