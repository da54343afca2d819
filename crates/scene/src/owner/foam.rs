//! A page of the leaflet for foam pieces: a cube, a bigger shape, or a set in its frame.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec2, Vec3};
use tantalizer_notation::colour::Rgb;
use tantalizer_play::owner::leaflet::happy::{Facing, Point, Step, Steps};

use super::cells::{self, Body, CAMERA, FLAT_ON};
use super::leaflet::TURNING;
use super::lettered;
use super::model::Model;
use crate::area::Area;
use crate::happy::colours::darker;
use crate::happy::flat::outlines;
use crate::motion::phase;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::stage::{Camera, Stage};

/// In a model of more cells than this only the new piece is thick, since a block for each is too slow to animate.
const MOST_THICK_CELLS: usize = 900;
/// A real frame has the colour of its pieces, which would not stand out against that.
const FRAME: Rgb = Rgb::hex(0x0094_99a3);
const FROM_ABOVE: Camera = Camera { yaw: 0.0, pitch: FRAC_PI_2 + FLAT_ON.pitch };

fn point(cell: Point) -> Vec3 {
    Vec3::from(cell.map(|it| it as f32))
}

/// A hue halfway to white, for the pieces that are already in.
fn paler(hue: Rgb) -> Rgb {
    Rgb(hue.0.map(|it| it.midpoint(230)))
}

fn body(cells: impl Iterator<Item = Point>, hue: Rgb) -> Body {
    Body::new(cells.map(|it| (point(it), lettered("", hue))).collect(), true)
}

pub(super) fn draw(picture: &mut Picture, steps: &Steps, page: usize, t: f32, area: Area) {
    let (all, frame) = (&steps.steps, steps.frame.iter().copied());
    let centres: Vec<Vec3> =
        all.iter().flat_map(Step::cells).chain(frame.clone()).map(point).collect();
    let is_large = centres.len() - steps.frame.len() > MOST_THICK_CELLS;
    let model = Model { centres, camera: if steps.is_flat() { FROM_ABOVE } else { CAMERA }, t };
    let new = all.get(page);
    let hue = |it: &Step| if new.is_some() { paler(it.foam.hue) } else { it.foam.hue };
    let (thin, thick) = all[..page].split_at(if is_large { page } else { 0 });
    let thick = thick.iter().map(|it| body(it.cells(), hue(it)));
    let placed: Vec<Body> =
        thick.chain((!steps.frame.is_empty()).then(|| body(frame, FRAME))).collect();
    let Some(new) = new else {
        let stage = model.whole(picture, area);
        draw_thin(picture, stage, thin, &hue);
        return cells::draw(picture, stage, &placed);
    };

    let (out, to_viewer) = match new.facing {
        Facing::Right => (Vec3::X, Quat::from_rotation_y(-FRAC_PI_2)),
        Facing::Up => (Vec3::Y, Quat::from_rotation_x(FRAC_PI_2)),
        Facing::Front => (Vec3::Z, Quat::IDENTITY),
    };
    let ((stage, area), held) = (model.beside(picture, area), body(new.cells(), new.foam.hue));
    let turned = if steps.is_flat() { Quat::IDENTITY } else { to_viewer };
    draw_thin(picture, stage, thin, &hue);
    cells::draw(picture, stage, &model.adding(placed, held.clone(), (out * 2.0, turned)));

    let left = 1.0 - phase(t, 0.0, TURNING);
    let rotation =
        Quat::from_rotation_z(FRAC_PI_2 * left) * Quat::from_rotation_y(PI * left) * to_viewer;
    let across = new.outline.side() as f32 * 1.16;
    cells::draw_alone(picture, Body { rotation, ..held }, FLAT_ON, across, area);
}

/// Draws pieces as their outlines, from far to near.
fn draw_thin(picture: &mut Picture, stage: Stage, steps: &[Step], hue: &dyn Fn(&Step) -> Rgb) {
    let middle = |it: &Step| it.corner_cells().map(point).into_iter().sum::<Vec3>() / 2.0;
    let mut far_first: Vec<&Step> = steps.iter().collect();
    tiny_sort::stable::sort_by(&mut far_first, |a, b| {
        stage.nearness(middle(a)).total_cmp(&stage.nearness(middle(b)))
    });
    for step in far_first {
        let [right, down] = step.facing.axes().map(point);
        let project = |it: &Vec2| stage.project(middle(step) + right * it.x + down * it.y);
        let add = |path: Path, corners: &Vec<Vec2>| {
            path.and_polygon(&corners.iter().map(project).collect::<Vec<_>>())
        };
        let outline = outlines(step.outline, 0.0).iter().fold(Path::default(), add);
        let light = match step.facing {
            Facing::Up => 1.0,
            Facing::Front => 0.9,
            Facing::Right => 0.78,
        };
        let lit = Rgb(hue(step).0.map(|it| (f32::from(it) * light) as u8));
        picture.add(Shape::filled(outline, Paint::Hue(lit)).outlined(darker(hue(step)), 0.8));
    }
}
