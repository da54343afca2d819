//! The lesson's pictures.

use glam::Vec2;
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_play::nine::{PageContent, Session};

use super::cube::Cube;
use super::layers::Marks;
use super::layout::draw_cube_and_layers;
use crate::area::Area;
use crate::picture::Picture;

pub(super) fn draw(picture: &mut Picture, session: &Session, area: Area, dragged: Vec2) {
    let plain =
        |hex: u32| Colour { symbol: String::new(), name: String::new(), hue: Rgb::hex(hex) };
    let shades = [plain(0x004a_5163), plain(0x00f3_f0e6)];
    let (mut cubes, mut marks) = (Vec::new(), Marks::default());
    match session.page().content {
        PageContent::Checkered { piece: cells } if cells.is_empty() => {
            cubes.extend((0..27).map(|cell| Cube::lone(cell, cell, &shades[cell % 2])));
        }
        PageContent::Checkered { piece: cells } => {
            marks.checkered = Some([shades[0].hue, shades[1].hue]);
            cubes.extend(
                cells
                    .iter()
                    .map(|&cell| Cube { lit: true, ..Cube::lone(cell, 0, &shades[cell % 2]) }),
            );
        }
        PageContent::Colours { cells: colours } => {
            for (colour, cells) in session.puzzle().colours.iter().zip(&colours) {
                cubes.extend(cells.iter().map(|&cell| Cube::lone(cell, cell, colour)));
            }
        }
        PageContent::Counts { .. } | PageContent::Table => {}
    }
    draw_cube_and_layers(picture, &cubes, &marks, area, dragged);
}
