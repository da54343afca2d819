//! Templates at true size, and a solution's net.

use std::rc::Rc;

use glam::{Vec2, vec2};
use tantalizer::happy::build::{self, Build, frame_for};
use tantalizer::happy::{Assembly, Piece, Set};
use tantalizer_notation::happy::Puzzle;
use tantalizer_words::happy::{checked_set, name, size};
use tantalizer_words::{Text, text};

use super::cube::Cube;
use super::flat::FlatPiece;
use super::frame::{BORDER, Frame};
use super::net::Net;
use crate::path::number;
use crate::picture::{Paint, Shape};
use crate::print::{MM, Page, Pages, Paper, paged};

pub(super) const GAP_MM: f32 = 4.0;

/// The six outlines.
pub fn templates(puzzle: &Rc<Puzzle>, thickness: f32, paper: Paper) -> Pages {
    let [sheet, width] =
        [thickness, puzzle.side() as f32 * thickness].map(|it| Text::verbatim(millimetres(it)));
    let about = text!(happy_sheet_templates_about, size = size(puzzle), thickness = sheet, width);
    outline_pages(name(puzzle), about, puzzle.pieces.into(), thickness, paper)
}

/// A cell is as wide as the sheet is thick, so that teeth lie flush.
pub(crate) fn outline_pages(
    title: Text,
    about: Text,
    pieces: Vec<Piece>,
    thickness: f32,
    paper: Paper,
) -> Pages {
    let (count, cell) = (pieces.len(), thickness * MM);
    let side = pieces[0].side() as f32 * thickness;
    let pitch = (side + GAP_MM) * MM;
    let blank = move || {
        let mut page = Page::new(paper);
        page.heading(&title.to_string(), &about.to_string());
        page.ruler();
        page
    };
    let room = ((blank().rest.size + GAP_MM * MM) / pitch).floor().max(Vec2::ONE);
    let columns = (room.x as usize).min(3);
    let draw = move |numbers: std::ops::Range<usize>| {
        let mut page = blank();
        for (at, number) in numbers.enumerate() {
            let corner =
                page.rest.corner + vec2((at % columns) as f32, (at / columns) as f32) * pitch;
            let flat = FlatPiece::new(pieces[number], number, corner + side * MM / 2.0, cell);
            draw_template(&mut page, flat);
        }
        page.picture
    };
    paged(count, columns * room.y as usize, Rc::new(draw))
}

pub(crate) fn millimetres(length: f32) -> String {
    number(length).trim_end_matches('0').trim_end_matches('.').into()
}

/// The set as it lies in a frame, so that both are cut from one sheet. The error says why there is no page.
pub fn in_frame(puzzle: &Puzzle, thickness: f32, paper: Paper) -> Result<Pages, Text> {
    framed_page(&name(puzzle), frame_of(puzzle)?, thickness, paper)
}

/// The same for any layout in any frame.
pub(crate) fn framed_page(
    title: &Text,
    (framed, layout): (build::Puzzle, Build),
    thickness: f32,
    paper: Paper,
) -> Result<Pages, Text> {
    let (title, cell) = (title.to_string(), thickness * MM);
    let about = text!(frame_sheet_about, thickness = Text::verbatim(millimetres(thickness)));
    let blank = move || {
        let mut page = Page::new(paper);
        page.heading(&title, &about.to_string());
        page.ruler();
        page
    };
    let largest = Frame::within(framed.shape(), framed.side(), blank().rest, BORDER).cell();
    if cell > largest {
        return Err(text!(frame_sheet_too_large, most = (largest / MM) as usize));
    }
    Ok(vec![Box::new(move || {
        let mut page = blank();
        let frame = Frame::at_size(framed.shape(), framed.side(), page.rest, cell);
        page.picture.add(Shape::stroked(frame.outline(), Paint::Ink, 0.8));
        for &on in layout.placements() {
            draw_template(&mut page, frame.laid(framed.pieces()[on.piece], on));
        }
        page.picture
    })])
}

pub(super) fn frame_of(puzzle: &Puzzle) -> Result<(build::Puzzle, Build), Text> {
    frame_for(&checked_set(puzzle)?).ok_or(text!(frame_sheet_none))
}

fn draw_template(page: &mut Page, flat: FlatPiece) {
    let (number, size) = ((flat.number + 1).to_string(), flat.cell().min(28.0));
    page.picture.add(Shape::stroked(flat.outline(), Paint::Ink, 0.8));
    page.picture.add(Shape::text(number, flat.frame.translation, size, Paint::Muted));
}

/// A solution, as a net and as a cube.
pub fn solution(puzzle: &Rc<Puzzle>, set: Set, shown: Assembly, paper: Paper) -> Pages {
    let puzzle = puzzle.clone();
    vec![Box::new(move || {
        let mut page = Page::new(paper);
        let title = text!(pieces_sheet_solution_title, puzzle = name(&puzzle));
        page.heading(&title.to_string(), &text!(happy_fold_away).to_string());
        let (net, cube) = page.rest.split_y(page.rest.size.y * 0.62);
        Net::new(net.inset(8.0), set.side()).draw(&mut page.picture, &set, shown, None);
        Cube::of(&set, shown).draw(&mut page.picture, cube, Vec2::ZERO);
        page.picture
    })]
}

#[cfg(test)]
pub(super) mod tests {
    use tantalizer::happy::PIECES;
    use tantalizer_notation::happy::library;
    use tantalizer_play::happy::THICKNESSES;

    use super::*;
    use crate::picture::Form;

    pub(in crate::happy) fn full(side: usize) -> Rc<Puzzle> {
        Rc::new(Puzzle {
            title: "<a>".into(),
            pieces: [Piece::new(side, |_, _| true).unwrap(); PIECES],
        })
    }

    #[test]
    fn a_frame_that_is_too_large_for_the_paper_names_a_thickness_that_fits() {
        let ready = &library::all()[0];
        let fits = |thickness: &u8| in_frame(ready, f32::from(*thickness), Paper::A4).is_ok();
        let most = (1..=22).rfind(fits).unwrap();
        assert_eq!(
            in_frame(ready, 22.0, Paper::A4).err(),
            Some(text!(frame_sheet_too_large, most))
        );
    }

    #[test]
    fn every_template_is_on_its_page() {
        for (side, thickness) in [(4, *THICKNESSES.start()), (5, 10.0), (8, *THICKNESSES.end())] {
            for paper in [Paper::A4, Paper::Letter] {
                let shapes = templates(&full(side), thickness, paper)
                    .into_iter()
                    .flat_map(|page| page().shapes);
                let closed = shapes.filter_map(|shape| match shape.form {
                    Form::Path(path) if path.0.ends_with('Z') => Some(path.0),
                    _ => None,
                });
                let numbers = |path: String| {
                    path.split([' ', 'M', 'Z']).filter_map(|it| it.parse().ok()).collect()
                };
                let outlines: Vec<Vec<f32>> = closed.map(numbers).collect();
                assert_eq!(outlines.len(), PIECES);
                for it in outlines {
                    assert!((it[0] - it[4] - side as f32 * thickness * MM).abs() < 0.2);
                    assert!(
                        it[2] < paper.size().x - 12.0 * MM && it[3] < paper.size().y - 20.0 * MM
                    );
                }
            }
        }
    }
}
