//! "Did you mean": colours that look like slips of the finger.

use serde::{Deserialize, Serialize};

use super::Note;
use super::document::lines;
use super::palette::{Entry, Palette};
use crate::colour::hue_of_word;

/// More than this would bury the result.
const MOST: usize = 20;
const MOST_IN_A_LINE: usize = 3;

/// A colour word that appears once, and is one letter from another. It is only a warning, since a
/// puzzle may have extra colours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// Its line, from 1.
    pub line: usize,
    /// The word as it stands there.
    pub found: String,
    /// The other colour, as the text spells it.
    pub meant: String,
}

impl Suggestion {
    /// What to tell the user.
    pub fn note(&self) -> Note {
        let Self { line, found, meant } = self.clone();
        Note::Mistyped { line, found, meant }
    }

    /// The text with the word put right, and nothing else changed.
    pub fn apply(&self, text: &str) -> String {
        let start: usize = lines(text).take(self.line.saturating_sub(1)).map(str::len).sum();
        let line = lines(&text[start..]).next().unwrap_or_default();
        let whole_word = |&at: &usize| {
            !line[..at].ends_with(char::is_alphanumeric)
                && !line[at + self.found.len()..].starts_with(char::is_alphanumeric)
        };
        let mut places = line.char_indices().map(|(at, _)| at);
        match places.find(|at| line[*at..].starts_with(&self.found) && whole_word(at)) {
            Some(at) => {
                let (before, rest) = text.split_at(start + at);
                [before, &self.meant, &rest[self.found.len()..]].concat()
            }
            None => text.into(),
        }
    }
}

struct Word<'a> {
    entry: &'a Entry,
    spelling: &'a str,
    letters: Vec<char>,
    /// Whether it is repeated, or a colour word that we know.
    trusted: bool,
}

pub(crate) fn suggestions(palette: &Palette) -> Vec<Suggestion> {
    let words: Vec<Word> = palette.entries.iter().filter_map(word).collect();
    let suggest = |found: &Word| {
        let near = |other: &&Word| {
            other.trusted
                && (other.entry.faces > 1 || !found.trusted)
                && other.letters.len() >= 3
                && one_slip_apart(&found.letters, &other.letters)
        };
        let meant = words.iter().filter(near).max_by_key(|other| other.entry.faces)?;
        let line = found.entry.first.as_ref()?.line;
        Some(Suggestion { line, found: found.spelling.into(), meant: meant.spelling.into() })
    };
    let once: Vec<&Word> = words.iter().filter(|word| word.entry.faces == 1).collect();
    let line = |word: &Word| word.entry.first.as_ref().map(|cell| cell.line);
    // A line with several words of its own has colours of its own, not slips.
    let lines =
        once.chunk_by(|a, b| line(a) == line(b)).filter(|words| words.len() <= MOST_IN_A_LINE);
    lines.flatten().copied().filter_map(suggest).take(MOST).collect()
}

/// `None` for single letters and anything with a digit, which are all one slip from each other.
fn word(entry: &Entry) -> Option<Word<'_>> {
    let spelling = &entry.first.as_ref()?.text;
    let letters: Vec<char> = spelling.to_lowercase().chars().collect();
    let is_word = letters.len() > 1 && !spelling.contains(|it: char| it.is_ascii_digit());
    is_word.then(|| Word {
        entry,
        spelling,
        letters,
        trusted: entry.faces > 1 || hue_of_word(spelling).is_some(),
    })
}

/// Whether one letter is added, dropped or changed, or two neighbours are swapped.
fn one_slip_apart(one: &[char], other: &[char]) -> bool {
    let same = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    match (&one[same..], &other[same..]) {
        ([a, b, rest @ ..], [c, d, others @ ..]) if (a, b) == (d, c) && rest == others => true,
        (one, other) => {
            let (rest, others) = (one.get(1..), other.get(1..));
            rest == Some(other) || others == Some(one) || rest.is_some() && rest == others
        }
    }
}

#[test]
fn a_line_of_new_words_holds_no_slip() {
    let suggested = |first: &str| {
        let text = format!("cubes\n{first}\nbat bat owl owl elk elk\n");
        crate::tower::text::read(&text, None).unwrap().suggestions.len()
    };
    assert_eq!(
        [suggested("cat owl owl elk elk bat"), suggested("cat dog hen pig cow ram")],
        [1, 0]
    );
}
