//! Homework that is done on a screen: a slip for each student, with their link.

use std::rc::Rc;

use tantalizer_notation::homework::Set;
use tantalizer_words::{Text, text};

use super::{Page, Pages, Paper, paged};

const SLIPS_A_PAGE: usize = 6;

/// Such as "No. 3 in Class 9B."
pub(crate) fn student_number(set: &Set, index: usize) -> Text {
    text!(tower_print_homework_number, number = index + 1, title = Text::verbatim(&set.title))
}

/// Slips to cut apart, with links to a site at `base`.
pub fn homework_slips(set: &Rc<Set>, base: &str, paper: Paper) -> Pages {
    let (count, set, base) = (set.tasks.len(), set.clone(), base.to_owned());
    let draw = move |students: std::ops::Range<usize>| {
        let mut page = Page::new(paper);
        for (index, slip) in students.zip(page.rest.rows(SLIPS_A_PAGE)) {
            let (student, link) = &set.tasks[index];
            let about = Text::sentences([student_number(&set, index), text!(task_slip_about)]);
            page.rest = slip;
            page.linked_heading(&student.name, &about.to_string(), &link.url(&base));
        }
        page.picture
    };
    paged(count, SLIPS_A_PAGE, Rc::new(draw))
}
