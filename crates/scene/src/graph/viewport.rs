//! Zoom and pan, for a graph that is too big to read whole.

use glam::Vec2;

/// Which part of a picture is in view. Places are fractions of the whole picture, or of the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    zoom: f32,
    corner: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, corner: Vec2::ZERO }
    }
}

impl Viewport {
    const MOST: f32 = 16.0;

    /// Whether it can zoom out, and whether it can zoom in.
    pub fn can_zoom(self) -> [bool; 2] {
        [self.zoom > 1.0, self.zoom < Self::MOST]
    }

    /// Zooms by a factor, so that what is at `fixed` in the view stays there.
    pub fn zoomed(self, factor: f32, fixed: Vec2) -> Self {
        let zoom = (self.zoom * factor).clamp(1.0, Self::MOST);
        Self { zoom, corner: self.corner + fixed / self.zoom - fixed / zoom }.panned(Vec2::ZERO)
    }

    /// Zooms about the middle or, while the top is in view, about that: the middle of a ring is empty.
    pub fn stepped(self, factor: f32) -> Self {
        self.zoomed(factor, Vec2::new(0.5, if self.corner.y > 0.0 { 0.5 } else { 0.0 }))
    }

    /// Drags the picture by this much of the view, but no further than its edges.
    pub fn panned(self, by: Vec2) -> Self {
        let furthest = Vec2::splat(1.0 - 1.0 / self.zoom);
        Self { corner: (self.corner - by / self.zoom).clamp(Vec2::ZERO, furthest), ..self }
    }

    /// How many times larger than the view to draw the picture. A larger drawing has room for more
    /// labels; it grows in steps, so that most of a pinch needs no new one.
    pub fn detail(self) -> f32 {
        const STEPS: [f32; 6] = [1.0, 1.5, 2.25, 3.4, 5.0, 7.5];
        STEPS.into_iter().rfind(|&step| step <= self.zoom * 1.02).unwrap_or(1.0)
    }

    /// The `viewBox` that shows this part of a picture of this size.
    pub fn view_box(self, size: Vec2) -> String {
        let numbers =
            [self.corner * size, size / self.zoom].into_iter().flat_map(|it| it.to_array());
        numbers.map(crate::path::number).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn zooming_holds_a_point_still_and_panning_stops_at_the_edges() {
    let (size, viewport) =
        (Vec2::splat(100.0), Viewport::default().zoomed(4.0, Vec2::new(1.0, 0.5)));
    assert_eq!(viewport.view_box(size), "75.00 37.50 25.00 25.00");
    assert_eq!(viewport.panned(Vec2::new(-3.0, 1.0)).view_box(size), "75.00 12.50 25.00 25.00");
    assert_eq!(viewport.zoomed(0.01, Vec2::ZERO), Viewport::default());
}
