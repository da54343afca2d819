//! Finds the headings and the students' rows in a pasted table.

use super::clock::{is_blank, is_time};
use crate::homework::csv::{self, Row};
use crate::text::document::lines;
use crate::text::{Notes, ReadError, quoted};

const MOST_COLUMNS: usize = 200;
/// What heads a row that sums up the others.
const SUMMARIES: &str = "total totals sum mean average avg median minimum maximum count";

pub struct Table {
    pub headings: Option<Row>,
    /// At least one.
    pub rows: Vec<Row>,
}

impl Table {
    pub fn read(text: &str, notes: &mut Notes) -> Result<Self, ReadError> {
        let (mut rows, spaced) = rows_of(text)?;
        if let Some(wide) = rows.iter().find(|row| row.cells.len() > MOST_COLUMNS) {
            return Err(ReadError::at(
                wide.line,
                "there are too many columns. Students go in rows.",
            ));
        }
        let first = rows.iter().position(|row| has_times(row) && !numbers_cubes(row));
        let first = first.ok_or_else(|| {
            ReadError::new("There are no times here. Write them in seconds, or as m:ss.")
        })?;
        let body = rows.split_off(first);
        // Titles and rows of units have fewer different words than the headings.
        let variety = |row: &Row| 1 + row.cells.windows(2).filter(|it| it[0] != it[1]).count();
        let rank = |row: &Row| (!has_a_time(row), variety(row).min(row.filled()));
        let candidates = (0..rows.len()).rev().filter(|&at| rows[at].filled() > 1);
        let place = candidates.max_by_key(|&at| rank(&rows[at]));
        let mut above = rows.into_iter().skip(place.unwrap_or(first));
        let mut headings = above.next();
        // A row under the headings may be a student's whose times are mistyped.
        let (mistyped, others): (Vec<_>, Vec<_>) = above.partition(has_a_time);
        for row in &others {
            note_lost_numbers(row, notes);
        }

        // Min and Max are names too, unless they follow another summary.
        let (mut rows, mut summed) = (Vec::new(), false);
        for row in mistyped.into_iter().chain(body) {
            let label = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
            if has_word(label, SUMMARIES) || summed && has_word(label, "min max") {
                summed = true;
                notes.add(format!("Line {}, {}, was skipped.", row.line, quoted(label)));
            } else if row.filled() < 2 && !is_time(label) {
                note_lost_numbers(&row, notes);
            } else if headings.as_ref().is_none_or(|it| it.cells != row.cells) {
                rows.push(row);
            }
        }
        if let Some(headings) = &mut headings {
            // Copying drops the empty cell over the students' names.
            let is_short = rows.iter().any(|row| row.cells.len() == headings.cells.len() + 1);
            let over_names = rows.iter().all(|row| !is_time(row.cell(0)));
            let all_longer = rows.iter().all(|row| row.cells.len() > headings.cells.len());
            if is_short && over_names && all_longer && !has_word(headings.cell(0), super::NOT_CUBES)
            {
                headings.cells.insert(0, String::new());
            }
        }
        check_widths(headings.as_ref(), &rows, spaced)?;
        match rows.is_empty() {
            true => Err(ReadError::new("There are no students’ times here.")),
            false => Ok(Self { headings, rows }),
        }
    }
}

/// Whether a text has one of these words.
pub fn has_word(text: &str, words: &str) -> bool {
    let mut own = text.split(|it: char| !it.is_alphanumeric());
    own.any(|word| words.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
}

/// The rows, and whether only spaces part their cells.
fn rows_of(text: &str) -> Result<(Vec<Row>, bool), ReadError> {
    let visible = text.replace(['\u{feff}', '\u{200b}'], "");
    let is_remark = |line: &str| ["//", "# ", "sep=", "```"].iter().any(|it| line.starts_with(it));
    let lines = || {
        let bare = lines(&visible).map(|line| line.trim_end_matches(['\r', '\n']));
        bare.map(|line| if is_remark(line) { "" } else { line })
    };
    let text: String = lines().flat_map(|line| [line, "\n"]).collect();
    for delimiter in ['\t', ';', '|', ','] {
        let rows = csv::read(&text, delimiter)?;
        let split = rows.iter().filter(|row| row.cells.len() > 1);
        if 2 * split.clone().count() >= rows.len() && split.clone().any(has_times) {
            return Ok((rows, false));
        }
    }
    // In aligned columns, a single space may be part of a name.
    let gap = if text.trim().contains("  ") { "  " } else { " " };
    let row = |(text, line): (&str, usize)| {
        let cells = text.split(gap).map(crate::one_line).filter(|cell| !cell.is_empty());
        Row { line, cells: cells.collect() }
    };
    Ok((lines().zip(1..).map(row).filter(|row| row.filled() > 0).collect(), true))
}

/// Whether a row is a student's: it has a time, and past the names they are not outnumbered.
fn has_times(row: &Row) -> bool {
    let cells = || row.cells.iter().filter(|it| !is_blank(it)).skip_while(|it| !is_time(it));
    row.filled() > 1 && 2 * cells().filter(|it| is_time(it)).count() >= cells().count().max(1)
}

/// Whether any cell is a time, and not one of the paper's numbers for its cubes.
fn has_a_time(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_time(cell) && !is_cube_number(cell))
}

fn is_cube_number(cell: &str) -> bool {
    cell.parse::<u8>().is_ok_and(|number| number <= 12)
}

/// Says that a row was skipped, if it may have been meant to hold times.
fn note_lost_numbers(row: &Row, notes: &mut Notes) {
    let text = row.cells.join(" ");
    if text.contains(|it: char| it.is_ascii_digit()) {
        let (line, text) = (row.line, quoted(text.trim()));
        notes.add(format!("Line {line}, {text}, was skipped: no time could be read in it."));
    }
}

/// Whether a row heads its columns with the paper's numbers, 1 to 12. Nobody is as quick as that.
fn numbers_cubes(row: &Row) -> bool {
    let times = || row.cells.iter().filter(|cell| is_time(cell));
    let is_new = |(at, cell): (usize, &String)| times().take(at).all(|earlier| earlier != cell);
    times().count() > 1
        && times().all(|cell| is_cube_number(cell))
        && times().enumerate().all(is_new)
}

/// A row that is too long, or too short between spaces, would put times under the wrong cubes.
fn check_widths(headings: Option<&Row>, rows: &[Row], spaced: bool) -> Result<(), ReadError> {
    // Between spaces, the first row is the odd one if two or more others all agree.
    let all: Vec<&Row> = headings.into_iter().chain(rows).collect();
    let others_agree =
        all.len() > 2 && all[2..].iter().all(|it| it.cells.len() == all[1].cells.len());
    let model = if spaced { all.get(usize::from(others_agree)).copied() } else { headings };
    let Some(width) = model.map(|row| row.cells.len()) else { return Ok(()) };
    let overflows = |row: &Row| row.cells.iter().skip(width).any(|cell| !cell.is_empty());
    match all.iter().find(|row| overflows(row) || spaced && row.cells.len() != width) {
        Some(row) => {
            let advice = match spaced {
                true => "Part the cells with commas, or write - for a blank.",
                false => "Give every column a heading, and write 62.5 rather than 62,5.",
            };
            let found = row.cells.len();
            Err(ReadError::at(
                row.line,
                format!("this row has {found} cells, not {width}. {advice}"),
            ))
        }
        None => Ok(()),
    }
}
