//! A big component in rows: each cycle is a chain of colours that runs to and fro along them.

use glam::{Vec2, vec2};
use tantalizer::tower::{Arrow, Component};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_words::Text;

use super::look::Look;
use crate::area::Area;
use crate::marks::fitted;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const HEADING: f32 = 24.0;
/// A cell is wider than it is tall, to leave room for a number over each arrow.
const SHAPE: Vec2 = vec2(1.0, 0.82);
const LARGEST_CELL: f32 = 84.0;

/// One place on the lines: a colour, and the arrow that leaves it unless its chain ends there.
/// A cycle ends with its first colour over again.
type Stop = (usize, Option<Look>);

/// The chains of a component whose arrows have these looks.
pub(super) fn stops(
    puzzle: &Puzzle,
    component: &Component,
    look: &dyn Fn(Arrow) -> Look,
) -> Vec<Stop> {
    let mut stops = Vec::new();
    for cycle in component.cycles(&puzzle.tower) {
        let mut looks: Vec<Look> = cycle.arrows.iter().map(|&arrow| look(arrow)).collect();
        if looks.windows(2).any(|pair| pair[0].ends[1] != pair[1].ends[0]) {
            looks.reverse();
        }
        stops.extend(looks.iter().map(|&look| (look.ends[0], Some(look))));
        stops.extend(looks.last().map(|last| (last.ends[1], None)));
    }
    stops
}

/// Draws components one under another, each under its name.
pub(super) fn draw(
    picture: &mut Picture,
    puzzle: &Puzzle,
    parts: &[(Text, Vec<Stop>)],
    area: Area,
) {
    let lines = |columns: usize| parts.iter().map(|it| it.1.len().div_ceil(columns)).sum::<usize>();
    let room = (area.size - vec2(0.0, HEADING * parts.len() as f32)).max(Vec2::ONE);
    let width = |columns: usize| {
        (room / SHAPE / vec2(columns as f32 + 0.2, lines(columns) as f32)).min_element()
    };
    let columns = (2..=80).max_by(|&a, &b| width(a).total_cmp(&width(b))).unwrap_or(2);
    let cell = SHAPE * width(columns).min(LARGEST_CELL);
    let size = cell * vec2(columns as f32, lines(columns) as f32);
    let mut corner = area.corner + (room - size) / 2.0;
    for (name, stops) in parts {
        picture.add(
            Shape::text(name.to_string(), corner + vec2(size.x, HEADING) / 2.0, 14.0, Paint::Muted)
                .bold(),
        );
        corner.y += HEADING;
        let place = |at: usize| {
            let (line, along) = (at / columns, at % columns);
            let column = if line.is_multiple_of(2) { along } else { columns - 1 - along };
            corner + cell * (vec2(column as f32, line as f32) + 0.5)
        };
        for (at, &(colour, look)) in stops.iter().enumerate() {
            if let Some(look) = look {
                let outward = (place(at).x - area.centre().x).signum();
                draw_link(picture, &look, [place(at), place(at + 1)], cell.x, outward);
            }
            picture.disc(&puzzle.colours[colour], place(at), cell.x * 0.25, Spot::Colour(colour));
        }
        corner.y += cell.y * stops.len().div_ceil(columns) as f32;
    }
}

fn draw_link(picture: &mut Picture, look: &Look, [from, to]: [Vec2; 2], cell: f32, outward: f32) {
    let (way, line) = ((to - from).normalize_or_zero(), (cell * 0.035).max(0.8));
    let tip = to - way * (cell * 0.25 + 1.0);
    look.draw_line(picture, Path::line(&[from, tip]), line);
    if look.directed {
        picture.arrowhead(tip, way, cell * 0.15, look.paint);
    }
    let aside = if way.x.abs() > 0.5 { vec2(0.0, -0.23) } else { vec2(0.26 * outward, 0.0) };
    let (at, number) = (from.midpoint(to) + aside * cell, (look.edge.block + 1).to_string());
    picture.add(Shape::filled(Path::circle(at, cell * 0.2), Paint::Clear).of(look.spot()));
    picture.add(
        Shape::text(&number, at, fitted(&number, cell * 0.32).min(cell * 0.27), look.paint).bold(),
    );
}
