//! Reads a [`Path`] back as lines and cubic curves, which is all that most formats have.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::graph::Curve;
use crate::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Segment {
    Move(Vec2),
    Line(Vec2),
    Curve(Curve),
    Close,
}

impl Segment {
    /// Some points along it, up to its end.
    pub fn points(self) -> Vec<Vec2> {
        match self {
            Self::Move(to) | Self::Line(to) => vec![to],
            Self::Curve(curve) => (1..=12_u8).map(|it| curve.at(f32::from(it) / 12.0)).collect(),
            Self::Close => Vec::new(),
        }
    }
}

pub(super) fn of(path: &Path) -> Vec<Segment> {
    let (mut segments, mut at) = (Vec::new(), Vec2::ZERO);
    let commands = path.0.chars().filter(char::is_ascii_alphabetic);
    for (command, arguments) in commands.zip(path.0.split(char::is_alphabetic).skip(1)) {
        let mut numbers: Vec<f32> = arguments.split(' ').filter_map(number).collect();
        if command == 'A' {
            // Every arc is the short way round, clockwise.
            numbers.drain(2..5);
        }
        let points: Vec<Vec2> = numbers.chunks(2).map(Vec2::from_slice).collect();
        match (command, &points[..]) {
            ('M', [first, rest @ ..]) => {
                segments.push(Segment::Move(*first));
                segments.extend(rest.iter().copied().map(Segment::Line));
            }
            ('L', &[to]) => segments.extend((to != at).then_some(Segment::Line(to))),
            ('Q', &[handle, to]) => {
                let [first, second] = [at, to].map(|end| end.lerp(handle, 2.0 / 3.0));
                segments.push(Segment::Curve(Curve([at, first, second, to])));
            }
            ('C', &[first, second, to]) => {
                segments.push(Segment::Curve(Curve([at, first, second, to])));
            }
            ('A', &[radii, to]) => segments.extend(arc(at, radii, to)),
            ('Z', _) => segments.push(Segment::Close),
            _ => {}
        }
        at = points.last().copied().unwrap_or(at);
    }
    segments
}

/// A path's numbers have at most one decimal. Parsing integers is far smaller in WebAssembly.
fn number(text: &str) -> Option<f32> {
    let digits: i32 = text.replace('.', "").parse().ok()?;
    Some(digits as f32 / if text.contains('.') { 10.0 } else { 1.0 })
}

/// A curve for each quarter turn of an arc.
fn arc(from: Vec2, radii: Vec2, to: Vec2) -> Vec<Segment> {
    if radii.min_element() <= 0.0 || from == to {
        return Vec::new();
    }
    // With both axes divided by the radii, it is an arc of a circle.
    let (start, half) = (from / radii, (to - from) / radii / 2.0);
    let inward = half.normalize().perp() * (1.0 - half.length_squared()).max(0.0).sqrt();
    let centre = start + half + inward;
    let sweep = (start - centre).angle_to(to / radii - centre).rem_euclid(TAU);
    let count = if sweep > 2.0 { 2_u8 } else { 1 };
    let step = sweep / f32::from(count);
    let handle = 4.0 / 3.0 * (step / 4.0).tan();
    let curve = |piece: u8| {
        let spoke = |at: u8| Vec2::from_angle(step * f32::from(at)).rotate(start - centre);
        let (one, other) = (spoke(piece), spoke(piece + 1));
        let points = [one, one + one.perp() * handle, other - other.perp() * handle, other];
        Segment::Curve(Curve(points.map(|it| (centre + it) * radii)))
    };
    (0..count).map(curve).collect()
}

#[test]
fn circles_and_ellipses_keep_their_shape() {
    use glam::vec2;
    let centre = vec2(-20.0, 31.5);
    let shapes = [
        (Path::circle(centre, 12.0), Vec2::splat(12.0)),
        (Path::ellipse(centre, vec2(40.0, 9.0)), vec2(40.0, 9.0)),
    ];
    for (path, radii) in shapes {
        let points: Vec<Vec2> = of(&path).into_iter().flat_map(Segment::points).collect();
        assert!(points.iter().all(|&it| (((it - centre) / radii).length() - 1.0).abs() < 0.01));
        assert!(crate::area::Area::bounding(points).size.abs_diff_eq(2.0 * radii, 0.1));
    }
}

#[test]
fn a_rectangle_with_sharp_corners_is_four_lines() {
    use glam::vec2;
    let area = crate::area::Area { corner: vec2(1.0, -2.5), size: vec2(4.0, 3.0) };
    let corners = [vec2(5.0, 0.5), vec2(1.0, 0.5), vec2(1.0, -2.5)].map(Segment::Line);
    let expected = [&[Segment::Move(vec2(5.0, -2.5))][..], &corners, &[Segment::Close]].concat();
    assert_eq!(of(&Path::rounded(area, 0.0)), expected);
}
