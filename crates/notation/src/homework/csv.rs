//! Rows of cells, as spreadsheets write and read them.

use crate::one_line;
use crate::text::ReadError;

/// A row that is neither blank nor a mere rule, such as `---`.
pub(crate) struct Row {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Each is one line, without its quotation marks.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.chars().all(|it| it.is_ascii_punctuation())).count()
    }
}

/// Cuts up a text whose lines all end in `\n`.
pub(crate) fn read(mut text: &str, delimiter: char) -> Result<Vec<Row>, ReadError> {
    let (mut rows, mut line) = (Vec::new(), 1);
    let mut row = Row { line, cells: Vec::new() };
    while !text.is_empty() {
        let (cell, end) = first_cell(text, delimiter)
            .ok_or_else(|| ReadError::at(line, "a quotation mark is never closed."))?;
        row.cells.push(one_line(&cell));
        let (used, rest) = text.split_at(end + 1);
        line += used.matches('\n').count();
        if used.ends_with('\n') {
            let whole = std::mem::replace(&mut row, Row { line, cells: Vec::new() });
            rows.extend((whole.filled() > 0).then_some(whole));
        }
        text = rest;
    }
    Ok(rows)
}

/// The first cell, and the place of the delimiter or line end after it.
fn first_cell(text: &str, delimiter: char) -> Option<(String, usize)> {
    let end_from = |from: usize| Some(from + text[from..].find([delimiter, '\n'])?);
    if let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') {
        let mut close = inside.find('"')?;
        while inside[close + 1..].starts_with('"') {
            close += 2 + inside[close + 2..].find('"')?;
        }
        let after = text.len() - inside.len() + close + 1;
        let end = end_from(after)?;
        // Otherwise the marks are part of a name, as in `"Bo" Sample`.
        if text[after..end].trim().is_empty() {
            return Some((inside[..close].replace("\"\"", "\""), end));
        }
    }
    end_from(0).map(|end| (text[..end].into(), end))
}

/// Writes a CSV file. Its byte-order mark tells spreadsheets that it is UTF-8.
pub struct Writer(String);

impl Writer {
    /// Starts with a row of headings.
    pub fn new(headings: &[&str]) -> Self {
        Self(format!("\u{feff}{}", headings.join(",")))
    }

    /// Starts the next row with a number, or with an empty cell.
    pub fn row(&mut self, number: Option<usize>) {
        self.0.push_str("\r\n");
        self.0.extend(number.map(|number| number.to_string()));
    }

    /// Adds a number, or an empty cell.
    pub fn number(&mut self, number: Option<usize>) {
        self.0.push(',');
        self.0.extend(number.map(|number| number.to_string()));
    }

    /// Adds words. An apostrophe goes before any that would be taken for a formula, a number or a date.
    pub fn text(&mut self, text: &str) {
        // An address may well start with a digit, and must reach a mail merge unchanged.
        let numeric = text.starts_with(|it: char| it.is_ascii_digit()) && !text.contains('@');
        let active = numeric || text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        self.0.extend([",\"", if active { "'" } else { "" }, &text.replace('"', "\"\""), "\""]);
    }

    /// The whole file.
    pub fn finish(self) -> String {
        self.0 + "\r\n"
    }
}
