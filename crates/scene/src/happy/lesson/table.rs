//! The matrix F, and the sums of its columns.

use glam::{Vec2, vec2};
use tantalizer::happy::{PIECES, Placement, Set};
use tantalizer_play::Spot;

use super::matrix::draw_pair;
use crate::area::Area;
use crate::happy::colours::colour;
use crate::legible::LEAST_TEXT;
use crate::marks::symbol;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const ORDER: f32 = 48.0;
/// The share of the table's side that the pieces' numbers take.
const MARGIN: f32 = 0.065;

/// The square of entries, and the room that is left beside or under it.
fn arrange(area: Area) -> (Area, Area) {
    let (first, rest) = match area.size.x > area.size.y {
        true => area.split_x(area.size.y.min(area.size.x * 0.6)),
        false => area.split_y(area.size.x.min(area.size.y * 0.66)),
    };
    let side = first.size.min_element();
    let whole = Area::around(first.centre(), Vec2::splat(side));
    (Area { corner: whole.corner + side * MARGIN, size: whole.size * (1.0 - MARGIN) }, rest)
}

/// The entry of F at a point of the lesson's picture.
pub fn entry_at(size: Vec2, at: Vec2) -> Option<Spot> {
    let table = arrange(Area::of(size).inset(5.0)).0;
    let entry = ((at - table.corner) / table.size * ORDER).min(Vec2::splat(ORDER - 1.0));
    table.contains(at).then_some(Spot::Entry(entry.y as usize, entry.x as usize))
}

/// Marks the eight rows or columns of a piece.
fn draw_band(picture: &mut Picture, piece: usize, band: Area) {
    let colour = colour(piece);
    picture.add(Shape::filled(Path::rounded(band.inset(1.5), 3.0), Paint::Hue(colour.hue)));
    picture.add(symbol(&colour, band.centre(), (band.size.min_element() * 0.62).max(LEAST_TEXT)));
}

pub(super) fn draw(
    picture: &mut Picture,
    set: &Set,
    pair @ [row, column]: [Placement; 2],
    area: Area,
) {
    let (table, rest) = arrange(area);
    let (cell, margin) = (table.size.x / ORDER, table.size.x * MARGIN);
    let square = |row: Placement, column: Placement| Area {
        corner: table.corner + vec2(column.index() as f32, row.index() as f32) * cell,
        size: Vec2::splat(cell),
    };
    let head = Area { corner: table.corner - vec2(0.0, margin), size: table.size.with_y(margin) };
    let stub = Area { corner: table.corner - vec2(margin, 0.0), size: table.size.with_x(margin) };
    for (at, band) in head.columns(PIECES).into_iter().chain(stub.rows(PIECES)).enumerate() {
        draw_band(picture, at % PIECES, band);
    }
    for (at, block) in table.rows(PIECES).into_iter().flat_map(|it| it.columns(PIECES)).enumerate()
    {
        let outline = Path::rounded(block, 0.0);
        let own = at % (PIECES + 1) == 0;
        picture.add(
            Shape::filled(outline, if own { Paint::Shadow } else { Paint::Paper })
                .outlined(Paint::Faint, 1.0),
        );
    }
    let chosen = square(row, column);
    let across =
        Area { corner: table.corner.with_y(chosen.corner.y), size: table.size.with_y(cell) };
    let down = Area { corner: table.corner.with_x(chosen.corner.x), size: table.size.with_x(cell) };
    for strip in [across, down] {
        picture.add(Shape::filled(Path::rounded(strip, 0.0), Paint::Accent).faded(0.18));
    }
    let entries =
        Placement::all().flat_map(|row| Placement::all().map(move |column| (row, column)));
    let ones = entries.filter(|&(row, column)| set.fits(row, column)).fold(
        Path::default(),
        |path, (row, column)| {
            let it = square(row, column).inset(cell * 0.1);
            path.and_polygon(&[it.corner, it.at(1.0, 0.0), it.at(1.0, 1.0), it.at(0.0, 1.0)])
        },
    );
    picture.add(Shape::filled(ones, Paint::Ink));
    picture.add(Shape::stroked(Path::rounded(chosen.inset(-2.0), 2.0), Paint::Accent, 2.5));
    draw_pair(picture, set, pair, true, rest.inset(8.0));
}

/// A bar for each column. With `distinct`, matrices that look alike count once.
pub(super) fn draw_sums(picture: &mut Picture, set: &Set, distinct: bool, area: Area) {
    let whole: Vec<usize> = Placement::all().map(|it| set.column_sum(it)).collect();
    let sums = if distinct {
        Placement::all().map(|it| set.partners(it).count()).collect()
    } else {
        whole.clone()
    };
    let (least, most) =
        (sums.iter().min().copied(), whole.iter().max().copied().unwrap_or(0).max(1));
    // A narrow screen has room for half the columns across.
    let rows = if area.size.x < 620.0 { 2 } else { 1 };
    for (row, area) in area.rows(rows).into_iter().enumerate() {
        let (plot, foot) = area.split_y(area.size.y - 30.0);
        for (at, band) in foot.split_y(26.0).0.columns(PIECES / rows).into_iter().enumerate() {
            draw_band(picture, row * PIECES / rows + at, band);
        }
        for (at, slot) in plot.split_y(24.0).1.columns(sums.len() / rows).into_iter().enumerate() {
            let at = row * sums.len() / rows + at;
            let bar = |sum: usize| {
                Area::bounding([slot.at(0.12, 1.0 - sum as f32 / most as f32), slot.at(0.88, 1.0)])
            };
            let paint = if Some(sums[at]) == least { Paint::Accent } else { Paint::Muted };
            picture.add(Shape::filled(Path::rounded(bar(whole[at]), 2.0), Paint::Shadow));
            picture.add(Shape::filled(Path::rounded(bar(sums[at]), 2.0), paint));
            let size = (slot.size.x * 0.6).clamp(LEAST_TEXT, 20.0);
            picture.add(
                Shape::text(
                    sums[at].to_string(),
                    bar(sums[at]).at(0.5, 0.0) - vec2(0.0, size * 0.75),
                    size,
                    paint,
                )
                .bold(),
            );
        }
    }
}
