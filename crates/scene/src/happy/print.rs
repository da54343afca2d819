//! Templates at true size, the same for a laser cutter, and a solution's net.

use std::fmt::Write;
use std::rc::Rc;

use glam::{Vec2, vec2};
use tantalizer::happy::{Assembly, PIECES, Set};
use tantalizer_notation::happy::Puzzle;
use tantalizer_play::happy::Lengths;
use tantalizer_words::happy::{name, size};
use tantalizer_words::{Text, text};

use super::cube::Cube;
use super::flat::{FlatPiece, outlines};
use super::net::Net;
use crate::path::{number, write_number};
use crate::picture::{Paint, Shape};
use crate::print::{MM, Page, Pages, Paper, paged};
use crate::svg::escape;

const GAP_MM: f32 = 4.0;

/// The six outlines. A cell is as wide as the sheet is thick, so that teeth lie flush.
pub fn templates(puzzle: &Rc<Puzzle>, thickness: f32, paper: Paper) -> Pages {
    let (puzzle, cell) = (puzzle.clone(), thickness * MM);
    let (side, pitch) =
        (puzzle.side() as f32 * thickness, puzzle.side() as f32 * cell + GAP_MM * MM);
    let [sheet, width] = [thickness, side].map(|it| Text::verbatim(millimetres(it)));
    let about = text!(happy_sheet_templates_about, size = size(&puzzle), thickness = sheet, width);
    let title = name(&puzzle);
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
            let flat =
                FlatPiece::new(puzzle.pieces[number], number, corner + side * MM / 2.0, cell);
            page.picture.add(Shape::stroked(flat.outline(), Paint::Ink, 0.8));
            page.picture.add(Shape::text(
                (number + 1).to_string(),
                flat.frame.translation,
                cell.min(28.0),
                Paint::Muted,
            ));
        }
        page.picture
    };
    paged(PIECES, columns * room.y as usize, Rc::new(draw))
}

fn millimetres(length: f32) -> String {
    number(length).trim_end_matches('0').trim_end_matches('.').into()
}

/// An SVG file in millimetres, with one closed red hairline for each piece and nothing else to cut.
/// The lines run half the `kerf` outside the pieces, since the beam burns that much away.
pub fn laser_file(puzzle: &Puzzle, Lengths { thickness, kerf }: Lengths) -> String {
    let pitch = puzzle.side() as f32 * thickness + GAP_MM;
    let [width, height] = [3.0, 2.0].map(|count| millimetres(count * pitch));
    let mut file = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n",
        escape(&name(puzzle).to_string())
    );
    for (at, &piece) in puzzle.pieces.iter().enumerate() {
        let centre = (vec2((at % 3) as f32, (at / 3) as f32) + 0.5) * pitch;
        for corners in outlines(piece, kerf / 2.0 / thickness) {
            let mut points = String::new();
            for value in corners.iter().flat_map(|&it| (centre + it * thickness).to_array()) {
                write_number(&mut points, value, 3);
                points.push(' ');
            }
            let _ = writeln!(
                file,
                r##"<path d="M{points}Z" fill="none" stroke="#ff0000" stroke-width="0.025"/>"##
            );
        }
    }
    file + "</svg>\n"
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
mod tests {
    use tantalizer::happy::Piece;
    use tantalizer_play::happy::THICKNESSES;

    use super::*;
    use crate::picture::Form;

    fn full(side: usize) -> Rc<Puzzle> {
        Rc::new(Puzzle {
            title: "<a>".into(),
            pieces: [Piece::new(side, |_, _| true).unwrap(); PIECES],
        })
    }

    #[test]
    fn the_cutter_gets_millimetres_with_room_for_its_beam() {
        let file = laser_file(&full(5), Lengths { thickness: 3.0, kerf: 0.2 });
        assert!(
            file.contains(r#"width="57mm" height="38mm" viewBox="0 0 57 38""#)
                && file.contains("&lt;a&gt;")
        );
        assert!(file.contains("M17.100 1.900 17.100 17.100 1.900 17.100 1.900 1.900 Z"), "{file}");
        assert_eq!(file.matches("<path").count(), PIECES);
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
