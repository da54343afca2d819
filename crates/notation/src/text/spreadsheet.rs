//! Tells a spreadsheet from other text, so that its cells are cut by the rules of CSV.

use super::document::Line;
use super::rows::{Row, rows};

/// A line with fewer delimiters than this may well be a sentence or a list of pairs.
const FEWEST_DELIMITERS: usize = 4;

/// The rows of a spreadsheet, and its delimiter. `None` if comments, or brackets that span cells,
/// show that it was typed or is a program's.
pub fn cut(lines: &[Line]) -> Option<(Vec<Row>, char)> {
    let parts_most = |&delimiter: &char| {
        let is_row = |line: &&Line| line.text.matches(delimiter).count() >= FEWEST_DELIMITERS;
        2 * lines.iter().filter(is_row).count() > lines.len()
    };
    let delimiter = ['\t', ';', ','].into_iter().find(parts_most)?;
    let (mut text, mut number) = (String::new(), 1);
    for line in lines {
        text.extend(std::iter::repeat_n('\n', line.number - number));
        text.push_str(line.text);
        number = line.number;
    }
    let is_whole = |cell: &String| {
        cell.matches(['[', '(', '{']).count() == cell.matches([']', ')', '}']).count()
    };
    let has_comments = text.contains("//") || text.contains(" # ");
    let rows = rows(&text, delimiter as u8).ok().filter(|_| !has_comments)?;
    rows.iter().flat_map(|row| &row.cells).all(is_whole).then_some((rows, delimiter))
}
