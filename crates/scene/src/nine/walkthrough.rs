//! A solution being assembled, exploded or transformed.

use glam::{Vec2, Vec3};
use tantalizer_play::nine::{Session, Transition};

use super::cube::{self, cubes_of};
use super::layers::Marks;
use super::layout::draw_cube_and_layers;
use super::tray;
use crate::area::Area;
use crate::motion::phase;
use crate::picture::Picture;

/// In cells: how far above its place a piece appears.
const DROP: f32 = 1.4;

pub(super) fn draw(picture: &mut Picture, session: &Session, area: Area, dragged: Vec2) {
    let (walkthrough, puzzle) = (&session.walkthrough, session.puzzle());
    let Some(board) = &walkthrough.shown else {
        return tray::draw_plain(picture, puzzle, session.pointed, area);
    };
    let (order, timeline) = (walkthrough.assembly_order(), &walkthrough.timeline);
    let mut cubes = cubes_of(puzzle, board, session.pointed);
    let mut spread = phase(walkthrough.explosion.spread, 0.0, 1.0);
    for cube in &mut cubes {
        let turn = order.iter().take_while(|&&piece| piece != cube.piece).count();
        let t = (timeline.position() - turn as f32).clamp(0.0, 1.0);
        cube.opacity = phase(t, 0.0, 0.3);
        cube.shift = Vec3::Y * DROP * (1.0 - phase(t, 0.1, 0.9));
        cube.lit |= timeline.step() == turn + 1;
    }
    if let Some(Transition { from, pieces, progress: t }) = &walkthrough.transition {
        // The cube opens, the pieces cross over, and it closes again.
        spread = spread.max(phase(*t, 0.0, 0.25) - phase(*t, 0.75, 1.0));
        let left = 1.0 - phase(*t, 0.2, 0.8);
        for (cube, old) in cubes.iter_mut().zip(cubes_of(puzzle, from, None)) {
            cube.lit = pieces.contains(&cube.piece);
            let swerve = if cube.lit { Vec3::Y * 6.0 * left * (1.0 - left) } else { Vec3::ZERO };
            cube.shift = (cube::centre_of(old.cell) - cube::centre_of(cube.cell)) * left + swerve;
            cube.anchor = cube.anchor.lerp(old.anchor, left);
        }
    }
    let headroom = 1.0 - phase(timeline.position() - order.len() as f32, 0.0, 1.0);
    draw_cube_and_layers(
        picture,
        &cubes,
        &Marks { spread, headroom, ..Marks::default() },
        area,
        dragged,
    );
}
