//! Writes tables that a spreadsheet opens safely, as CSV files or for the clipboard.

use crate::one_line;

/// What starts a formula.
const ACTIVE: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// How a spreadsheet expects its files, which depends on the country.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Commas part the cells, and decimals have a point.
    Commas,
    /// Semicolons part them, and decimals have a comma.
    Semicolons,
}

/// One cell of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Text that must not be taken for a formula, a number or a date.
    Words(String),
    /// An address or an id, which another program will match. Its digits are left as they are.
    Key(String),
    /// A number, written with any decimal point and minus sign of ASCII; or nothing.
    Number(String),
}

impl Cell {
    /// A cell of words.
    pub fn words(words: impl std::fmt::Display) -> Self {
        Self::Words(words.to_string())
    }

    /// A cell with a whole number, or an empty one.
    pub fn whole(number: Option<usize>) -> Self {
        Self::Number(number.map(|it| it.to_string()).unwrap_or_default())
    }

    /// What it says, to be shown anywhere but in a spreadsheet.
    pub fn as_str(&self) -> &str {
        let (Self::Words(text) | Self::Key(text) | Self::Number(text)) = self;
        text
    }

    fn written(&self, dialect: Dialect) -> String {
        match self {
            // An address may well start with a digit, and must reach a mail merge unchanged.
            Self::Words(text)
                if text.starts_with(|it: char| it.is_ascii_digit()) && !text.contains('@') =>
            {
                format!("'{}", guarded(text))
            }
            Self::Words(text) | Self::Key(text) => guarded(text),
            Self::Number(number) if dialect == Dialect::Semicolons => number.replace('.', ","),
            Self::Number(number) => number.clone(),
        }
    }
}

/// The text with an apostrophe before whatever could start a formula. A spreadsheet of another
/// country parts the line at other places than we did, so a cell may start after any separator.
fn guarded(text: &str) -> String {
    let (mut guarded, mut may_start_cell) = (String::new(), true);
    for character in one_line(text).chars() {
        if may_start_cell && ACTIVE.contains(&character) {
            guarded.push('\'');
        }
        may_start_cell = matches!(character, ',' | ';' | '|')
            || may_start_cell && matches!(character, ' ' | '"');
        guarded.push(character);
    }
    guarded
}

/// Rows of cells, the headings among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table(pub Vec<Vec<Cell>>);

impl Table {
    /// A CSV file. Its byte-order mark tells spreadsheets that it is UTF-8.
    pub fn file(&self, dialect: Dialect) -> String {
        let separator = if dialect == Dialect::Commas { b',' } else { b';' };
        format!("\u{feff}{}", self.parted_by(separator, dialect))
    }

    /// Text that falls into columns when it is pasted into any spreadsheet.
    pub fn for_clipboard(&self, dialect: Dialect) -> String {
        self.parted_by(b'\t', dialect)
    }

    fn parted_by(&self, separator: u8, dialect: Dialect) -> String {
        let (mut text, mut format) = (Vec::new(), csv::WriterBuilder::new());
        format.delimiter(separator).terminator(csv::Terminator::CRLF).flexible(true);
        let mut writer = format.from_writer(&mut text);
        for row in &self.0 {
            // Writing to memory cannot fail.
            let _ = writer.write_record(row.iter().map(|cell| cell.written(dialect)));
        }
        drop(writer);
        String::from_utf8_lossy(&text).into()
    }
}
