//! Outlines, as SVG path data.

use std::fmt::Write;

use glam::{Vec2, vec2};

use crate::area::Area;

/// Writes a number with this many decimals. Formatting integers is faster than formatting floats,
/// and far smaller in WebAssembly.
pub(crate) fn write_number(out: &mut String, value: f32, decimals: u32) {
    let unit = 10_u32.pow(decimals);
    let scaled = (value.abs() * unit as f32).round() as u32;
    let sign = if value < 0.0 { "-" } else { "" };
    let _ =
        write!(out, "{sign}{}.{:0width$}", scaled / unit, scaled % unit, width = decimals as usize);
}

pub(crate) fn number(value: f32) -> String {
    let mut text = String::new();
    write_number(&mut text, value, 2);
    text
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path(pub String);

impl Path {
    fn add(mut self, command: char, points: &[Vec2]) -> Self {
        self.0.push(command);
        for value in points.iter().flat_map(Vec2::to_array) {
            write_number(&mut self.0, value, 1);
            self.0.push(' ');
        }
        self
    }

    fn arc(self, radii: Vec2, to: Vec2) -> Self {
        let mut path = self.add('A', &[radii]);
        path.0.push_str("0 0 1");
        path.add(' ', &[to])
    }

    /// Adds a separate run of straight lines.
    pub fn and_line(self, points: &[Vec2]) -> Self {
        self.add('M', points)
    }

    pub fn line(points: &[Vec2]) -> Self {
        Self::default().and_line(points)
    }

    pub fn polygon(points: &[Vec2]) -> Self {
        Self::default().and_polygon(points)
    }

    /// Adds a separate closed outline.
    pub fn and_polygon(self, points: &[Vec2]) -> Self {
        self.and_line(points).add('Z', &[])
    }

    pub fn rounded_polygon(corners: &[(Vec2, f32)]) -> Self {
        Self::default().and_rounded_polygon(corners)
    }

    /// Adds a separate closed outline. Each corner is rounded over some share of its two sides.
    pub fn and_rounded_polygon(mut self, corners: &[(Vec2, f32)]) -> Self {
        for (at, &(corner, share)) in corners.iter().enumerate() {
            let towards = |step: usize| corner.lerp(corners[(at + step) % corners.len()].0, share);
            self = self.add(if at == 0 { 'M' } else { 'L' }, &[towards(corners.len() - 1)]);
            if share > 0.0 {
                self = self.add('Q', &[corner, towards(1)]);
            }
        }
        self.add('Z', &[])
    }

    pub fn cubic(points: [Vec2; 4]) -> Self {
        Self::line(&points[..1]).add('C', &points[1..])
    }

    pub fn rounded(area: Area, radius: f32) -> Self {
        let radius = radius.min(area.size.min_element() / 2.0);
        let corners = [area.at(1.0, 0.0), area.at(1.0, 1.0), area.at(0.0, 1.0), area.corner];
        let (mut path, mut along) = (Self::default(), vec2(radius, 0.0));
        for (corner, command) in corners.into_iter().zip("MLLL".chars()) {
            path = path
                .add(command, &[corner - along])
                .arc(Vec2::splat(radius), corner + along.perp());
            along = along.perp();
        }
        path.add('Z', &[])
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::rounded(Area::around(centre, Vec2::splat(2.0 * radius)), radius)
    }

    pub fn ellipse(centre: Vec2, radii: Vec2) -> Self {
        let [left, right] = [-1.0, 1.0].map(|side| centre + vec2(side * radii.x, 0.0));
        Self::line(&[left]).arc(radii, right).arc(radii, left).add('Z', &[])
    }
}
