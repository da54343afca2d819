//! The lesson's figures.

mod matrix;
mod table;
mod tree;

use glam::Vec2;
use tantalizer::happy::Set;
use tantalizer_play::happy::{Figure, Session, Walk};

use super::cube::Cube;
use super::net::Net;
use crate::area::Area;
use crate::picture::Picture;
pub use table::entry_at;
pub use tree::tree;

/// Two parts of an area, side by side if it is wide. The first has this share.
fn halves(area: Area, share: f32) -> (Area, Area) {
    match area.size.x > area.size.y {
        true => area.split_x(area.size.x * share),
        false => area.split_y(area.size.y * share),
    }
}

pub(super) fn draw(picture: &mut Picture, session: &Session, set: &Set, area: Area, dragged: Vec2) {
    match session.figure() {
        Some(Figure::Matrix(piece)) => matrix::draw_one(picture, set, piece, area),
        Some(Figure::Poses(piece)) => matrix::draw_eight(picture, set, piece, area),
        Some(Figure::Pair(pair, joined)) => matrix::draw_pair(picture, set, pair, joined, area),
        Some(Figure::Table(pair)) => table::draw(picture, set, pair, area),
        Some(Figure::Sums(distinct)) => table::draw_sums(picture, set, distinct, area),
        Some(Figure::Start(start)) => matrix::draw_start(picture, set, start, area),
        Some(Figure::Tree) => draw_attempt(picture, session, set, area, dragged),
        Some(Figure::Study) | None => {}
    }
}

/// The partial cube at the present node of the tree, in 3D and as a net.
fn draw_attempt(picture: &mut Picture, session: &Session, set: &Set, area: Area, dragged: Vec2) {
    let (Some(analysis), timeline) = (&session.analysis, &session.lesson.timeline) else { return };
    let (walk, step) = (Walk::new(analysis), timeline.step());
    let (cube, net) = halves(area, 0.52);
    let t = (timeline.position() + 1.0 - step as f32) / 0.6;
    let before = walk.assembly(step.saturating_sub(1));
    Cube::of(set, walk.assembly(step))
        .coming_from(set, before, t.min(1.0))
        .draw(picture, cube, dragged);
    Net::new(net.inset(4.0), set.side()).draw(picture, set, walk.assembly(step), None);
}
