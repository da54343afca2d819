//! Tells the students' rows from summaries and remarks.

use super::doubt::{Choice, Choices, Doubt};
use super::outcome::{Note, TimesError};
use super::table::{Table, has_times};
use super::time::{is_blank, is_time};
use super::units::{is_small, plain_seconds};
use crate::homework::table::{
    MAX_STUDENTS, TableError, filled, has_only, has_word, is_summary, words,
};
use crate::text::{Row, excerpt};

/// How far from the end a summary is looked for, if its label does not give it away.
const MOST_SUMMARIES: usize = 6;
/// Labels of summaries that may also be names or initials.
const NAMES_TOO: &str = "min max best worst n";

pub fn rows<'a>(
    table: &'a Table,
    choices: &mut Choices,
    notes: &mut Vec<Note>,
) -> Result<Vec<&'a Row>, TimesError> {
    let (mut students, mut follows_summary) = (Vec::new(), false);
    for (at, row) in table.rows.iter().enumerate() {
        let (line, label) = (row.line, label(row));
        let mut is_student = || {
            let options = [Choice::NotAStudent(label.clone()), Choice::Student(label.clone())];
            choices.settle(Doubt::Row { line, label: label.clone() }, &options) == options[1]
        };
        let has_a_time =
            row.cells.iter().any(|it| is_time(it)) && (filled(row) > 1 || is_time(&label));
        if has_a_time {
            let is_last_few = at + MOST_SUMMARIES >= table.rows.len() && has_times(row);
            let may_be_extreme = has_word(&label, NAMES_TOO) && has_only(&label, &[NAMES_TOO]);
            follows_summary = is_summary(&label)
                || may_be_extreme && follows_summary
                || is_last_few
                    && (follows_summary && !students.is_empty()
                        || starts_as_summary(&label)
                        || sums_up(row, &students, may_be_extreme))
                    && !is_student();
            match follows_summary {
                true => notes.push(Note::RowSkipped { line, label }),
                false => students.push(row),
            }
        } else if !students.is_empty() && is_header(row, table) {
            return Err(TimesError::SecondHeader { line });
        } else if has_other_delimiter(row) && !is_summary(&label) {
            return Err(TimesError::OtherDelimiter { line });
        } else if is_mistyped(row) && !is_summary(&label) && (!students.is_empty() || is_student())
        {
            students.push(row);
        } else if row.cells.iter().any(|it| it.contains(|it: char| it.is_ascii_digit())) {
            notes.push(Note::NoTimeRead { line, text: excerpt(row.cells.join(" ").trim()) });
        }
    }
    match students.get(MAX_STUDENTS) {
        Some(&&Row { line, .. }) => Err(TimesError::Table(TableError::TooManyStudents { line })),
        None if students.is_empty() => Err(TimesError::NoTimes),
        None => Ok(students),
    }
}

/// A row's first words, or else its first time.
fn label(row: &Row) -> String {
    let cells = || row.cells.iter().filter(|it| !is_blank(it));
    excerpt(cells().find(|it| !is_time(it)).or(cells().next()).map_or("", String::as_str))
}

/// Such as "Average of the left-handed".
fn starts_as_summary(label: &str) -> bool {
    words(label).next().is_some_and(|first| is_summary(&first))
}

fn is_header(row: &Row, table: &Table) -> bool {
    let is_heading = |cell: &String| table.headings.iter().any(|it| it.cells.contains(cell));
    filled(row) > 2 && row.cells.iter().any(|it| !it.is_empty() && is_heading(it))
}

fn has_other_delimiter(row: &Row) -> bool {
    let parts = row.cells.iter().flat_map(|cell| cell.split([',', ';', '|']).skip(1));
    parts.filter(|it| is_time(it.trim())).count() > 1
}

/// Whether a row without a time has cells such as `9x5` and `8o`.
fn is_mistyped(row: &Row) -> bool {
    row.cells.iter().filter(|it| it.starts_with(|it: char| it.is_ascii_digit())).count() > 1
}

/// Whether each of a row's times is the mean, median, sum, extreme or count of those above it.
fn sums_up(row: &Row, above: &[&Row], may_be_extreme: bool) -> bool {
    let column = |(at, cell): (usize, &String)| {
        let own = plain_seconds(cell)?;
        let mut times: Vec<f64> =
            above.iter().filter_map(|row| plain_seconds(row.cell(at))).collect();
        let (sum, count) = (times.iter().sum::<f64>(), times.len() as f64);
        let is = |value: f64| (value - own).abs() < if is_small(own) { 0.051 } else { 0.51 };
        times.sort_by(f64::total_cmp);
        let at = |place: usize| times.get(place).copied().unwrap_or(f64::NAN);
        let last = times.len().saturating_sub(1);
        let ranked = [at(0), at(last), f64::midpoint(at(last / 2), at(last.div_ceil(2)))];
        // Whole minutes are often alike by chance.
        let is_extreme = may_be_extreme && is(count)
            || (may_be_extreme || !is_small(own)) && ranked.into_iter().any(is);
        Some((is(sum) || is(sum / count) || is_extreme) && !times.iter().all(|&it| is(it)))
    };
    let fits: Vec<bool> = row.cells.iter().enumerate().filter_map(column).collect();
    above.len() > if may_be_extreme { 1 } else { 2 } && fits.len() > 1 && !fits.contains(&false)
}
