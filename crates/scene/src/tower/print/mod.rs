//! A tower's pages: nets, a worksheet, the key, and a class's homework.

#[cfg(test)]
mod folding;
mod method;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use tantalizer_notation::homework::Set;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::Key;

use crate::picture::Paint;
use crate::print::{MM, Page, Pages, Paper, cutout, paged};
use method::Method;

const NETS_A_PAGE: usize = 2;
/// With more blocks or colours than these, nobody could draw the graph in the room that a page has.
const MOST_BLOCKS: usize = 12;
const MOST_COLOURS: usize = 16;
const MOST_COMPACT_EDGES: usize = 15;
const GOAL: &str = "Stack the blocks so that no side of the tower repeats a colour.";

/// Every block as a net to cut out, on as many pages as that takes.
pub fn nets(puzzle: &Rc<Puzzle>, paper: Paper) -> Pages {
    let (puzzle, solid, height) = (puzzle.clone(), puzzle.tower.solid(), puzzle.tower.height());
    let about = format!(
        "Cut along the solid lines. Fold the dashed lines away from you, and glue each tab inside \
        the edge that it meets. Each edge is {} mm long.",
        cutout::edge_mm(solid)
    );
    let draw = move |blocks: std::ops::Range<usize>| {
        let mut page = Page::new(paper);
        page.heading(puzzle.name(), &about);
        page.ruler();
        for (block, area) in blocks.zip(page.rest.rows(NETS_A_PAGE)) {
            let number = (block + 1).to_string();
            let faces: Vec<_> = (0..solid.faces()).map(|it| puzzle.colour_of(block, it)).collect();
            page.picture.heading(area, &format!("Block {number} of {height}"), 15.0, "");
            cutout::draw(&mut page.picture, solid, &faces, &number, area);
        }
        page.picture
    };
    paged(height, NETS_A_PAGE, Rc::new(draw))
}

fn check_size(puzzle: &Puzzle) -> Result<(), String> {
    match (puzzle.tower.height(), puzzle.tower.colours().count()) {
        (..=MOST_BLOCKS, ..=MOST_COLOURS) => Ok(()),
        (blocks, colours) => Err(format!(
            "One page has room for {MOST_BLOCKS} blocks and {MOST_COLOURS} colours, and this tower \
            has {blocks} and {colours}."
        )),
    }
}

/// The blocks, with room for each step of the method; or why the tower does not fit.
pub fn worksheet(puzzle: &Rc<Puzzle>, paper: Paper) -> Result<Pages, String> {
    check_size(puzzle)?;
    let puzzle = puzzle.clone();
    Ok(vec![Box::new(move || {
        let mut page = Page::new(paper);
        let name_line = format!("{GOAL}\u{2003}\u{2003}Name: {}", "_".repeat(26));
        page.heading(puzzle.name(), &name_line);
        Method::new(&puzzle, None).fill(page)
    })])
}

/// The worksheet filled in; or why it cannot be.
pub fn key(puzzle: &Rc<Puzzle>, paper: Paper) -> Result<Pages, String> {
    check_size(puzzle)?;
    let (puzzle, key) = (puzzle.clone(), Key::of(puzzle)?);
    Ok(vec![Box::new(move || {
        let mut page = Page::new(paper);
        page.heading(&format!("Key: {}", puzzle.name()), "For the teacher.");
        Method::new(&puzzle, Some(&key)).fill(page)
    })])
}

/// A worksheet for each student, with a link to a site at `base`.
pub fn homework_sheets(set: &Rc<Set>, base: &str, paper: Paper) -> Pages {
    let (count, set, base) = (set.tasks.len(), set.clone(), base.to_owned());
    let draw = move |students: std::ops::Range<usize>| {
        let (index, mut page) = (students.start, Page::new(paper));
        let (student, puzzle) = &set.tasks[index];
        let about = format!(
            "No. {} in {}. {GOAL} Scan the code to work on a screen, then press “Hand in” and send \
            your teacher the link.",
            index + 1,
            set.title
        );
        page.linked_heading(&student.name, &about, &set.link(index).url(&base));
        Method::new(puzzle, None).fill(page)
    };
    paged(count, 1, Rc::new(draw))
}

/// Every student's directed components and sides, several to a page.
pub fn homework_key(set: &Rc<Set>, paper: Paper) -> Pages {
    let (count, set) = (set.tasks.len(), set.clone());
    // Only two small components leave room for the table of sides beside them.
    let compact = set.tasks.iter().all(|(_, it)| it.tower.edges().count() <= MOST_COMPACT_EDGES);
    let each = if compact { 5 } else { 2 };
    let draw = move |students: std::ops::Range<usize>| {
        let mut page = Page::new(paper);
        let about = "A student’s tower may be this one turned, upside down or in another order.";
        page.heading(&format!("Key: {}", set.title), about);
        for (index, row) in students.zip(page.rest.rows(each)) {
            let ((student, puzzle), picture) = (&set.tasks[index], &mut page.picture);
            picture.heading(row, &format!("{}. {}", index + 1, student.name), 14.0, "");
            let (_, area) = row.split_y(row.size.y * 0.98).0.split_y(5.0 * MM);
            match Key::of(puzzle) {
                Ok(key @ Key::Solved(..)) => {
                    let (components, sides) = match compact {
                        true => area.split_x(area.size.x * 0.64),
                        false => area.split_y(area.size.y * 0.56),
                    };
                    let method = Method::new(puzzle, Some(&key));
                    method.components(picture, components.inset(MM));
                    method.sides(picture, sides.inset(MM));
                }
                Ok(Key::Impossible(why, _)) | Err(why) => {
                    picture.paragraph(area, &why, 13.0, Paint::Ink);
                }
            }
        }
        page.picture
    };
    paged(count, each, Rc::new(draw))
}
