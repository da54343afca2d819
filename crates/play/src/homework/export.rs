//! A set and its marks, for a spreadsheet. Other programs find a column by its heading or its
//! place, so headings are keywords, and new columns go at the end.

use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::csv::{Cell, Table};

use super::marking::{Marking, Row};

/// Each student's link to a site at `base`, for a mail merge.
pub fn links_table(set: &Set, base: &str) -> Table {
    let rows = set.tasks.iter().zip(1..).map(|((student, link), number)| {
        vec![
            Cell::whole(Some(number)),
            Cell::words(&student.name),
            Cell::Key(student.email.clone()),
            Cell::Key(link.url(base)),
        ]
    });
    let headings = ["number", "name", "email", "link"].map(Cell::words).into();
    Table([headings].into_iter().chain(rows).collect())
}

/// Every row of a marking. A mark is 1 or 0, or nothing if there was no work to mark.
pub fn marks_table(Marking { rubric, students, strays, .. }: &Marking) -> Table {
    let marked = 0..rubric.columns.len();
    let timed = if rubric.is_timed() { marked.clone() } else { 0..0 };
    let keyword = |column: usize| &rubric.columns[column].keyword;

    let mut headings = Vec::from(["number", "name"].map(Cell::words));
    headings.extend(marked.clone().map(keyword).map(Cell::words));
    headings.extend(["total", "flags", "email", "id"].map(Cell::words));
    headings.extend(rubric.has_proofs().then(|| Cell::words("puzzle")));
    headings.extend(timed.clone().map(|column| match rubric.is_study() {
        true => Cell::words(format!("{} seconds", keyword(column))),
        false => Cell::words("seconds"),
    }));

    let cells = |row: &Row| {
        let mut cells = vec![Cell::whole(row.number), Cell::words(&row.student.name)];
        cells.extend(marked.clone().map(|column| Cell::whole(row.mark(column).map(usize::from))));
        cells.extend([Cell::whole(row.total()), Cell::words(&row.flags)]);
        cells.extend([&row.student.email, &row.student.id].map(|it| Cell::Key(it.clone())));
        let kind = if row.is_impossible { "impossible" } else { "solvable" };
        cells.extend(rubric.has_proofs().then(|| Cell::words(row.number.map_or("", |_| kind))));
        cells.extend(timed.clone().map(|column| Cell::whole(row.seconds(column))));
        cells
    };
    Table([headings].into_iter().chain(students.iter().chain(strays).map(cells)).collect())
}
