//! Seven-segment digits.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use tantalizer_notation::colour::Rgb;

use crate::path::Path;
use crate::picture::{Paint, Shape};

/// The ink for digits on a face. Faces are pale in both themes.
pub const ON_FACE: Paint = Paint::Hue(Rgb::hex(0x001d_2230));

/// The ends of each bar, in halves of a digit's width and height, with `y` down.
/// The 1 has two of its own, in the middle, so that it is the same upside down.
const BARS: [[f32; 4]; 9] = [
    [-1.0, -1.0, 1.0, -1.0],
    [1.0, -1.0, 1.0, 0.0],
    [1.0, 0.0, 1.0, 1.0],
    [-1.0, 1.0, 1.0, 1.0],
    [-1.0, 0.0, -1.0, 1.0],
    [-1.0, -1.0, -1.0, 0.0],
    [-1.0, 0.0, 1.0, 0.0],
    [0.0, -1.0, 0.0, 0.0],
    [0.0, 0.0, 0.0, 1.0],
];

/// The bars that each digit lights, by letter.
const LIT: [&str; 10] =
    ["abcdef", "hi", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/// In the sides of a face.
const HALF_SIZE: Vec2 = vec2(0.135, 0.26);
const HALF_THICKNESS: f32 = 0.04;
const GAP: f32 = 0.011;

fn bars(digit: u8) -> impl Iterator<Item = [Vec2; 6]> {
    LIT[usize::from(digit % 10)].bytes().map(|letter| {
        let [a, b, c, d] = BARS[usize::from(letter - b'a')];
        let (from, to) = (vec2(a, b) * HALF_SIZE, vec2(c, d) * HALF_SIZE);
        let along = (to - from).normalize();
        let (from, to) = (from + along * GAP, to - along * GAP);
        let (ahead, aside) = (along * HALF_THICKNESS, along.perp() * HALF_THICKNESS);
        [
            from,
            from + ahead + aside,
            to - ahead + aside,
            to,
            to - ahead - aside,
            from + ahead - aside,
        ]
    })
}

/// A digit after some quarter turns clockwise. `place` puts the points of a face, whose sides are
/// 1 long and whose middle is the origin, on the page.
pub fn shape(digit: u8, turns: f32, paint: Paint, place: &dyn Fn(Vec2) -> Vec2) -> Shape {
    let turn = Vec2::from_angle(turns * FRAC_PI_2);
    let add = |path: Path, bar: [Vec2; 6]| path.and_line(&bar.map(|it| place(turn.rotate(it))));
    Shape::filled(bars(digit).fold(Path::default(), add), paint)
}

#[test]
fn what_is_drawn_upside_down_is_what_the_solver_reads() {
    use tantalizer::digit::{Mark, Rules};
    let points = |digit: u8, sign: f32| {
        let mut all: Vec<[i32; 2]> = bars(digit)
            .flatten()
            .map(|it| (it * sign * 1000.0).to_array().map(|it| it.round() as i32))
            .collect();
        all.sort_unstable();
        all
    };
    for digit in 0..10 {
        let looks_like = (0..10).find(|&other| points(other, 1.0) == points(digit, -1.0));
        assert_eq!(looks_like, Mark { digit, turns: 2 }.read(Rules::default()));
    }
}
