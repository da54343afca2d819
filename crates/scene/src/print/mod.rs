//! Pages at their true size, for every family of puzzles. A unit is a CSS pixel: 1/96 inch.

pub(crate) mod cutout;
mod page;
mod slips;

use std::rc::Rc;

use glam::{Vec2, vec2};
pub(crate) use page::{Page, ems};
pub use slips::homework_slips;
pub(crate) use slips::student_number;

use crate::Picture;

/// A millimetre.
pub(crate) const MM: f32 = 96.0 / 25.4;

/// Pages that are drawn only when they are asked for, since a class can need a thousand.
pub type Pages = Vec<Box<dyn Fn() -> Picture>>;

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

impl Paper {
    /// Its width and height, rounded down so that a page never spills on to the next.
    pub fn size(self) -> Vec2 {
        match self {
            Self::A4 => (vec2(210.0, 297.0) * MM).floor(),
            Self::Letter => vec2(8.5, 11.0) * 96.0,
        }
    }
}

/// Pages that each draw a run of at most `each` of `count` things.
pub(crate) fn paged(
    count: usize,
    each: usize,
    draw: Rc<dyn Fn(std::ops::Range<usize>) -> Picture>,
) -> Pages {
    let page = move |first: usize| -> Box<dyn Fn() -> Picture> {
        let draw = draw.clone();
        Box::new(move || draw(first..count.min(first + each)))
    };
    (0..count).step_by(each).map(page).collect()
}
