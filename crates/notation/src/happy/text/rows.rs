//! Finds the rows of a drawing among comments, labels and a spreadsheet's punctuation.

use super::row::{Row, Written};
use super::{KIND, listing};
use crate::text::document::{Document, Line, SPREADSHEET_ROWS, lines, only_cell};
use crate::text::{Notes, ReadError, is_one_of, quoted};

/// Marks that stand for nothing wherever they are used.
pub const BLANKS: &str = ".-_·0□░⬜";
const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '│'];
/// Many times what six of the largest pieces need.
const MOST_BYTES: usize = 20_000;
/// Words that head a piece, and so need no note.
const LABELS: &[&str] = &["piece", "face", "side", "part", "tile"];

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
        let is_spoilt = spoilt(Line { number, text: &plain }).is_some();
        let drawn = if is_spoilt { &plain } else { without_comment(&plain) }.trim_end();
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
    for line in kept.iter_mut().filter(|line| spoilt(**line).is_none()) {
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
    let is_apart = |it: char| it.is_whitespace() || ",;|[](){}\"".contains(it);
    let whole = |word: &str| {
        let (number, end) = word.split_at(word.trim_end_matches(is_apart).len());
        [whole_number(number, plain.contains(',')), end].concat()
    };
    plain.split_inclusive(is_apart).map(whole).collect()
}

/// Makes `1` of `1.0` or `1.000e+00`. Outside a list, `0.00` may be a row of a drawing.
fn whole_number(word: &str, in_list: bool) -> &str {
    let Some((digit @ ("0" | "1"), decimals)) = word.split_once('.') else { return word };
    match decimals.strip_prefix('0').map(|it| it.trim_start_matches('0')) {
        Some("e+00" | "E+00") => digit,
        Some("") if in_list || decimals == "0" => digit,
        _ => word,
    }
}

/// A spreadsheet's row of marks in which one cell is something else, and no label.
fn spoilt(Line { number, text }: Line) -> Option<Row> {
    let cell = |text: &str| Written { line: number, text: text.trim().trim_matches('"').into() };
    let cells: Vec<Written> = only_cell(text).split(DELIMITERS).map(cell).collect();
    let is_aside = |text: &str| {
        text.is_empty()
            || text.contains([':', '=', '[', ']', '(', ')', '{', '}'])
            || ["# ", "//"].iter().any(|it| text.contains(it))
            || text.split(' ').any(|word| is_one_of(word, LABELS))
    };
    let is_spoilt = Written::are_spoilt_row(&cells) && !cells.iter().any(|it| is_aside(&it.text));
    is_spoilt.then(|| Row::of_cells(cells))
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
    if bare.starts_with('#') && is_remark(bare) && !SPREADSHEET_ROWS.contains(&bare) {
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
    let row = |it: (&Line, _)| spoilt(*it.0).filter(|_| spreadsheet).unwrap_or_else(|| row(it));
    lines.iter().zip(&unquoted).map(row).collect()
}
