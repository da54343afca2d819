//! The part of a tall tower that is in view, and the bar that scrolls it.

use glam::vec2;

use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// The width that the bar takes, which is far more than it shows, so that a finger can hit it.
pub(super) const BAR: f32 = 26.0;
const SHORTEST_THUMB: f32 = 36.0;

/// Heights are in levels, from the floor of the tower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Window {
    /// The height that is at the foot of the picture.
    pub scroll: f32,
    /// How many levels are in view, and how many there are to see.
    pub visible: f32,
    pub total: f32,
    /// In pixels: how far down the picture its foot is, and how tall a level looks.
    pub floor: f32,
    pub level: f32,
    pub bar: Area,
}

impl Window {
    pub fn new(area: Area, floor: f32, level: f32, total: f32, scroll: f32) -> Self {
        let (_, bar) = area.split_y(floor - area.corner.y).0.split_x(area.size.x - BAR);
        let window = Self { scroll, visible: floor / level, total, floor, level, bar };
        Self { scroll: scroll.min(window.range()).max(0.0), ..window }
    }

    fn range(self) -> f32 {
        (self.total - self.visible).max(0.01)
    }

    /// Whether a block with its middle at this height may be seen.
    pub fn shows(self, height: f32) -> bool {
        (self.scroll - 2.0..self.scroll + self.visible + 1.0).contains(&height)
    }

    /// The least scroll that brings the block at this height into view, with room to tumble.
    pub fn scroll_to_show(self, height: f32) -> f32 {
        self.scroll.min(height - 1.0).max(height + 2.0 - self.visible)
    }

    fn thumb_length(self) -> f32 {
        (self.bar.size.y * self.visible / self.total).max(SHORTEST_THUMB).min(self.bar.size.y - 1.0)
    }

    /// The scroll that puts the middle of the thumb this far down the picture.
    pub fn scroll_at(self, y: f32) -> f32 {
        let travel = self.bar.size.y - self.thumb_length();
        self.range() * (self.floor - self.thumb_length() / 2.0 - y) / travel
    }

    pub fn draw_bar(self, picture: &mut Picture) {
        let travel = self.bar.size.y - self.thumb_length();
        let middle = self.floor - self.thumb_length() / 2.0 - travel * self.scroll / self.range();
        let track = Area::around(self.bar.centre(), self.bar.size.with_x(8.0));
        let thumb = Area::around(vec2(track.centre().x, middle), vec2(8.0, self.thumb_length()));
        picture.add(Shape::filled(Path::rounded(track, 4.0), Paint::Shadow));
        picture.add(Shape::filled(Path::rounded(thumb, 4.0), Paint::Muted));
    }
}

#[test]
fn the_bar_reaches_both_ends_and_a_block_can_be_brought_into_view() {
    let area = Area::of(vec2(400.0, 600.0));
    let at = |scroll: f32| Window::new(area, 560.0, 40.0, 251.0, scroll);
    assert!(at(at(0.0).scroll_at(0.0)).shows(250.5) && !at(0.0).shows(250.5));
    assert!(at(at(200.0).scroll_at(560.0)).scroll < 0.01);
    for height in [0.5, 99.5, 249.5] {
        let window = at(at(120.0).scroll_to_show(height));
        assert!(window.scroll <= height - 0.5 && height + 0.5 <= window.scroll + window.visible);
    }
}
