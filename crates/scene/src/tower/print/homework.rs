//! A class's towers: a worksheet for each student, and the key.

use std::ops::Range;
use std::rc::Rc;

use tantalizer_notation::homework::Set;
use tantalizer_notation::link::{Link, Scheme};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::AnswerKey;
use tantalizer_words::{Text, text, tower};

use super::method::Method;
use crate::area::Area;
use crate::picture::{Paint, Picture};
use crate::print::{MM, Page, Pages, Paper, paged, student_number};

const MOST_COMPACT_EDGES: usize = 15;

fn puzzle_of(link: &Link) -> Option<&Puzzle> {
    if let Link::Tower(link) = link { Some(&link.puzzle) } else { None }
}

/// A worksheet for each student, with a link to a site at `base`.
pub fn homework_sheets(set: &Rc<Set>, base: &str, paper: Paper) -> Pages {
    let (count, set, base) = (set.tasks.len(), set.clone(), base.to_owned());
    // A set's puzzles are all of one solid.
    let has_tests = puzzle_of(set.link(0)).is_some_and(|it| Method::new(it, None).has_tests());
    let each = 1 + usize::from(has_tests);
    let draw = move |pages: Range<usize>| {
        let (index, mut page) = (pages.start / each, Page::new(paper));
        let (student, link) = &set.tasks[index];
        let Some(puzzle) = puzzle_of(link) else { return page.picture };
        if pages.start % each == 1 {
            page.heading(&student.name, "");
            return Method::new(puzzle, None).fill_tests(page);
        }
        let may_prove = set.scheme() == Scheme::SolveOrProve;
        let about = Text::sentences([
            student_number(&set, index),
            text!(tower_print_goal),
            if may_prove { text!(task_sheet_or_prove) } else { Text::default() },
            text!(tower_print_homework_about),
        ]);
        page.linked_heading(&student.name, &about.to_string(), &link.url(&base));
        Method::new(puzzle, None).fill(page)
    };
    paged(count * each, 1, Rc::new(draw))
}

/// Every student's directed components and sides, or the cases of their proof, several to a page.
pub fn homework_key(set: &Rc<Set>, paper: Paper) -> Pages {
    let (count, set) = (set.tasks.len(), set.clone());
    // Only two small components leave room for the table of sides beside them.
    let mut puzzles = set.tasks.iter().filter_map(|(_, link)| puzzle_of(link));
    let compact = puzzles.all(|it| it.tower.edges().count() <= MOST_COMPACT_EDGES);
    let each = if compact { 5 } else { 2 };
    let draw = move |students: Range<usize>| {
        let mut page = Page::new(paper);
        let title = text!(tower_print_key_title, title = Text::verbatim(&set.title));
        page.heading(&title.to_string(), &text!(tower_print_homework_key_about).to_string());
        for (index, row) in students.zip(page.rest.rows(each)) {
            let (student, link) = &set.tasks[index];
            let name = Text::verbatim(&student.name);
            let title = text!(tower_print_student, number = index + 1, name);
            page.picture.heading(row, &title.to_string(), 14.0, "");
            let (_, area) = row.split_y(row.size.y * 0.98).0.split_y(5.0 * MM);
            if let Some(puzzle) = puzzle_of(link) {
                draw_answer(&mut page.picture, puzzle, area, compact);
            }
        }
        page.picture
    };
    paged(count, each, Rc::new(draw))
}

fn draw_answer(picture: &mut Picture, puzzle: &Puzzle, area: Area, compact: bool) {
    let key = AnswerKey::of(&puzzle.tower);
    let method = Method::new(puzzle, key.as_ref());
    let mut say = |words: Text| picture.paragraph(area, &words.to_string(), 13.0, Paint::Ink);
    match &key {
        Some(AnswerKey::Solved { .. }) => {
            let (components, sides) = match compact {
                true => area.split_x(area.size.x * 0.64),
                false => area.split_y(area.size.y * 0.56),
            };
            method.components(picture, components.inset(MM));
            method.sides(picture, sides.inset(MM));
        }
        Some(AnswerKey::Impossible { reason, cases }) => {
            let rest = say(tower::reason(*reason, puzzle));
            method.cases(picture, cases, rest);
        }
        None => _ = say(text!(tower_print_long_search)),
    }
}
