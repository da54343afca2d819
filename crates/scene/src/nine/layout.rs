//! The cube beside its three layers.

use glam::{Vec2, vec2};

use super::cube::{self, Cube, camera};
use super::layers::{self, Marks};
use crate::area::{Area, Grid};
use crate::picture::Picture;

/// Room for the cube, and for each of its layers. Those get more if their cells are to be `pressed`.
fn arrange(area: Area, pressed: bool) -> (Area, Vec<Area>) {
    let grid = Grid::new(area, 4);
    let row = (area.size.x / 3.0).min(area.size.y * if pressed { 0.44 } else { 0.36 });
    if area.size.x > area.size.y * 1.9 {
        let (cube, layers) = area.split_x(area.size.x * 0.32);
        (cube, layers.columns(3))
    } else if area.size.x > area.size.y * 1.1 && !pressed {
        let both = Area::around(area.centre(), area.size.min(Vec2::splat(area.size.y * 1.45)));
        let (cube, layers) = both.split_x(both.size.x - area.size.y / 3.0);
        (cube, layers.rows(3).into_iter().rev().collect())
    } else if area.size.y - row > grid.side && (area.size.x > 400.0 || !pressed) {
        let (cube, layers) = area.split_y(area.size.y - row);
        (cube, Area::around(layers.centre(), vec2(area.size.x.min(3.4 * row), row)).columns(3))
    } else {
        (grid.cell(0), (1..4).map(|at| grid.cell(at)).collect())
    }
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
