//! How one face looks, and the same face laid flat.

use tantalizer_notation::colour::Colour;
use tantalizer_play::Spot;

use crate::area::Area;
use crate::legible::LEAST_TEXT;
use crate::marks::symbol;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// How one face looks.
#[derive(Clone, Copy)]
pub(crate) struct Face<'a> {
    pub colour: &'a Colour,
    pub spot: Spot,
    /// Whether it is pointed at.
    pub lit: bool,
    /// Whether its colour is repeated on its side.
    pub repeated: bool,
}

/// In pixels: on a smaller tile a badge would hide the letter, so a ring marks a repeat.
const SMALLEST_BADGED: f32 = 17.0;

impl Picture {
    /// A face laid flat, as a rounded square.
    pub(crate) fn tile(&mut self, tile: Area, face: Face) {
        let side = tile.size.min_element();
        let outline = Path::rounded(tile, side * 0.17);
        self.add(Shape::filled(outline.clone(), Paint::Hue(face.colour.hue)).of(face.spot));
        self.add(Shape::stroked(outline, Paint::Rim, 1.1));
        let size = (side * 0.46).max(side.min(18.0) * 0.7).max(LEAST_TEXT.min(side * 0.85));
        self.add(symbol(face.colour, tile.centre(), size));
        if face.lit {
            self.add(Shape::stroked(
                Path::rounded(tile.inset(-2.0), side * 0.22),
                Paint::Accent,
                2.5,
            ));
        }
        if face.repeated && side < SMALLEST_BADGED {
            let ring = Path::rounded(tile.inset(-1.0), side * 0.2);
            self.add(Shape::stroked(ring, Paint::Accent, 1.6));
        } else if face.repeated {
            self.alert(tile.at(0.88, 0.1), (side * 0.21).min(9.5));
        }
    }
}
