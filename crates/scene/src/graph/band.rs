//! The highlighter that marks one component, in a graph and on the sides that it fills.

use glam::{Vec2, vec2};
use tantalizer_notation::colour::Rgb;

use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};

/// Each band's hue and line style, and whether its line is double. Faded, these hues show on light
/// paper and on dark; in grey, the line styles still tell the bands apart.
const STYLES: [(u32, Dash, bool); 5] = [
    (0x00a2_59ff, Dash::Solid, false),
    (0x00ff_8a1f, Dash::Dashed, false),
    (0x0019_b5c4, Dash::Dotted, false),
    (0x00f5_5fa6, Dash::Solid, true),
    (0x0084_bd2a, Dash::Dashed, true),
];

/// The band of the component with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Band(pub usize);

impl Band {
    /// How many times wider than its line the highlighter is, and its opacity.
    pub const HIGHLIGHTER: (f32, f32) = (4.8, 0.32);

    fn style(self) -> (u32, Dash, bool) {
        STYLES[self.0 % STYLES.len()]
    }

    pub fn hue(self) -> Rgb {
        Rgb::hex(self.style().0)
    }

    pub fn paint(self) -> Paint {
        Paint::Hue(self.hue())
    }

    /// The stroke of the highlighter along a line of this width.
    pub fn along(self, path: Path, line: f32, lit: bool) -> Shape {
        let (width, opacity) = if lit { (6.6, 0.75) } else { Self::HIGHLIGHTER };
        Shape::stroked(path, self.paint(), line * width).faded(opacity)
    }

    /// The same over a region, such as a column of a table.
    pub fn over(self, region: Path, lit: bool) -> Shape {
        Shape::filled(region, self.paint()).faded(if lit { 0.5 } else { 0.17 })
    }

    /// The strokes that make a line in its style, the lowest first: paint, width and dash.
    pub fn strokes(self, paint: Paint, width: f32) -> Vec<(Paint, f32, Dash)> {
        match self.style() {
            (_, dash, true) => {
                vec![(paint, width * 1.7, Dash::Solid), (Paint::Paper, width * 0.9, dash)]
            }
            (_, Dash::Dotted, _) => vec![(paint, width * 1.2, Dash::Dotted)],
            (_, dash, _) => vec![(paint, width, dash)],
        }
    }

    /// Draws a line in its style.
    pub fn draw_line(self, picture: &mut Picture, path: &Path, paint: Paint, width: f32) {
        for (paint, width, dash) in self.strokes(paint, width) {
            picture.add(Shape::stroked(path.clone(), paint, width).dashed(dash));
        }
    }

    /// Draws a short sample of its line, just long enough for two dashes.
    pub fn draw_sample(self, picture: &mut Picture, at: Vec2, length: f32) {
        let half = vec2(length / 2.0, 0.0);
        self.draw_line(picture, &Path::line(&[at - half, at + half]), self.paint(), length / 8.2);
    }
}
