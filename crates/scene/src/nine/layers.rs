//! One layer of the cube, seen from above.

use glam::{Vec2, vec2};
use tantalizer::nine::coordinates;
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_play::Spot;
use tantalizer_words::nine::{cell_name, colour_name};
use tantalizer_words::{Text, text};

use super::cube::Cube;
use crate::area::Area;
use crate::marks::ink_on;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::Face;

/// What is marked on cells, apart from their cubes.
#[derive(Default)]
pub(super) struct Marks<'a> {
    /// Where the next cube of the piece in hand may go.
    pub offered: Vec<usize>,
    /// Where a colour's third cube must go.
    pub forced: Vec<(usize, &'a Colour)>,
    pub lit: Vec<usize>,
    pub cursor: Option<usize>,
    /// The hues of the dark and the light cells.
    pub checkered: Option<[Rgb; 2]>,
    pub buttons: bool,
    /// How far the 3D view is exploded.
    pub spread: f32,
    /// How far it has shrunk to leave room for a falling piece.
    pub headroom: f32,
}

pub(super) fn draw(picture: &mut Picture, cubes: &[Cube], marks: &Marks, layer: usize, area: Area) {
    let size = (area.size.min_element() * 0.085).clamp(11.0, 15.0);
    let pitch = ((area.size.x - 8.0).min(area.size.y - size * 1.9) / 3.1).max(1.0);
    let middle = area.centre() + vec2(0.0, size * 0.7);
    let name = text!(nine_layer, layer).to_string();
    picture.add(
        Shape::text(name, middle - vec2(0.0, 1.54 * pitch + size * 0.7), size, Paint::Muted).bold(),
    );
    let centre = |cell: usize| {
        middle + vec2(coordinates(cell)[0] as f32 - 1.0, coordinates(cell)[1] as f32 - 1.0) * pitch
    };
    let tile = |cell: usize| Area::around(centre(cell), Vec2::splat(pitch * 0.8));
    let here = |cube: &&Cube| cube.cell / 9 == layer;

    let board = Path::rounded(Area::around(middle, Vec2::splat(3.08 * pitch)), pitch * 0.2);
    picture.add(Shape::filled(board, Paint::Faint).faded(0.3));
    for cell in 9 * layer..9 * layer + 9 {
        let outline = Path::rounded(tile(cell), pitch * 0.14);
        let fill = marks.checkered.map_or(Paint::Paper, |hues| Paint::Hue(hues[cell % 2]));
        picture.add(Shape::filled(outline.clone(), fill));
        picture.add(Shape::stroked(outline, Paint::Muted, 1.0).faded(0.6));
    }
    for cube in cubes.iter().filter(here) {
        for mate in cubes.iter().filter(here).filter(|it| {
            it.piece == cube.piece && [1, 3].contains(&it.cell.wrapping_sub(cube.cell))
        }) {
            let bond = Shape::stroked(
                Path::line(&[centre(cube.cell), centre(mate.cell)]),
                Paint::Outline,
                pitch * 0.36,
            );
            picture.add(bond.faded(cube.opacity.min(mate.opacity).powi(4)));
        }
    }
    for cube in cubes.iter().filter(here) {
        let face = Face {
            colour: cube.colour,
            spot: cube.spot.unwrap_or(Spot::Cell(cube.cell)),
            lit: cube.lit,
            repeated: cube.repeated,
        };
        picture.fading(cube.opacity, |picture| {
            picture.tile(tile(cube.cell), face);
            // A piece that goes on into the layer above or below points that way.
            for (next, way) in [(cube.cell + 9, -1.0), (cube.cell.wrapping_sub(9), 1.0)] {
                if cubes.iter().any(|it| it.piece == cube.piece && it.cell == next) {
                    let tip = centre(cube.cell) + vec2(0.26, way * 0.33) * pitch;
                    picture.arrowhead(
                        tip,
                        vec2(0.0, way),
                        pitch * 0.14,
                        Paint::Hue(ink_on(cube.colour.hue)),
                    );
                }
            }
        });
    }
    for cell in 9 * layer..9 * layer + 9 {
        let cube = cubes.iter().find(|cube| cube.cell == cell && cube.opacity >= 1.0);
        let forced = marks.forced.iter().find(|it| it.0 == cell).filter(|_| cube.is_none());
        if let Some((_, colour)) = forced {
            picture.disc(
                colour,
                tile(cell).at(0.24, 0.24),
                (pitch * 0.17).max(9.0),
                Spot::Cell(cell),
            );
        }
        if marks.offered.contains(&cell) {
            let previewed = cubes.iter().any(|cube| cube.cell == cell);
            let at = if previewed { tile(cell).at(0.8, 0.8) } else { centre(cell) };
            picture.add(
                Shape::filled(Path::circle(at, pitch * 0.1), Paint::Accent)
                    .outlined(Paint::Paper, 1.5),
            );
        }
        let frame = Path::rounded(tile(cell).inset(-pitch * 0.06), pitch * 0.18);
        if marks.lit.contains(&cell) || marks.cursor == Some(cell) {
            let paint = if marks.cursor == Some(cell) { Paint::Ink } else { Paint::Accent };
            picture.add(Shape::stroked(frame, paint, 2.5));
        }
        if marks.buttons {
            let state = [
                Some(cube.map_or(text!(nine_cell_empty), |cube| colour_name(cube.colour))),
                forced.map(|&(_, colour)| text!(nine_cell_needs, colour = colour_name(colour))),
                marks.offered.contains(&cell).then(|| text!(nine_cell_offered)),
                marks.lit.contains(&cell).then(|| text!(nine_cell_lit)),
            ];
            let state = Text::commas(state.into_iter().flatten());
            let name = text!(nine_button_cell, cell = cell_name(cell), state);
            let whole = Path::rounded(Area::around(centre(cell), Vec2::splat(pitch)), 0.0);
            picture.button(whole, Spot::Cell(cell), name.to_string());
        }
    }
}
