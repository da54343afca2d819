//! Reads a class's times as a teacher has them: a row for each student, a column for each cube.
//!
//! ```
//! use tantalizer_notation::happy::times::{Reading, read};
//!
//! let Ok(Reading::Sure(times)) = read("Name,Watt,Newton\nAda,1:35,80\nBo,,62.5", &[]) else { panic!() };
//! assert_eq!(times.cubes[0].name, "Watt");
//! assert_eq!(times.cubes[0].seconds, [Some(95.0), None]);
//! ```

mod columns;
mod doubt;
mod outcome;
mod students;
mod table;
mod time;
mod units;

use columns::Timed;
use doubt::Choices;
pub use doubt::{Choice, Doubt};
pub use outcome::{Column, MAX_CUBES, Note, Preview, Reading, Times, TimesError};
use table::Table;
pub use time::Fault;
use units::{Numbers, Units, is_small, plain_seconds};

use crate::homework::TableError;
use crate::text::{excerpt, mostly, normalize};

/// Reads a table of times. A column that is headed with one of the `titles` is sure to be a cube's.
pub fn read(text: &str, titles: &[String]) -> Result<Reading, TimesError> {
    let text = normalize(text).map_err(TableError::Text)?;
    let (table, mut choices) = (Table::read(&text)?, Choices::in_text(&text));
    let likeliest = times(&table, titles, &mut choices);
    let Some((doubt, options)) = choices.open.take() else { return likeliest.map(Reading::Sure) };
    let preview = |choice: Choice| Preview {
        times: times(&table, titles, &mut choices.with(&choice)),
        choice,
    };
    let previews: Vec<Preview> = options.into_iter().map(preview).collect();
    match likeliest {
        Err(error) if previews.iter().all(|it| it.times.is_err()) => Err(error),
        _ => Ok(Reading::Unsure { doubt, previews }),
    }
}

fn times(table: &Table, titles: &[String], choices: &mut Choices) -> Result<Times, TimesError> {
    let mut notes = Vec::new();
    let students = students::rows(table, choices, &mut notes)?;
    table.check_widths(&students)?;
    let columns =
        columns::of_cubes(table.headings.as_ref(), &students, titles, choices, &mut notes)?;

    // No class solves every cube within a minute.
    let all = || columns.iter().flat_map(|it| &it.cells).filter_map(|it| plain_seconds(it));
    let may_be_minutes = table.mentions_minutes
        || mostly(&columns, Timed::is_small)
        || all().any(is_small) && all().all(|it| it <= 60.0);
    let numbers = |column: &Timed| match column.unit {
        Some(unit) => Numbers::In(unit),
        None if may_be_minutes || column.is_small() => Numbers::Small,
        None => Numbers::Plain,
    };
    let numbers: Vec<Numbers> = columns.iter().map(numbers).collect();
    let cells = columns
        .iter()
        .zip(&numbers)
        .flat_map(|(column, &numbers)| column.cells.iter().map(move |&cell| (cell, numbers)));
    let units = Units::of(&cells.collect::<Vec<_>>(), choices, &mut notes);

    let mut cubes: Vec<Column> =
        columns.iter().map(|it| Column { name: it.name.clone(), seconds: Vec::new() }).collect();
    for (student, row) in students.iter().enumerate() {
        let time = |(column, &numbers): (&Timed, &Numbers)| {
            let cell = column.cells[student];
            let error = |fault| TimesError::Cell {
                line: row.line,
                cell: excerpt(cell),
                heading: column.label(),
                fault,
            };
            units.seconds(cell, numbers).map_err(error)
        };
        let times: Vec<Option<f64>> =
            columns.iter().zip(&numbers).map(time).collect::<Result<_, _>>()?;
        // A student without a time counts for nothing.
        if times.iter().any(Option::is_some) {
            cubes.iter_mut().zip(times).for_each(|(cube, time)| cube.seconds.push(time));
        }
    }
    Ok(Times { cubes, notes })
}
