//! Cells that belong together: most often a line, and in the end a block.

use crate::text::tokens::ends_word;
use crate::text::{Cell, is_number};

/// Words that no header and no list of colours has.
const OF_SENTENCES: &[&str] = &["the", "of", "my", "and", "from", "is", "puzzle", "insanity"];

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub label: Option<String>,
    pub cells: Vec<Cell>,
    /// Whether the cells were the characters of one word.
    pub compact: bool,
}

impl Row {
    pub fn new(line: usize, cells: Vec<Cell>) -> Self {
        Self { line, label: None, cells, compact: false }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn last_column(&self) -> usize {
        self.cells.last().map_or(0, |cell| cell.column)
    }

    /// Whether commas or the like part its cells, and not just spaces.
    pub fn is_delimited(&self) -> bool {
        self.cells.first().is_some_and(|first| first.column < self.last_column())
    }

    pub fn is_sentence(&self) -> bool {
        !self.is_delimited() && self.texts().any(|it| crate::text::is_one_of(it, OF_SENTENCES))
    }

    /// Whether it could be the numbers or letters of the columns.
    pub fn is_sequence(&self) -> bool {
        !self.compact && self.width() > 2 && is_sequence(&self.texts().collect::<Vec<_>>())
    }

    /// Its value, if it is one short number.
    pub fn as_count(&self) -> Option<usize> {
        let is_one_word = self.width() == 1 || self.compact && self.width() <= 3;
        let text: String = self.texts().take(3).collect();
        text.parse().ok().filter(|_| is_one_word && text.len() <= 3 && is_number(&text))
    }

    /// Makes a face of each word or character in its cells.
    pub fn split_cells(&mut self) {
        self.cells = self.cells.iter().flat_map(split).collect();
    }
}

/// Whether these count from 0, from 1 or from A.
pub fn is_sequence(texts: &[&str]) -> bool {
    let counts_from = |start: usize| texts.iter().zip(start..).all(|(it, at)| it.parse() == Ok(at));
    let lettered = texts.iter().zip('A'..='Z').all(|(it, letter)| it.chars().eq([letter]));
    counts_from(0) || counts_from(1) || lettered
}

/// The words of a cell that holds several faces, or else its characters. One more than a row may
/// hold is enough to be refused.
pub fn split(cell: &Cell) -> Vec<Cell> {
    let part = |text: &str| Cell { text: text.into(), line: cell.line, column: cell.column };
    let parts: &mut dyn Iterator<Item = &str> = match cell.text.contains(ends_word) {
        true => &mut cell.text.split(ends_word),
        false => &mut cell.text.split(""),
    };
    parts.filter(|text| !text.is_empty()).take(crate::text::MAX_COLUMNS + 1).map(part).collect()
}
