//! Tells the students' rows from summaries and remarks.

use super::doubt::{Choice, Choices, Doubt};
use super::outcome::{Note, TimesError};
use super::table::{Table, has_times};
use super::time::{is_blank, is_time};
use super::units::{is_small, plain_seconds};
use crate::homework::table::{MAX_STUDENTS, TableError, excerpt, filled, has_only, is_summary};
use crate::text::Row;

/// How far from the end a summary is looked for, if its label does not give it away.
const MOST_SUMMARIES: usize = 6;

pub fn rows<'a>(
    table: &'a Table,
    choices: &mut Choices,
    notes: &mut Vec<Note>,
) -> Result<Vec<&'a Row>, TimesError> {
    let (all, headings) = (&table.rows, table.headings.as_ref().map_or(&[][..], |it| &it.cells));
    let is_header = |row: &Row| {
        let repeated = row.cells.iter().filter(|it| !it.is_empty() && headings.contains(it));
        filled(row) > 2 && repeated.count() > 0
    };
    let (mut students, mut follows_summary) = (Vec::new(), false);
    for (at, row) in all.iter().enumerate() {
        let mut cells = row.cells.iter().filter(|it| !is_blank(it));
        let label = cells.clone().find(|it| !is_time(it)).or(cells.next());
        let label = excerpt(label.map_or("", String::as_str));
        let line = row.line;
        let mut is_student = || {
            let options = [Choice::NotAStudent(label.clone()), Choice::Student(label.clone())];
            choices.settle(Doubt::Row { line, label: label.clone() }, &options) == options[1]
        };
        if !row.cells.iter().any(|it| is_time(it)) || filled(row) < 2 && !is_time(&label) {
            let text = row.cells.join(" ");
            let is_mistyped = row
                .cells
                .iter()
                .filter(|it| it.starts_with(|it: char| it.is_ascii_digit()))
                .count()
                > 1;
            if !students.is_empty() && is_header(row) {
                return Err(TimesError::SecondHeader { line });
            } else if !is_summary(&label)
                && text.split([',', ';', '\t', '|']).skip(1).filter(|it| is_time(it.trim())).count()
                    > 1
            {
                return Err(TimesError::OtherDelimiter { line });
            } else if is_mistyped && !is_summary(&label) && (!students.is_empty() || is_student()) {
                students.push(row);
            } else if text.contains(|it: char| it.is_ascii_digit()) {
                notes.push(Note::NoTimeRead { line, text: excerpt(text.trim()) });
            }
            continue;
        }
        let is_last_few = at + MOST_SUMMARIES >= all.len() && has_times(row);
        // Min and Max are names too.
        let is_extreme = has_only(&label, &["min max"]) && label.len() == 3;
        follows_summary = is_summary(&label)
            || is_extreme && follows_summary
            || is_last_few
                && (follows_summary || sums_up(row, &students, is_extreme))
                && !is_student();
        match follows_summary {
            true => notes.push(Note::RowSkipped { line, label }),
            false => students.push(row),
        }
    }
    match students.get(MAX_STUDENTS) {
        Some(&&Row { line, .. }) => Err(TimesError::Table(TableError::TooManyStudents { line })),
        None if students.is_empty() => Err(TimesError::NoTimes),
        None => Ok(students),
    }
}

/// Whether each of a row's times is the mean or the sum of those above it, or else their extreme.
fn sums_up(row: &Row, above: &[&Row], is_extreme: bool) -> bool {
    let column = |(at, cell): (usize, &String)| {
        let own = plain_seconds(cell)?;
        let times: Vec<f64> = above.iter().filter_map(|row| plain_seconds(row.cell(at))).collect();
        let (sum, rounding) = (times.iter().sum::<f64>(), if is_small(own) { 0.051 } else { 0.51 });
        let is = |value: f64| (value - own).abs() < rounding;
        let extremes = [f64::min, f64::max].map(|pick| times.iter().copied().reduce(pick));
        let fits = is(sum)
            || is(sum / times.len() as f64)
            || is_extreme && extremes.into_iter().flatten().any(is);
        Some(fits && !times.iter().all(|&it| is(it)))
    };
    let fits: Vec<bool> = row.cells.iter().enumerate().filter_map(column).collect();
    above.len() > 2 && fits.len() > 1 && !fits.contains(&false)
}
