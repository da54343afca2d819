//! The lesson's pictures.

mod matrix;
mod table;
mod tree;

use glam::Vec2;
use tantalizer::happy::Set;
use tantalizer_play::happy::{GreedyTree, PageContent, Session};

use super::cube::Cube;
use super::net::Net;
use crate::area::Area;
use crate::picture::Picture;
use matrix::halves;
pub use table::entry_at;
pub use tree::draw_tree;

pub(super) fn draw(picture: &mut Picture, session: &Session, set: &Set, area: Area, dragged: Vec2) {
    match session.page().map(|it| it.content) {
        Some(PageContent::Matrix(piece)) => matrix::draw_one(picture, set, piece, area),
        Some(PageContent::Poses(piece)) => matrix::draw_eight(picture, set, piece, area),
        Some(PageContent::Pair { pair, joined }) => {
            matrix::draw_pair(picture, set, pair, joined, area);
        }
        Some(PageContent::Table(pair)) => table::draw(picture, set, pair, area),
        Some(PageContent::Sums { distinct }) => table::draw_sums(picture, set, distinct, area),
        Some(PageContent::Start(start)) => matrix::draw_start(picture, set, start, area),
        Some(PageContent::Tree) => draw_attempt(picture, session, set, area, dragged),
        Some(PageContent::Study) | None => {}
    }
}

/// The partial cube at the present node of the tree, in 3D and as a net.
fn draw_attempt(picture: &mut Picture, session: &Session, set: &Set, area: Area, dragged: Vec2) {
    let (Some(analysis), timeline) = (&session.analysis, &session.lesson.timeline) else { return };
    let (tree, step) = (GreedyTree::new(analysis), timeline.step());
    let (cube, net) = halves(area, 0.52);
    let t = (timeline.position() + 1.0 - step as f32) / 0.6;
    let before = tree.assembly(step.saturating_sub(1));
    Cube::of(set, tree.assembly(step))
        .coming_from(set, before, t.min(1.0))
        .draw(picture, cube, dragged);
    Net::new(net.inset(4.0), set.side()).draw(picture, set, tree.assembly(step), None);
}
