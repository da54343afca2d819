//! The colours of some rows, by which another row is judged to be a block or not.

use std::collections::BTreeMap;

use super::row::Row;
use crate::colour::{hue_of_word, usual_name};
use crate::text::{Cell, is_number};

/// A row is judged by this many of its cells.
const SAMPLE: usize = 12;

#[derive(Default)]
pub struct Colours {
    /// How many faces have each, by its name in lower case.
    uses: BTreeMap<String, usize>,
    rows: usize,
    faces: usize,
    letters: usize,
    numbers: usize,
}

fn is_letter(text: &str) -> bool {
    text.chars().nth(1).is_none() && !is_number(text)
}

impl Colours {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a [Cell]>) -> Self {
        let mut colours = Self::default();
        for cells in rows {
            colours.rows += 1;
            for Cell { text, .. } in cells {
                *colours.uses.entry(text.to_lowercase()).or_default() += 1;
                colours.faces += 1;
                colours.letters += usize::from(is_letter(text));
                colours.numbers += usize::from(is_number(text));
            }
        }
        colours
    }

    pub fn of_rows(rows: &[Row]) -> Self {
        Self::of(rows.iter().map(|row| &row.cells[..]))
    }

    pub fn count(&self) -> usize {
        self.uses.len()
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn uses(&self, text: &str) -> usize {
        self.uses.get(&text.to_lowercase()).copied().unwrap_or(0)
    }

    /// How many of a row's cells are not among these.
    pub fn new_in(&self, row: &Row) -> usize {
        row.texts().filter(|text| self.uses(text) == 0).count()
    }

    /// Whether there are as many colours as rows, as in a whole puzzle.
    pub fn are_complete(&self) -> bool {
        self.rows > 2 && self.count() == self.rows
    }

    /// Whether they recur, as a puzzle's colours do and most other data does not.
    pub fn recur(&self) -> bool {
        2 * self.count() <= self.faces
    }

    pub fn are_numbers(&self) -> bool {
        2 * self.numbers >= self.faces
    }

    pub fn are_symbols(&self) -> bool {
        2 * (self.letters + self.numbers) >= self.faces
    }

    pub fn are_colour_words(&self) -> bool {
        self.uses.keys().all(|word| hue_of_word(word).is_some())
    }

    /// Whether each is a colour word or the initial of one.
    pub fn have_hues(&self) -> bool {
        self.uses
            .keys()
            .all(|it| hue_of_word(it).or(hue_of_word(&usual_name(&it.to_uppercase()))).is_some())
    }

    /// Whether a row names each of these once, and there are as many rows as that.
    pub fn are_listed_by(&self, row: &Row) -> bool {
        let listed = Self::of([&row.cells[..]]);
        self.are_complete()
            && row.width() == self.count()
            && listed.uses.keys().eq(self.uses.keys())
    }

    /// Whether at most half of a row that is not among these rows looks like their colours.
    pub fn find_prose(&self, row: &Row, faces: Option<usize>) -> bool {
        let word: String = row.texts().take(SAMPLE).collect();
        let mixed_case = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
        // Any word is made of letters, so those of a compact row count only if it fits as it is.
        let fits = faces == Some(row.width()) || row.width() == 1 && self.faces == self.rows;
        let letters = !row.compact || fits && !mixed_case;
        let own = Self::of([&row.cells[..]]);
        self.is_unlike(row, letters, |text| {
            self.uses(text) > 0 || !row.compact && !self.are_numbers() && own.uses(text) > 1
        })
    }

    /// The same, for a row that is among them.
    pub fn find_odd(&self, row: &Row) -> bool {
        self.is_unlike(row, true, |text| self.uses(text) > 1)
    }

    fn is_unlike(&self, row: &Row, letters: bool, recurs: impl Fn(&str) -> bool) -> bool {
        let is_colour = |text: &&str| {
            letters && 2 * self.letters >= self.faces && is_letter(text)
                || self.are_numbers() && is_number(text)
                || recurs(text)
                || hue_of_word(text).is_some()
        };
        2 * row.texts().take(SAMPLE).filter(is_colour).count() <= row.width().min(SAMPLE)
    }
}
