//! A set and its marks, for a spreadsheet.

use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::csv::Writer;

use super::Marking;
use crate::tower::MARKED;

/// Each student's link to a site at `base`, for a mail merge.
pub fn links_csv(set: &Set, base: &str) -> String {
    let mut csv = Writer::new(&["number", "name", "email", "link"]);
    for (index, (student, _)) in set.tasks.iter().enumerate() {
        csv.row(Some(index + 1));
        csv.text(&student.name);
        csv.text(&student.email);
        csv.text(&set.link(index).url(base));
    }
    csv.finish()
}

/// Every row of a marking. A stage has 1 or 0, or nothing if there was no work to mark.
pub fn marks_csv(marking: &Marking) -> String {
    let mut csv = Writer::new(&[&["number", "name"][..], &MARKED, &["total", "flags"]].concat());
    for row in &marking.rows {
        csv.row(row.number);
        csv.text(&row.name);
        (0..MARKED.len()).for_each(|stage| csv.number(row.marks.map(|it| it[stage].into())));
        csv.number(row.total());
        csv.text(&row.flags.join(" "));
    }
    csv.finish()
}
