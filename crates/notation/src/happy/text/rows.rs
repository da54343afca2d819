//! Finds the rows of a drawing among comments, labels and a spreadsheet's punctuation.

use tantalizer::happy::Piece;

use super::cause::{Cause, Refusal};
use super::row::{LABELS, Row, has_words, is_spoilt};
use super::{listing, rims};
use crate::text::document::{Document, Line, SPREADSHEET_ROWS, lines, only_cell};
use crate::text::markup::without_tags;
use crate::text::spelling::whole_number;
use crate::text::tokens::DELIMITERS;
use crate::text::{Cell, Kind, Note, excerpt, is_one_of, is_sequence};

/// Many times what six of the largest pieces need.
const MOST_BYTES: usize = 20_000;
/// The same, with room for comments and tags.
const MOST_BYTES_WITH_COMMENTS: usize = 200_000;

pub fn of(text: &str, document: &Document, notes: &mut Vec<Note>) -> Result<Vec<Row>, Refusal> {
    let kept = drawn_lines(text, document)?;
    let mut kept: Vec<Line> =
        kept.iter().map(|(number, text)| Line { number: *number, text }).collect();
    if kept.iter().any(|line| listing::starts(line.text)) {
        return listing::rows(&kept);
    }
    for line in kept.iter_mut().filter(|line| spoilt(**line).is_none()) {
        let drawn = line.text.rsplit([':', '=']).next().unwrap_or_default();
        let drawn = after_name(drawn).unwrap_or(drawn);
        let mut words = drawn.split(|it: char| !it.is_alphabetic());
        if has_words(drawn) && notes.is_empty() && !words.any(|word| is_one_of(word, LABELS)) {
            notes.push(Note::Words { line: line.number, text: excerpt(only_cell(line.text)) });
        }
        line.text = if has_words(drawn) { "" } else { drawn };
    }
    drop_numbers(&mut kept);
    Ok(without_delimiters(&kept))
}

/// The rim in such as `Piece 1 0010…` and `top,0,0,1,0…`.
fn after_name(line: &str) -> Option<&str> {
    let is_apart = |it: char| it == ' ' || DELIMITERS.contains(&it);
    let (name, mut rest) = line.trim_start().split_once(is_apart).filter(|it| has_words(it.0))?;
    if is_one_of(name, LABELS) {
        rest = rest.split_once(is_apart)?.1;
    }
    let cells = || rest.chars().filter(|&it| !is_apart(it));
    (cells().count() >= rims::SHORTEST && cells().all(|it| "01".contains(it))).then_some(rest)
}

/// Where each piece, or each row of the pieces, has one line, a first column may number them.
fn drop_numbers(lines: &mut [Line]) {
    let is_apart = |it: char| ".) ".contains(it) || DELIMITERS.contains(&it);
    let mut filled: Vec<&mut Line> = lines.iter_mut().filter(|it| !it.text.is_empty()).collect();
    let parts = filled.iter().map(|it| it.text.trim_start_matches([' ', '#']).split_once(is_apart));
    let (numbers, rests): (Vec<&str>, Vec<&str>) = parts.collect::<Option<_>>().unwrap_or_default();
    if Piece::SIDES.contains(&numbers.len()) && is_sequence(&numbers) {
        filled
            .iter_mut()
            .zip(rests)
            .for_each(|(line, rest)| line.text = rest.trim_start_matches(' '));
    }
}

/// Each line with its number, without comments. One empty line stands for any run of them.
fn drawn_lines(text: &str, document: &Document) -> Result<Vec<(usize, String)>, Refusal> {
    // The document takes every line that starts with `#` for a comment, so look at all again.
    let taken = [document.kind, document.setting("title")].map(|it| it.map(|line| line.number));
    let (mut kept, mut bytes, mut all_bytes) = (Vec::<(usize, String)>::new(), 0, 0);
    for (whole, number) in lines(text).zip(1..).filter(|it| !taken.contains(&Some(it.1))) {
        let whole = whole.trim_end();
        all_bytes += whole.len();
        if bytes > MOST_BYTES || all_bytes > MOST_BYTES_WITH_COMMENTS {
            return Err(Refusal::at(number, Cause::TooMuch));
        } else if only_cell(whole).eq_ignore_ascii_case(Kind::Happy.keyword()) && bytes > 0 {
            return Err(Refusal::at(number, Cause::SecondCube));
        }
        // In a program's string, `\n` ends a row.
        for row in without_tags(whole, "").replace("\\n", "/").trim_end_matches('\n').split('\n') {
            let mut drawn = respelt(row.trim_end());
            if !drawn.is_empty() && spoilt(Line { number, text: &drawn }).is_none() {
                drawn.truncate(without_comment(&drawn).trim_end().len());
            }
            drawn.truncate(if is_rule(only_cell(&drawn)) { 0 } else { drawn.len() });
            bytes += drawn.len();
            if !drawn.is_empty() || kept.last().is_some_and(|(_, last)| !last.is_empty()) {
                kept.push((number, drawn));
            }
        }
    }
    if bytes > MOST_BYTES { Err(Refusal::new(Cause::TooMuch)) } else { Ok(kept) }
}

/// A line without what word processors and programming languages make of marks.
fn respelt(line: &str) -> String {
    let line =
        line.replace(['\u{feff}', '\u{fe0f}'], "").replace('\u{a0}', " ").replace('…', "...");
    // One of these starts a string in JavaScript, and three a block in Markdown.
    let line = if line.contains("```") { line } else { line.replace('`', "") };
    let in_list = line.contains(',');
    let is_apart = |it: char| it.is_whitespace() || ",;|[](){}\"".contains(it);
    let respell = |part: &str| {
        let (word, end) = part.split_at(part.trim_end_matches(is_apart).len());
        // Outside a list, `0.00` may be a row of a drawing.
        let is_float = in_list || word.len() == 3 || word.contains('+');
        if let Some(bits) = word.strip_prefix("0b") {
            return bits.replace('_', "") + end;
        }
        let bit = whole_number(word).filter(|it| is_float && (it == "0" || it == "1"));
        let bit = bit.as_deref().unwrap_or(match word {
            "true" | "True" | "TRUE" => "1",
            "false" | "False" | "FALSE" => "0",
            _ => word,
        });
        [bit, end].concat()
    };
    line.split_inclusive(is_apart).map(respell).collect()
}

/// A spreadsheet's row of marks in which one cell is something else, and no label.
fn spoilt(Line { number: line, text }: Line) -> Option<Row> {
    let cell = |text: &str| Cell::new(text.trim().trim_matches('"'), line);
    let cells: Vec<Cell> = only_cell(text).split(DELIMITERS).map(cell).collect();
    let is_aside = |Cell { text, .. }: &Cell| {
        text.is_empty()
            || text.contains([':', '=', '[', ']', '(', ')', '{', '}'])
            || ["# ", "//"].iter().any(|it| text.contains(it))
            || text.split(' ').any(|word| is_one_of(word, LABELS))
    };
    (is_spoilt(&cells) && !cells.iter().any(is_aside)).then(|| Row::of_cells(cells))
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
