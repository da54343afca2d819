//! A set and its marks, for a spreadsheet. Mail merges find a column by its heading, so headings are keywords.

use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::csv::{self, number, text};

use super::marking::{Marking, Row, STAGES};

/// Each student's link to a site at `base`, for a mail merge.
pub fn links_csv(set: &Set, base: &str) -> String {
    let rows = set.tasks.iter().enumerate().map(|(index, (student, _))| {
        vec![
            number(Some(index + 1)),
            text(&student.name),
            text(&student.email),
            text(&set.link(index).url(base)),
        ]
    });
    csv::write(&["number", "name", "email", "link"], rows)
}

/// Every row of a marking. A stage has 1 or 0, or nothing if there was no work to mark.
pub fn marks_csv(marking: &Marking) -> String {
    let cells = |row: &Row| {
        let mut cells = vec![number(row.number), text(&row.name)];
        cells.extend((0..STAGES).map(|stage| number(row.marks.map(|it| it[stage].into()))));
        cells.extend([number(row.total()), text(&row.flags.to_string())]);
        cells
    };
    let headings =
        ["number", "name", "graph", "components", "directions", "tower", "total", "flags"];
    csv::write(&headings, marking.students.iter().chain(&marking.strays).map(cells))
}
