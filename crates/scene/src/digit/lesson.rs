//! The figures of the Learn mode.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use tantalizer::digit::{Mark, Riddle, Rules};
use tantalizer_play::Spot;
use tantalizer_play::digit::{Lesson, looks};
use tantalizer_words::{Text, digit as words, text};

use super::glyph::{self, ON_FACE};
use super::{HUES, net, size_to_fit};
use crate::area::{Area, Grid};
use crate::legible::LEAST_TEXT;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// How many bars show at once.
const BARS: usize = 6;

/// The ten digits on tiles that turn, each over what it then reads as.
pub fn digits(picture: &mut Picture, lesson: &Lesson, rules: Rules, area: Area) {
    let grid = Grid::new(area, 10);
    for digit in 0..10 {
        let (cell, turned) = (grid.cell(digit), lesson.digits.turned[digit]);
        let (centre, side) = (cell.at(0.5, 0.42), grid.side * 0.62);
        let turn = Vec2::from_angle(turned * FRAC_PI_2);
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|it| centre + turn.rotate(it.into()) * side);
        let mark = Mark { digit: digit as u8, turns: lesson.digits.turns[digit] };
        let arrived = mark.turns > 0 && (turned - f32::from(mark.turns)).abs() < 0.01;
        let (hue, verdict) = match mark.read(rules).filter(|_| arrived) {
            Some(read) if read == mark.digit => {
                (HUES[2], text!(digit_learn_tile_same, digit = read))
            }
            Some(read) => (HUES[3], text!(digit_learn_tile_changed, digit = read)),
            None if arrived => (HUES[5], text!(digit_learn_tile_unreadable)),
            None => (HUES[0], Text::default()),
        };
        picture.add(
            Shape::filled(Path::polygon(&corners), Paint::Hue(hue)).outlined(Paint::Outline, 1.4),
        );
        picture
            .add(glyph::shape(mark.digit, turned, ON_FACE, &|point| centre + point * side * 1.15));
        // A dot marks the foot, or a digit that survives would not seem to have turned.
        picture.add(Shape::filled(
            Path::circle(centre + turn.rotate(vec2(0.36, 0.36)) * side, side * 0.035),
            ON_FACE,
        ));
        picture.add(Shape::text(
            verdict.to_string(),
            cell.at(0.5, 0.86),
            (grid.side * 0.13).max(13.0),
            Paint::Ink,
        ));
        picture.button(
            Path::rounded(cell.inset(2.0), 10.0),
            Spot::Cell(digit),
            text!(digit_learn_turn_tile, digit).to_string(),
        );
    }
}

/// The net, with an arrow for each look that points to where "up" then is.
pub fn run(picture: &mut Picture, riddle: &Riddle, line: usize, area: Area) {
    let (squares, looks) = (net::fitted(area.inset(4.0)), looks(riddle, line));
    let side = squares[0].size.x;
    for (face, &square) in squares.iter().enumerate() {
        let visited = looks.iter().any(|it| it.digit.is_some() && it.hold.front() == face);
        let (fill, ink) =
            if visited { (Paint::Hue(HUES[face]), ON_FACE) } else { (Paint::Paper, Paint::Muted) };
        picture.add(Shape::filled(Path::rounded(square, 0.0), fill).outlined(Paint::Outline, 1.2));
        let name = Shape::left_text(
            words::face(face).to_string(),
            square.at(0.04, 0.91),
            (side * 0.1).max(LEAST_TEXT),
            ink,
        );
        picture.add(name);
        for tilt in 0..4 {
            let here: Vec<_> = looks
                .iter()
                .filter(|it| (it.hold.front(), it.hold.tilt()) == (face, tilt))
                .collect();
            let digits: Vec<String> =
                here.iter().filter_map(|it| Some((it.digit? + 1).to_string())).collect();
            let up = Vec2::from_angle(f32::from(tilt) * FRAC_PI_2).rotate(Vec2::NEG_Y);
            let (at, radius) = (square.centre() + up * side * 0.245, side * 0.125);
            picture.fading(if here.is_empty() { 0.0 } else { 1.0 }, |picture| {
                picture.arrowhead(at + up * side * 0.225, up, side * 0.11, ink);
                if digits.is_empty() {
                    return picture.add(Shape::stroked(
                        Path::circle(at + up * radius * 0.3, radius * 0.55),
                        ink,
                        1.5,
                    ));
                }
                let label = digits.join(",");
                picture.add(Shape::filled(Path::circle(at, radius), ink));
                picture.add(
                    Shape::text(
                        &label,
                        at,
                        crate::marks::fitted(&label, radius * 1.4).max(LEAST_TEXT),
                        fill,
                    )
                    .bold(),
                );
            });
        }
    }
}

/// A bar for each number, as long as the logarithm of the count of cubes that fit so far.
pub fn cubes_left(
    picture: &mut Picture,
    riddle: &Riddle,
    lesson: &Lesson,
    shown: usize,
    area: Area,
) {
    let (numbers, left) = (riddle.numbers(), &lesson.cubes_left);
    let length = |number: usize| (left.cubes(number) as f32 + 1.0).ln();
    let longest = (0..numbers.len()).map(length).fold(1.0, f32::max);
    let (first, count) = (shown.saturating_sub(BARS), numbers.len().min(BARS));
    let rows = Area::around(area.centre(), area.size.min(vec2(900.0, 120.0 * count as f32)))
        .inset(8.0)
        .rows(count);
    for (at, row) in (first..).zip(rows) {
        let size = (row.size.y * 0.2).min(row.size.x / 22.0).max(LEAST_TEXT + 2.0);
        let (label, track) = row.inset(row.size.y * 0.06).split_y(size * 1.7);
        let properties = words::properties(&riddle.lines()[numbers[at]]);
        let name = text!(digit_learn_bar, number = at + 1, properties).to_string();
        let name_size = size.min(size_to_fit(&name, label.size.x));
        picture.add(Shape::left_text(name, label.at(0.0, 0.5), name_size, Paint::Muted));
        let Some(found) = left.counts.get(at).filter(|_| at < shown) else {
            picture.add(Shape::left_text("?", track.at(0.0, 0.5), size * 1.5, Paint::Muted).bold());
            continue;
        };
        let (bar, rest) = track.split_x(track.size.x * 0.6 * length(at) / longest + 2.0);
        picture.add(Shape::filled(
            Path::rounded(bar, 6.0),
            if at + 1 == shown { Paint::Accent } else { Paint::Faint },
        ));
        let figure =
            format!("{}{}", Text::count(&found.digits), if found.exact { "" } else { "…" });
        picture.add(
            Shape::left_text(figure, rest.at(0.0, 0.5) + vec2(10.0, 0.0), size * 1.3, Paint::Ink)
                .bold(),
        );
    }
}
