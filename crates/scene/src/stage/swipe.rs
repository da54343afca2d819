//! Shows a newcomer that a block is turned by swiping it.

use glam::{Vec2, vec2};
use tantalizer_notation::colour::Rgb;

use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};

/// A hand that points up, from its fingertip round by the knuckles to the thumb. It is 1 tall.
const HAND: [(f32, f32, f32); 15] = [
    (-0.09, -0.04, 0.2),
    (0.0, -0.07, 0.5),
    (0.09, -0.04, 0.2),
    (0.09, 0.34, 0.0),
    (0.22, 0.27, 0.5),
    (0.26, 0.39, 0.0),
    (0.39, 0.33, 0.5),
    (0.42, 0.45, 0.0),
    (0.58, 0.39, 0.3),
    (0.55, 0.78, 0.4),
    (0.42, 0.96, 0.2),
    (0.02, 0.96, 0.2),
    (-0.37, 0.53, 0.3),
    (-0.24, 0.42, 0.5),
    (-0.09, 0.58, 0.0),
];
/// The hand lies over the faces, so it is the same in either theme.
const GLOVE: Paint = Paint::Hue(Rgb([255; 3]));
const GLOVE_LINE: Paint = Paint::Hue(Rgb::hex(0x001d_2230));

/// Draws an arc on either side of a block that reaches `radius` from `centre`, and a hand on it.
/// The hand is drawn where it comes to rest, and the page's styles move it there.
pub(crate) fn draw(picture: &mut Picture, centre: Vec2, radius: f32) {
    let room = centre.x.min(picture.size.x - centre.x) - 4.0;
    let (inner, line) = ((radius * 1.2).min(room * 0.84), (radius / 26.0).clamp(2.0, 3.5));
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32| centre + vec2(side * x * inner, y * radius);
        let arc = Path::cubic([at(1.0, -0.4), at(1.24, -0.22), at(1.24, 0.2), at(1.04, 0.4)]);
        picture.add(Shape::stroked(arc, Paint::Accent, line).dashed(Dash::Dotted));
    }
    let (tip, height) = (centre + vec2(0.72, 0.36) * radius, (radius * 0.72).clamp(26.0, 72.0));
    let tilt = Vec2::from_angle(-0.4) * height;
    let hand = HAND.map(|(x, y, rounding)| (tip + tilt.rotate(vec2(x, y)), rounding));
    let touch = Shape::filled(Path::circle(tip, height * 0.24), GLOVE).faded(0.5);
    let hand =
        Shape::filled(Path::rounded_polygon(&hand), GLOVE).outlined(GLOVE_LINE, height / 30.0);
    for shape in [touch, hand] {
        picture.add(Shape { swipes: true, ..shape });
    }
}
