//! Reads a class's times as a teacher has them: a row for each student, a column for each cube.
//!
//! ```
//! let times = tantalizer_notation::happy::times::read("Name,Watt,Newton\nAda,1:35,80\nBo,,62.5")?;
//! assert_eq!(times.cubes[0].name, "Watt");
//! assert_eq!(times.cubes[0].seconds, [Some(95.0), None]);
//! # Ok::<(), tantalizer_notation::text::ReadError>(())
//! ```

mod clock;
mod table;

use crate::homework::MAX_STUDENTS;
use crate::homework::csv::Row;
use crate::text::{MAX_BYTES, Notes, ReadError, quoted};
use clock::Clock;
use table::{Table, has_word};

/// The most cubes in a table.
pub const MAX_CUBES: usize = 24;
const LONGEST_NAME: usize = 40;
/// Headings of columns whose numbers are not a cube's times.
const NOT_CUBES: &str = "id no nr number index name student pupil participant class group age year \
    grade date timestamp total sum mean average median rank note notes comment comments unnamed";

/// One cube's times.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its heading.
    pub name: String,
    /// A time or a blank for each student. At least one is a time.
    pub seconds: Vec<Option<f64>>,
}

/// The times, and everything that was assumed in reading them.
#[derive(Clone, Debug, PartialEq)]
pub struct Times {
    /// At least two, and all equally long.
    pub cubes: Vec<Column>,
    /// A sentence for each thing that was assumed or skipped.
    pub notes: Vec<String>,
}

/// Reads a table of times.
pub fn read(text: &str) -> Result<Times, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::new("This is larger than 1 MB, the limit for a table of times."));
    }
    let mut notes = Notes::default();
    let Table { headings, rows } = Table::read(text, &mut notes)?;
    if let Some(extra) = rows.get(MAX_STUDENTS) {
        return Err(ReadError::at(extra.line, "a table holds at most 1,000 students."));
    }
    let heading = |at: usize| headings.as_ref().map(|row| row.cell(at));
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let timed: Vec<usize> =
        (0..width).filter(|&at| holds_times(&rows, at, heading(at), &mut notes)).collect();
    if timed.len() < 2 {
        return Err(ReadError::new(
            "Times for two cubes or more are needed: a row for each student, and a column for each \
             cube, in seconds or as m:ss.",
        ));
    } else if timed.len() > MAX_CUBES {
        return Err(ReadError::new(format!(
            "There are {} columns of times, and the limit is {MAX_CUBES} cubes. Students go in rows.",
            timed.len()
        )));
    }

    let cells = rows.iter().flat_map(|row| timed.iter().map(|&at| row.cell(at)));
    let clock = Clock::for_cells(cells, &mut notes);
    let (mut cubes, mut faults) = (Vec::<Column>::new(), Vec::new());
    for (&at, number) in timed.iter().zip(1..) {
        let heading = heading(at).map_or_else(|| format!("Column {number}"), String::from);
        let name = crate::clipped(clock::without_unit(&heading), LONGEST_NAME);
        let line = headings.as_ref().map(|row| row.line);
        if name.is_empty() {
            let cause = format!("column {} has times but no heading. Name its cube.", at + 1);
            return Err(ReadError { line, cause });
        } else if cubes.iter().any(|earlier| earlier.name == name) {
            let cause = format!("two columns are headed {}. Rename one.", quoted(&name));
            return Err(ReadError { line, cause });
        }
        let clock = clock.under(&heading);
        let time = |row: &Row| {
            clock.seconds(row.cell(at)).map_err(|cause| {
                let (cell, name) = (quoted(row.cell(at)), quoted(&name));
                ReadError::at(row.line, format!("{cell}, under {name}, {cause}"))
            })
        };
        let seconds = rows.iter().map(time).collect::<Result<_, _>>();
        cubes.push(Column {
            seconds: seconds.map_err(|it| faults.push(it)).unwrap_or_default(),
            name,
        });
    }
    if let Some(first) = faults.into_iter().min_by_key(|fault| fault.line) {
        return Err(first);
    }
    // A student without a time counts for nothing.
    for student in (0..rows.len()).rev() {
        if cubes.iter().all(|cube| cube.seconds[student].is_none()) {
            for cube in &mut cubes {
                cube.seconds.remove(student);
            }
        }
    }
    Ok(Times { cubes, notes: notes.0 })
}

/// Whether a column is a cube's. Any other is noted, unless it is the first, which names students.
fn holds_times(rows: &[Row], at: usize, heading: Option<&str>, notes: &mut Notes) -> bool {
    let cells = || rows.iter().map(|row| row.cell(at)).filter(|cell| !clock::is_blank(cell));
    let first = rows[0].cell(at).parse::<usize>().ok();
    let counts_up = rows.len() > 2
        && rows.iter().enumerate().all(|(row, it)| {
            first.is_some_and(|first| it.cell(at).parse() == Ok(first.saturating_add(row)))
        });
    let is_label = heading.is_some_and(|it| has_word(it, NOT_CUBES) || it == "#")
        || at == 0 && heading == Some("")
        || counts_up && (first <= Some(1) || at == 0 && heading.is_none());
    let (times, filled) = (cells().filter(|it| clock::is_time(it)).count(), cells().count());
    let holds = !is_label && times > 0 && 2 * times >= filled;
    if !holds && at > 0 && (filled > 0 || heading.is_some_and(|it| !it.is_empty())) {
        let name = heading.filter(|it| !it.is_empty()).map_or((at + 1).to_string(), quoted);
        let cause = if filled == 0 { "it is empty" } else { "it does not hold a cube’s times" };
        notes.add(format!("Column {name} was skipped: {cause}."));
    }
    holds
}
