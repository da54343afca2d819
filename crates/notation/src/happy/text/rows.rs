//! Finds the rows of a drawing among comments, labels and a spreadsheet's punctuation.

use super::{KIND, listing};
use crate::text::document::{Document, Line, lines, only_cell};
use crate::text::{Notes, ReadError, is_one_of, quoted};

/// Marks that stand for nothing wherever they are used.
pub const BLANKS: &str = ".-_·0□░⬜";
const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '│'];
/// Many times what six of the largest pieces need.
const MOST_BYTES: usize = 20_000;
/// Words that head a piece, and so need no note.
const LABELS: &[&str] = &["piece", "face", "side", "part", "tile"];

/// One row of a drawing. One without marks is a break between rows.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// In lower case, with spaces but none at the end.
    pub marks: Vec<char>,
}

impl Row {
    pub fn new(line: usize, text: &str) -> Self {
        Self { line, marks: text.trim_end().chars().map(|it| it.to_ascii_lowercase()).collect() }
    }

    pub fn at(&self, column: usize) -> char {
        self.marks.get(column).copied().unwrap_or(' ')
    }

    pub fn words(&self) -> impl Iterator<Item = &[char]> {
        self.marks.split(|&it| it == ' ').filter(|word| !word.is_empty())
    }

    pub fn visible(&self) -> impl Iterator<Item = char> {
        self.marks.iter().copied().filter(|&it| it != ' ')
    }
}

/// Each mark with its count, the commonest first.
pub fn tally(rows: &[Row]) -> Vec<(char, usize)> {
    let mut tally: Vec<(char, usize)> = Vec::new();
    for mark in rows.iter().flat_map(Row::visible) {
        let mut at = tally.iter().position(|it| it.0 == mark).unwrap_or_else(|| {
            tally.push((mark, 0));
            tally.len() - 1
        });
        tally[at].1 += 1;
        while at > 0 && tally[at].1 > tally[at - 1].1 {
            tally.swap(at, at - 1);
            at -= 1;
        }
    }
    tally
}

pub fn of(text: &str, document: &Document, notes: &mut Notes) -> Result<Vec<Row>, ReadError> {
    // The document takes every line that starts with `#` for a comment, so look at all again.
    let taken = [document.kind, document.setting("title")].map(|it| it.map(|line| line.number));
    let (mut kept, mut bytes) = (Vec::new(), 0);
    let mut skipped = None;
    for (whole, number) in lines(text).zip(1..).filter(|it| !taken.contains(&Some(it.1))) {
        if only_cell(whole).eq_ignore_ascii_case(KIND) && bytes > 0 {
            return Err(ReadError::at(number, "a second cube starts here. Keep one in a file."));
        }
        let plain = plain(whole);
        let drawn = without_comment(&plain).trim_end();
        let drawn = if is_rule(only_cell(drawn)) { "" } else { drawn };
        bytes += drawn.len();
        if bytes > MOST_BYTES {
            return Err(ReadError::at(number, "this is far more than a drawing of six pieces."));
        }
        if !drawn.is_empty() || kept.last().is_some_and(|(_, last): &(_, String)| !last.is_empty())
        {
            kept.push((number, drawn.to_owned()));
        }
    }
    let mut kept: Vec<Line> =
        kept.iter().map(|(number, text)| Line { number: *number, text }).collect();
    if kept.iter().any(|line| listing::starts(line.text)) {
        return Ok(listing::rows(&kept));
    }
    for line in &mut kept {
        let drawn = line.text.rsplit([':', '=']).next().unwrap_or_default();
        if has_words(drawn) {
            let mut words = drawn.split(|it: char| !it.is_alphabetic());
            if !words.any(|word| is_one_of(word, LABELS)) {
                skipped = skipped.or(Some(*line));
            }
            line.text = "";
        } else {
            line.text = drawn;
        }
    }
    if let Some(Line { number, text }) = skipped {
        let text = quoted(only_cell(text));
        notes.add(format!("Words were skipped, such as {text} on line {number}."));
    }
    Ok(without_delimiters(&kept))
}

/// A line without what word processors and programming languages make of marks.
fn plain(line: &str) -> String {
    let mut plain = line.replace(['\u{feff}', '\u{200b}', '\u{fe0f}'], "");
    for (from, to) in [
        ("\u{a0}", " "),
        ("…", "..."),
        ("true", "1"),
        ("True", "1"),
        ("TRUE", "1"),
        ("false", "0"),
        ("False", "0"),
        ("FALSE", "0"),
    ] {
        plain = plain.replace(from, to);
    }
    if plain.contains(',') { plain.replace("0.0", "0").replace("1.0", "1") } else { plain }
}

/// A `#` is a full cell, unless words or a number follow it.
fn without_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or_default();
    let is_remark = |rest: &str| {
        let rest = rest.trim_start_matches('#');
        let opening = rest.split('#').next().unwrap_or_default();
        let spaced = opening.starts_with(' ') && opening.contains(char::is_alphabetic);
        !opening.trim_start().starts_with('.')
            && (has_words(opening)
                || opening.contains(|it| matches!(it, '1'..='9'))
                || spaced && opening.contains(|it| !" oO".contains(it)))
    };
    let bare = only_cell(line);
    if bare.starts_with("```") || bare.starts_with("sep=") || bare == "#" && line.starts_with('#') {
        return "";
    }
    if bare.starts_with('#') && is_remark(bare) {
        return "";
    }
    let remark = line.rfind(" # ").filter(|&at| is_remark(&line[at + 1..]));
    &line[..remark.unwrap_or(line.len())]
}

/// A line across the page, as round a comment. No row of pieces has so long a run of one mark.
fn is_rule(line: &str) -> bool {
    let rest = line.trim_start_matches(['#', ' ']);
    line.len() > 16 && line.bytes().all(|it| it == b'#')
        || rest.len() > 8 && rest.bytes().all(|it| b"-=+".contains(&it))
}

/// A word has three different letters. The letters of a frame's pieces, a to f, make none.
pub fn has_words(text: &str) -> bool {
    text.split(|it: char| !it.is_alphabetic()).any(|word| {
        let mut letters = word.chars().map(|it| it.to_ascii_lowercase());
        let first = letters.next();
        let second = letters.find(|&it| Some(it) != first);
        let varied = letters.any(|it| Some(it) != first && Some(it) != second);
        varied && word.contains(|it| !matches!(it, 'a'..='f' | 'A'..='F' | 'x' | 'X'))
            || is_one_of(word, LABELS)
    })
}

/// In a spreadsheet a cell holds one mark, and may be empty. Otherwise delimiters part the pieces.
fn without_delimiters(lines: &[Line]) -> Vec<Row> {
    let unquoted: Vec<String> = lines.iter().map(|line| line.text.replace('"', "")).collect();
    let is_cells = |line: &&String| {
        line.contains(DELIMITERS) && line.split(DELIMITERS).all(|it| it.trim().chars().count() < 2)
    };
    let filled = || unquoted.iter().filter(|line| !only_cell(line).is_empty());
    let spreadsheet = 2 * filled().filter(is_cells).count() > filled().count();
    let row = |(line, text): (&Line, &String)| {
        let cells = text.split(DELIMITERS).map(|cell| match (spreadsheet, cell.trim()) {
            (true, "") => " ",
            (true, mark) => mark,
            (false, _) => cell,
        });
        Row::new(line.number, &cells.collect::<Vec<_>>().join(if spreadsheet { "" } else { " " }))
    };
    lines.iter().zip(&unquoted).map(row).collect()
}
