//! Dragging with one finger to pan, and with two to zoom.

use glam::Vec2;

use super::Viewport;

/// In pixels: a press that moves less than this is a tap.
const SLOP: f32 = 6.0;

/// The pointers that are down on a picture that can be zoomed.
#[derive(Clone, Debug, Default)]
pub struct Gesture {
    /// Each one's id, and where it last was.
    pointers: Vec<(i32, Vec2)>,
    dragging: bool,
}

impl Gesture {
    /// A pointer is pressed.
    pub fn press(&mut self, id: i32, at: Vec2) {
        self.release(id);
        self.pointers.push((id, at));
    }

    /// A pointer is lifted.
    pub fn release(&mut self, id: i32) {
        self.pointers.retain(|&(other, _)| other != id);
        self.dragging &= !self.pointers.is_empty();
    }

    /// A pointer moves over a view of this size. If that is a drag, this is what comes into view.
    pub fn drag(&mut self, id: i32, to: Vec2, viewport: Viewport, size: Vec2) -> Option<Viewport> {
        let other = self.pointers.iter().find(|it| it.0 != id).map(|it| it.1);
        let (_, at) = self.pointers.iter_mut().find(|it| it.0 == id)?;
        self.dragging |= at.distance(to) >= SLOP;
        let from = self.dragging.then(|| std::mem::replace(at, to))?;
        Some(match other {
            Some(other) => {
                let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                viewport.zoomed(factor, other / size)
            }
            None => viewport.panned((to - from) / size),
        })
    }
}

#[test]
fn a_tap_changes_nothing_a_pinch_zooms_and_a_drag_pans() {
    let (size, whole, mut gesture) = (Vec2::splat(100.0), Viewport::default(), Gesture::default());
    gesture.press(1, Vec2::ZERO);
    assert_eq!(gesture.drag(1, Vec2::splat(2.0), whole, size), None);
    gesture.press(2, Vec2::new(20.0, 0.0));
    let zoomed = gesture.drag(2, Vec2::new(40.0, 0.0), whole, size).unwrap();
    assert_eq!(zoomed.view_box(size), "0.00 0.00 50.00 50.00");
    gesture.release(1);
    let panned = gesture.drag(2, Vec2::new(20.0, 0.0), zoomed, size).unwrap();
    assert_eq!(panned.view_box(size), "10.00 0.00 50.00 50.00");
    gesture.release(2);
    assert_eq!(gesture.drag(2, Vec2::ZERO, panned, size), None);
}
