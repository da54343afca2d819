//! What class lists and tables of times share: from text to rows, and the words that label them.

use serde::{Deserialize, Serialize};

use crate::text::{self, Row, TextError};

/// The most students in a set or a table.
pub const MAX_STUDENTS: usize = 1000;
/// With more lines than this, the students are too many however many lines each one takes.
const MOST_LINES: usize = 20 * MAX_STUDENTS;

/// What labels a row that sums up the others.
const SUMMARIES: &str = "total totals sum mean means average averages avg median mode minimum maximum \
    count sd stdev stddev std deviation variance range fastest slowest highest lowest quartile iqr summe gesamt \
    mittelwert durchschnitt moyenne médiane somme media média mediana promedio medie átlag totale \
    gemiddelde średnia průměr среднее итого";
/// Words that may stand beside those, and beside no name.
const QUALIFIERS: &str = "class group overall grand the of all per cube time times trimmed standard \
    std dev st in s sec seconds min minutes score scores boys girls students";
/// What heads a column that holds neither names nor times.
pub const OTHER_COLUMNS: &str = "id no nr number index class group section age year grade date timestamp \
    total sum mean average avg median difference rank note notes comment comments unnamed email mail seat desk room \
    team house tutor teacher parent guardian gender sex score points mark marks attempts tries hints \
    moves errors mistakes solved period best worst fastest slowest start \
    finish born height size order locker klasse classe clasa klasa alter";

/// Why a text is not rows of students.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableError {
    /// It is not rows of cells.
    Text(TextError),
    /// It has more than [`MAX_STUDENTS`].
    TooManyStudents {
        /// The line of the first that is one too many.
        line: usize,
    },
}

/// Normalized text with its remarks and rules such as `---` left blank.
pub fn clean(text: &str, is_remark: fn(&str) -> bool) -> Result<String, TableError> {
    let is_rule = |line: &str| {
        line.bytes().all(|it| it != b'"' && !it.is_ascii_alphanumeric() && it.is_ascii())
    };
    let lines = text.lines().map(|line| if is_rule(line) || is_remark(line) { "" } else { line });
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    let filled = || (1..).zip(text.lines()).filter(|it| !it.1.is_empty());
    match filled().nth(MOST_LINES).and_then(|_| filled().nth(MAX_STUDENTS)) {
        Some((line, _)) => Err(TableError::TooManyStudents { line }),
        None => Ok(text),
    }
}

/// The rows at the first delimiter that makes a table of them, if any does.
pub fn delimited(
    text: &str,
    is_table: impl Fn(&[Row], char) -> bool,
) -> Result<Option<Vec<Row>>, TableError> {
    for delimiter in ['\t', ';', '|', ','].into_iter().filter(|&it| text.contains(it)) {
        let rows = text::rows(text, delimiter as u8).map_err(TableError::Text)?;
        if is_table(&rows, delimiter) {
            return Ok(Some(rows));
        }
    }
    Ok(None)
}

/// How many cells of a row hold more than punctuation.
pub fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.chars().all(|it| it.is_ascii_punctuation())).count()
}

/// Whether more than half of the items pass a test.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|it| if test(it) { 1 } else { -1 }).sum::<isize>() > 0
}

/// A label's words, in lower case. No label that we know is long.
pub fn words(label: &str) -> impl Iterator<Item = String> {
    const MOST: usize = 12;
    label
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .take(MOST)
        .map(str::to_lowercase)
}

/// Whether a label has a word of this list.
pub fn has_word(label: &str, list: &str) -> bool {
    words(label).any(|word| list.split(' ').any(|it| it == word))
}

/// Whether a label has no words but those of these lists.
pub fn has_only(label: &str, lists: &[&str]) -> bool {
    words(label).all(|word| lists.iter().flat_map(|it| it.split(' ')).any(|it| it == word))
}

/// Whether a label is such as "Class average" or "Mean 9B", and not such as "Ada Mean".
pub fn is_summary(label: &str) -> bool {
    let may_be_name =
        |word: &String| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    label.starts_with(char::is_alphabetic)
        && has_word(label, SUMMARIES)
        && words(label).filter(may_be_name).all(|word| has_only(&word, &[SUMMARIES, QUALIFIERS]))
}
