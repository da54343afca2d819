//! The cube beside its three layers.

use glam::{Vec2, vec2};

use super::cube::{self, Cube, camera};
use super::layers::{self, Marks};
use crate::area::{Area, Grid};
use crate::picture::Picture;

/// In pixels: the least side of a layer whose cells are to be read, and of one whose cells are to be pressed.
const LAYER_TO_READ: f32 = 100.0;
const LAYER_TO_PRESS: f32 = 162.0;

/// Room for the cube, and for each of its layers. The layers get what they need, and the cube the most that is left.
fn arrange(area: Area, pressed: bool) -> (Area, Vec<Area>) {
    let (least, share) = if pressed { (LAYER_TO_PRESS, 0.4) } else { (LAYER_TO_READ, 0.27) };
    let (size, wanted) = (area.size, (area.size.min_element() * share).max(least));
    let under = |side: f32| {
        let (cube, rest) = area.split_y(size.y - side);
        (cube, Area::around(rest.centre(), vec2(size.x.min(3.4 * side), side)).columns(3))
    };
    let beside = |width: f32| {
        let both = Area::around(area.centre(), size.with_x(size.x.min(size.y * 1.2 + width)));
        both.split_x(both.size.x - width)
    };
    let in_column = |side: f32| {
        let (cube, rest) = beside(side);
        (
            cube,
            Area::around(rest.centre(), vec2(side, 3.0 * side)).rows(3).into_iter().rev().collect(),
        )
    };
    let in_row = |side: f32| {
        let (cube, rest) = beside(3.0 * side);
        (cube, Area::around(rest.centre(), vec2(3.0 * side, side)).columns(3))
    };
    let in_block = |side: f32| {
        let (cube, rest) = beside(2.0 * side);
        let grid = Grid::new(Area::around(rest.centre(), Vec2::splat(2.0 * side)), 3);
        (cube, (0..3).map(|at| grid.cell(at)).collect())
    };
    let grid = Grid::new(area, 4);
    let quarters = (grid.cell(0), (1..4).map(|at| grid.cell(at)).collect::<Vec<_>>());
    // A pixel that the layers lack costs as much as several of the cube's.
    let merit = |(cube, layers): &(Area, Vec<Area>)| {
        cube.size.min_element() - 4.0 * (least - layers[0].size.min_element()).max(0.0)
    };
    let others = [
        under(wanted.min(size.x / 3.0).min(size.y / 2.0)),
        in_row(wanted.min(size.x / 4.0).min(size.y)),
        in_block(wanted.min(size.y / 2.0).min(size.x / 3.0)),
    ];
    // The arrow keys run across the layers, so ones that are pressed never stand in a column.
    let column = (!pressed).then(|| in_column(wanted.min(size.y / 3.0).min(size.x / 2.0)));
    others
        .into_iter()
        .chain(column)
        .fold(quarters, |best, it| if merit(&it) > merit(&best) { it } else { best })
}

pub(super) fn draw_cube_and_layers(
    picture: &mut Picture,
    cubes: &[Cube],
    marks: &Marks,
    area: Area,
    dragged: Vec2,
) {
    let (whole, layers) = arrange(area, marks.buttons);
    let (_, whole) = whole.split_y(whole.size.y * 0.2 * marks.headroom);
    cube::draw(picture, cubes, camera(dragged), whole, marks.spread);
    for (layer, area) in layers.into_iter().enumerate() {
        layers::draw(picture, cubes, marks, layer, area);
    }
}
