//! A tower's pages: nets, a worksheet, the key, and a class's homework.

#[cfg(test)]
mod folding;
mod map_tests;
mod method;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use tantalizer_notation::Family;
use tantalizer_notation::homework::Set;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{AnswerKey, written_unsolved};
use tantalizer_words::{Text, ready, text, tower};

use crate::picture::Paint;
use crate::print::{MM, Page, Pages, Paper, cutout, paged};
use method::Method;

const NETS_A_PAGE: usize = 2;
/// With more blocks or colours than these, nobody could draw the graph in the room that a page has.
const MOST_BLOCKS: usize = 12;
const MOST_COLOURS: usize = 16;
const MOST_COMPACT_EDGES: usize = 15;

fn name(puzzle: &Puzzle) -> Text {
    ready::name(Family::Tower, &puzzle.title)
}

/// Every block as a net to cut out, on as many pages as that takes.
pub fn nets(puzzle: &Rc<Puzzle>, paper: Paper) -> Pages {
    let (puzzle, solid, height) =
        (written_unsolved(puzzle), puzzle.tower.solid(), puzzle.tower.height());
    let about = text!(tower_print_nets_about, length = cutout::edge_mm(solid)).to_string();
    let draw = move |blocks: std::ops::Range<usize>| {
        let mut page = Page::new(paper);
        page.heading(&name(&puzzle).to_string(), &about);
        page.ruler();
        for (block, area) in blocks.zip(page.rest.rows(NETS_A_PAGE)) {
            let number = (block + 1).to_string();
            let faces: Vec<_> = (0..solid.faces()).map(|it| puzzle.colour_of(block, it)).collect();
            let title = text!(tower_print_net_title, block = block + 1, height);
            page.picture.heading(area, &title.to_string(), 15.0, "");
            cutout::draw(&mut page.picture, solid, &faces, &number, area);
        }
        page.picture
    };
    paged(height, NETS_A_PAGE, Rc::new(draw))
}

fn check_size(puzzle: &Puzzle) -> Result<(), Text> {
    match (puzzle.tower.height(), puzzle.tower.colours().count()) {
        (..=MOST_BLOCKS, ..=MOST_COLOURS) => Ok(()),
        (blocks, colours) => Err(text!(
            tower_print_too_big,
            most_blocks = MOST_BLOCKS,
            most_colours = MOST_COLOURS,
            blocks,
            colours
        )),
    }
}

/// The blocks, with room for each step of the method; or why the tower does not fit.
pub fn worksheet(puzzle: &Rc<Puzzle>, paper: Paper) -> Result<Pages, Text> {
    check_size(puzzle)?;
    let blank = text!(tower_print_name, line = Text::verbatim("_".repeat(26)));
    let name_line = format!("{}\u{2003}\u{2003}{blank}", text!(tower_print_goal));
    Ok(method_pages(puzzle, None, paper, &name(puzzle), name_line))
}

/// The worksheet filled in; or why it cannot be.
pub fn key(puzzle: &Rc<Puzzle>, paper: Paper) -> Result<Pages, Text> {
    check_size(puzzle)?;
    let key = AnswerKey::of(&puzzle.tower).ok_or(text!(tower_print_long_search))?;
    let title = text!(tower_print_key_title, title = name(puzzle));
    Ok(method_pages(puzzle, Some(key), paper, &title, text!(tower_print_key_about).to_string()))
}

/// The steps of the method, on one page or two, under the same heading.
fn method_pages(
    puzzle: &Rc<Puzzle>,
    key: Option<AnswerKey>,
    paper: Paper,
    title: &Text,
    about: String,
) -> Pages {
    let count = 1 + usize::from(Method::new(puzzle, key.as_ref()).has_tests());
    let (puzzle, title) = (puzzle.clone(), title.to_string());
    let draw = move |pages: std::ops::Range<usize>| {
        let (mut page, method) = (Page::new(paper), Method::new(&puzzle, key.as_ref()));
        page.heading(&title, &about);
        if pages.start == 0 { method.fill(page) } else { method.fill_tests(page) }
    };
    paged(count, 1, Rc::new(draw))
}

/// A worksheet for each student, with a link to a site at `base`.
pub fn homework_sheets(set: &Rc<Set>, base: &str, paper: Paper) -> Pages {
    let (count, set, base) = (set.tasks.len(), set.clone(), base.to_owned());
    // A set's puzzles are all of one solid.
    let has_tests = set.tasks.first().is_some_and(|(_, it)| Method::new(it, None).has_tests());
    let each = 1 + usize::from(has_tests);
    let draw = move |pages: std::ops::Range<usize>| {
        let (index, mut page) = (pages.start / each, Page::new(paper));
        let (student, puzzle) = &set.tasks[index];
        if pages.start % each == 1 {
            page.heading(&student.name, "");
            return Method::new(puzzle, None).fill_tests(page);
        }
        let about = Text::sentences([
            text!(
                tower_print_homework_number,
                number = index + 1,
                title = Text::verbatim(&set.title)
            ),
            text!(tower_print_goal),
            text!(tower_print_homework_about),
        ]);
        page.linked_heading(&student.name, &about.to_string(), &set.link(index).url(&base));
        Method::new(puzzle, None).fill(page)
    };
    paged(count * each, 1, Rc::new(draw))
}

/// Every student's directed components and sides, several to a page.
pub fn homework_key(set: &Rc<Set>, paper: Paper) -> Pages {
    let (count, set) = (set.tasks.len(), set.clone());
    // Only two small components leave room for the table of sides beside them.
    let compact = set.tasks.iter().all(|(_, it)| it.tower.edges().count() <= MOST_COMPACT_EDGES);
    let each = if compact { 5 } else { 2 };
    let draw = move |students: std::ops::Range<usize>| {
        let mut page = Page::new(paper);
        let title = text!(tower_print_key_title, title = Text::verbatim(&set.title));
        page.heading(&title.to_string(), &text!(tower_print_homework_key_about).to_string());
        for (index, row) in students.zip(page.rest.rows(each)) {
            let ((student, puzzle), picture) = (&set.tasks[index], &mut page.picture);
            let title = text!(
                tower_print_student,
                number = index + 1,
                name = Text::verbatim(&student.name)
            );
            picture.heading(row, &title.to_string(), 14.0, "");
            let (_, area) = row.split_y(row.size.y * 0.98).0.split_y(5.0 * MM);
            match AnswerKey::of(&puzzle.tower) {
                Some(key @ AnswerKey::Solved { .. }) => {
                    let (components, sides) = match compact {
                        true => area.split_x(area.size.x * 0.64),
                        false => area.split_y(area.size.y * 0.56),
                    };
                    let method = Method::new(puzzle, Some(&key));
                    method.components(picture, components.inset(MM));
                    method.sides(picture, sides.inset(MM));
                }
                Some(AnswerKey::Impossible { reason, .. }) => {
                    picture.paragraph(
                        area,
                        &tower::reason(reason, puzzle).to_string(),
                        13.0,
                        Paint::Ink,
                    );
                }
                None => {
                    picture.paragraph(
                        area,
                        &text!(tower_print_long_search).to_string(),
                        13.0,
                        Paint::Ink,
                    );
                }
            }
        }
        page.picture
    };
    paged(count, each, Rc::new(draw))
}
