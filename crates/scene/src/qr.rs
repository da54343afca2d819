//! QR codes.

use glam::{Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};
use tantalizer_notation::colour::Rgb;

use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// In modules: the white border that readers need.
const QUIET: f32 = 4.0;
/// The most modules across that a phone at the back of a room can make out.
const MOST_FROM_AFAR: i32 = 49;

/// A link as a QR code.
pub struct Qr(QrCode);

impl Qr {
    /// `None` if the link is longer than the 2,953 bytes that the format holds.
    pub fn new(link: &str) -> Option<Self> {
        QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok().map(Self)
    }

    /// Whether it is too fine to scan from across a room.
    pub fn is_dense(&self) -> bool {
        self.0.size() > MOST_FROM_AFAR
    }

    /// The code alone.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new(Vec2::splat(10.0 * (self.0.size() as f32 + 2.0 * QUIET)));
        let area = Area::of(picture.size);
        self.draw(&mut picture, area);
        picture
    }

    /// Fills a square, border included. It is black on white in every theme, as readers expect.
    pub(crate) fn draw(&self, picture: &mut Picture, square: Area) {
        let (size, mut dark) = (self.0.size(), Path::default());
        let module = square.size / (size as f32 + 2.0 * QUIET);
        for (x, y) in (0..size * size).map(|at| (at % size, at / size)) {
            if self.0.get_module(x, y) {
                let corner = |dx: f32, dy: f32| {
                    square.corner + (vec2(x as f32 + dx, y as f32 + dy) + QUIET) * module
                };
                dark = dark.and_line(&[
                    corner(0.0, 0.0),
                    corner(1.0, 0.0),
                    corner(1.0, 1.0),
                    corner(0.0, 1.0),
                ]);
            }
        }
        picture.add(Shape::filled(Path::rounded(square, 0.0), Paint::Hue(Rgb([255; 3]))));
        picture.add(Shape::filled(dark, Paint::Hue(Rgb([0; 3]))));
    }
}
