//! Instructions for a build, the pieces with their numbers, and templates for paper or a laser cutter.

use std::ops::Range;
use std::rc::Rc;

use glam::Vec2;
use tantalizer_notation::build::Puzzle;
use tantalizer_play::build::{Session, Step};
use tantalizer_play::happy::Lengths;
use tantalizer_words::build_names::{name, set_name};
use tantalizer_words::{Text, text};

use super::solve::{as_seen, model_after};
use super::{camera, tray};
use crate::happy::laser;
use crate::happy::print::{framed_page, millimetres, outline_pages};
use crate::picture::Paint;
use crate::print::{Page, Pages, Paper, paged};

const COLUMNS: usize = 2;
const ROWS: usize = 5;
/// How many pieces a row of the numbered pieces has, and how many rows a page has.
const KEY: usize = 6;

/// A picture for each step: the piece, and the shape once that is on.
pub fn instructions(puzzle: &Rc<Puzzle>, steps: &Rc<[Step]>, paper: Paper) -> Pages {
    let (puzzle, steps, count) = (puzzle.clone(), steps.clone(), steps.len());
    let draw = move |range: Range<usize>| {
        let mut page = Page::new(paper);
        page.heading(&name(&puzzle).to_string(), &text!(box_sheet_steps_about).to_string());
        let cells = page.rest.rows(ROWS).into_iter().flat_map(|row| row.columns(COLUMNS));
        for (at, cell) in range.zip(cells) {
            let (step, (words, shape)) = (steps[at], cell.inset(4.0).split_x(cell.size.x * 0.42));
            let [title, about] = [text!(box_sheet_step, step = at + 1), step.instruction(&puzzle)]
                .map(|it| it.to_string());
            let rest = page.picture.heading(words, &title, 14.0, &about);
            as_seen(&puzzle, step, rest.split_x(rest.size.y.min(rest.size.x)).0)
                .draw(&mut page.picture);
            let model = model_after(&puzzle, &steps[..=at]).picking_out(step.placement.piece);
            model.draw(&mut page.picture, shape, camera(step.view.angles(), Vec2::ZERO));
        }
        page.picture
    };
    paged(count, COLUMNS * ROWS, Rc::new(draw))
}

/// Each set's pieces, so that an owner can number the real ones.
pub fn numbered_pieces(puzzle: &Rc<Puzzle>, paper: Paper) -> Pages {
    let mut rows: Vec<(Text, Range<usize>)> = Vec::new();
    for (at, set) in puzzle.sets.iter().enumerate() {
        let (first, end) = (puzzle.first_piece_of(at), puzzle.first_piece_of(at + 1));
        rows.extend((first..end).step_by(KEY).map(|it| (set_name(set, at), it..end.min(it + KEY))));
    }
    let (puzzle, count) = (puzzle.clone(), rows.len());
    let draw = move |range: Range<usize>| {
        let mut page = Page::new(paper);
        page.heading(
            &text!(box_sheet_pieces).to_string(),
            &text!(box_sheet_pieces_about).to_string(),
        );
        for ((set, numbers), area) in rows[range].iter().zip(page.rest.rows(KEY)) {
            let area = page.picture.paragraph(area, &set.to_string(), 13.0, Paint::Ink);
            for flat in tray::laid_out(&puzzle, numbers.clone(), area) {
                flat.draw(&mut page.picture);
            }
        }
        page.picture
    };
    paged(count, KEY, Rc::new(draw))
}

/// Every piece's outline, for a sheet of this thickness.
pub fn templates(puzzle: &Puzzle, thickness: f32, paper: Paper) -> Pages {
    let about =
        text!(box_sheet_templates_about, thickness = Text::verbatim(millimetres(thickness)));
    outline_pages(name(puzzle), about, puzzle.pieces(), thickness, paper)
}

/// A frame and its layout at true size, so that both are cut from one sheet. The error says why there is no page.
pub fn in_frame(session: &Session, thickness: f32, paper: Paper) -> Result<Pages, Text> {
    let layout = session.solution().ok_or_else(|| session.why_no_solution().unwrap_or_default())?;
    let framed = (Rc::unwrap_or_clone(session.checked.clone()?), layout.clone());
    framed_page(&name(session.puzzle()), framed, thickness, paper)
}

/// Every piece for a laser cutter and, if it is asked for, any frame that the shape has.
pub fn laser_file(puzzle: &Puzzle, lengths: Lengths, with_frame: bool) -> String {
    let frame = Some(&puzzle.shape).filter(|it| with_frame && it.frame().is_some());
    laser::file_of(&name(puzzle), &puzzle.pieces(), frame, lengths)
}

#[cfg(test)]
mod tests {
    use tantalizer::happy::build::Shape;
    use tantalizer_notation::build::library;

    use super::*;

    #[test]
    fn the_cutter_gets_every_piece_and_any_frame() {
        let (mut puzzle, lengths) = (library::ready_box(), Lengths { thickness: 2.0, kerf: 0.0 });
        let file = laser_file(&puzzle, lengths, true);
        assert!(file.contains(r#"width="84mm" height="84mm""#), "{file}");
        assert_eq!(file.matches("<path").count(), 36);
        puzzle.sets.truncate(1);
        puzzle.shape = Shape::framed(3, 2, vec![false; 40]).unwrap();
        let lines = |with_frame| laser_file(&puzzle, lengths, with_frame).matches("<path").count();
        assert_eq!([false, true].map(lines), [6, 8]);
    }
}
