//! What pressing, dragging and letting go do.

use glam::{Quat, Vec2, vec3};
use tantalizer::Placement;
use tantalizer::tower::Move;
use tantalizer_notation::link::Mode;
use tantalizer_play::Spot;
use tantalizer_play::tower::{Edit, Intent, Play, Session};

use super::Rig;
use crate::solid::stereographic;
use crate::tower::layout::Blocks;

/// In pixels: a press that moves less than this is a tap.
const SLOP: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Hold {
    Camera,
    ScrollBar,
    Block(usize, Quat),
    /// A row of the table, on its way to change places with another.
    Row(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub hold: Hold,
    spot: Option<Spot>,
    pub at: Vec2,
    pub dragging: bool,
}

impl Rig {
    /// Whether a press is under way.
    pub fn is_held(&self) -> bool {
        self.hand.is_some()
    }

    /// A press on a spot, or on the background, of a picture of this size.
    pub fn press(
        &mut self,
        session: &Session,
        size: Vec2,
        at: Vec2,
        spot: Option<Spot>,
    ) -> Option<Intent> {
        let block = spot.and_then(Spot::block).filter(|&it| {
            matches!(session.mode(), Mode::Play | Mode::Learn) && it < self.tower.height()
        });
        if let Some(window) = self.window(session, size).filter(|it| it.bar.contains(at)) {
            self.hand = Some(Hand { hold: Hold::ScrollBar, spot: None, at, dragging: true });
            self.scroll = Some(window.scroll_at(at.y));
            return None;
        }
        let hold = match block {
            None => Hold::Camera,
            Some(block) if self.layout(session, size).table.level_at(at).is_some() => {
                Hold::Row(block)
            }
            Some(block) => Hold::Block(block, self.tween.rotation(&self.mesh, block)),
        };
        if block.is_none() || session.game_on_show().swapping.is_none() {
            self.hand = Some(Hand { hold, spot, at, dragging: false });
        }
        block.map(|block| Intent::Play(Play::Select(block)))
    }

    /// The pointer moves while it is pressed.
    pub fn drag(&mut self, session: &Session, size: Vec2, to: Vec2) {
        let (blocks, window) = (self.layout(session, size).blocks, self.window(session, size));
        let Some(hand) = self.hand.as_mut().filter(|it| it.dragging || it.at.distance(to) > SLOP)
        else {
            return;
        };
        let from = std::mem::replace(&mut hand.at, to);
        hand.dragging = true;
        match (&mut hand.hold, blocks) {
            (Hold::ScrollBar, _) => {
                self.scroll = window.map(|it| it.scroll_at(to.y)).or(self.scroll);
            }
            (Hold::Camera, _) if window.is_some() => {
                self.camera.yaw += (to.x - from.x) / 90.0;
                self.scroll_by(session, size, to.y - from.y);
            }
            (Hold::Camera, _) => {
                let most = if session.mode() == Mode::Edit { 1.3 } else { 0.55 };
                self.camera.yaw += (to.x - from.x) / 90.0;
                self.camera.pitch =
                    (self.camera.pitch + (to.y - from.y) / 160.0).clamp(-most, most);
            }
            (Hold::Block(_, rotation), Blocks::Standing { unit, .. }) => {
                // The near surface is about 0.6 from the centre, and keeps pace with the pointer.
                let pull = (to - from) / (0.6 * unit.max(40.0));
                let axis = Quat::from_rotation_y(-self.camera.yaw) * vec3(pull.y, pull.x, 0.0);
                *rotation = (Quat::from_scaled_axis(axis) * *rotation).normalize();
            }
            (Hold::Block(block, rotation), Blocks::Discs(discs)) => {
                let (centre, radius) = discs.at(self.tween.to.level(*block));
                let [from, to] =
                    [from, to].map(|it| stereographic::unproject((it - centre) / radius));
                *rotation = (Quat::from_rotation_arc(from, to) * *rotation).normalize();
            }
            (Hold::Row(_), _) => {}
        }
    }

    /// The pointer is lifted. Unless `cancelled`, what it did is returned.
    pub fn release(&mut self, session: &Session, size: Vec2, cancelled: bool) -> Option<Intent> {
        let hand = self.hand.take()?;
        let stack = session.game_on_show().position();
        let change = match (hand.hold, hand.dragging, hand.spot) {
            (_, false, Some(Spot::Face(block, face)))
                if session.mode() == Mode::Edit && !cancelled =>
            {
                return Some(Intent::Edit(Edit::Paint(block, face)));
            }
            (Hold::Block(block, held), true, _) => {
                let Placement { rotation, .. } =
                    self.mesh.snap(held, stack.placements[block].twist);
                self.tween.aim(&self.mesh, stack, Some((block, held)));
                Move::Turn { block, rotation }
            }
            (Hold::Row(block), true, _) => {
                Move::Swap(block, stack.order[self.layout(session, size).table.level_at(hand.at)?])
            }
            _ => return None,
        };
        (!cancelled).then_some(Intent::Play(Play::Move(change)))
    }
}
