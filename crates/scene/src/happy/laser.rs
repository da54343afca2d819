//! Files for a laser cutter.

use std::fmt::Write;

use glam::{Vec2, vec2};
use tantalizer::happy::{Piece, build};
use tantalizer_notation::happy::Puzzle;
use tantalizer_play::happy::Lengths;
use tantalizer_words::Text;
use tantalizer_words::happy::name;

use super::flat::outlines;
use super::frame::{BORDER, Frame};
use super::print::{GAP_MM, frame_of, millimetres};
use crate::area::Area;
use crate::path::write_number;
use crate::svg::escape;

/// The six pieces.
pub fn file(puzzle: &Puzzle, lengths: Lengths) -> String {
    file_of(&name(puzzle), &puzzle.pieces, None, lengths)
}

/// The same, with a frame that is made up for them. The error says why there is none.
pub fn file_with_frame(puzzle: &Puzzle, lengths: Lengths) -> Result<String, Text> {
    let (framed, _) = frame_of(puzzle)?;
    Ok(file_of(&name(puzzle), &puzzle.pieces, Some(framed.shape()), lengths))
}

/// An SVG file in millimetres, with one closed red hairline for each piece and nothing else to cut.
/// The lines run half the `kerf` outside the pieces, since the beam burns that much away.
///
/// Any frame goes under the pieces. They are not cut out of it, since a line that two parts shared
/// could not allow for the kerf on both.
pub(crate) fn file_of(
    title: &Text,
    pieces: &[Piece],
    frame: Option<&build::Shape>,
    lengths: Lengths,
) -> String {
    let (mut cuts, mut sheet) = piece_cuts(pieces, lengths);
    if let Some(shape) = frame {
        let (side, cell) = (pieces[0].side(), lengths.thickness);
        let size = (Frame::extent(shape, side) + 2.0 * BORDER) * cell + GAP_MM;
        let frame = Frame::at_size(shape, side, Area { corner: vec2(0.0, sheet.y), size }, cell);
        cuts.extend(frame.cuts(lengths.kerf / 2.0 / cell));
        sheet = vec2(sheet.x.max(size.x), sheet.y + size.y);
    }
    cutting_file(title, &cuts, sheet)
}

/// The corners of each line round the pieces, and the size of the nearly square sheet that they take.
fn piece_cuts(pieces: &[Piece], Lengths { thickness, kerf }: Lengths) -> (Vec<Vec<Vec2>>, Vec2) {
    let (pitch, mut cuts) = (pieces[0].side() as f32 * thickness + GAP_MM, Vec::new());
    let columns = (pieces.len() - 1).isqrt() + 1;
    for (at, &piece) in pieces.iter().enumerate() {
        let centre = (vec2((at % columns) as f32, (at / columns) as f32) + 0.5) * pitch;
        for corners in outlines(piece, kerf / 2.0 / thickness) {
            cuts.push(corners.iter().map(|&it| centre + it * thickness).collect());
        }
    }
    (cuts, vec2(columns as f32, pieces.len().div_ceil(columns) as f32) * pitch)
}

fn cutting_file(title: &Text, cuts: &[Vec<Vec2>], size: Vec2) -> String {
    let [width, height] = size.to_array().map(millimetres);
    let mut file = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n",
        escape(&title.to_string())
    );
    for corners in cuts {
        let mut points = String::new();
        for value in corners.iter().flat_map(Vec2::to_array) {
            write_number(&mut points, value, 3);
            points.push(' ');
        }
        let _ = writeln!(
            file,
            r##"<path d="M{points}Z" fill="none" stroke="#ff0000" stroke-width="0.025"/>"##
        );
    }
    file + "</svg>\n"
}

#[cfg(test)]
mod tests {
    use tantalizer::happy::PIECES;
    use tantalizer_notation::happy::library;

    use super::*;
    use crate::happy::print::tests::full;

    #[test]
    fn the_cutter_gets_millimetres_with_room_for_its_beam() {
        let file = file(&full(5), Lengths { thickness: 3.0, kerf: 0.2 });
        assert!(
            file.contains(r#"width="57mm" height="38mm" viewBox="0 0 57 38""#)
                && file.contains("&lt;a&gt;")
        );
        assert!(file.contains("M17.100 1.900 17.100 17.100 1.900 17.100 1.900 1.900 Z"), "{file}");
        assert_eq!(file.matches("<path").count(), PIECES);
    }

    /// The area inside each line of a laser file.
    fn areas(file: &str) -> Vec<f32> {
        let area = |path: &str| {
            let numbers = path.split(' ').map_while(|it| it.parse().ok()).collect::<Vec<f32>>();
            let corners: Vec<Vec2> = numbers.chunks(2).map(Vec2::from_slice).collect();
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            sides.map(|(from, to)| from.perp_dot(*to)).sum::<f32>().abs() / 2.0
        };
        file.split("d=\"M").skip(1).map(area).collect()
    }

    #[test]
    fn the_frames_hole_is_as_large_as_the_pieces_and_allows_for_the_kerf() {
        for ready in library::all() {
            let with =
                |kerf| areas(&file_with_frame(&ready, Lengths { thickness: 2.0, kerf }).unwrap());
            let (exact, burnt) = (with(0.0), with(0.2));
            assert_eq!(exact.len(), PIECES + 2);
            assert!((exact[..PIECES].iter().sum::<f32>() - exact[PIECES]).abs() < 0.1);
            assert!(burnt[PIECES] < exact[PIECES] && burnt[PIECES + 1] > exact[PIECES + 1]);
        }
    }
}
