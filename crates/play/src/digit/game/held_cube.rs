//! How the player holds the cube, and the turns that it has yet to finish.

use tantalizer::digit::{Hold, Twist};

use crate::digit::cube_view::Roll;

/// The share of what is left of a turn that it makes in a second.
const EASING_RATE: f32 = 7.0;
/// Easing never quite arrives, so a turn aims a little past its end.
const OVERSHOOT: f32 = 1.12;
/// A drag of less than this part of a twist springs back.
const LEAST_DRAG: f32 = 0.25;
/// In pixels: the drag that makes a whole twist.
const WHOLE_DRAG: f32 = 150.0;

/// A twist that the player has dragged the cube part of the way through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// The twist.
    pub twist: Twist,
    /// How much of it, from 0 to 1.
    pub part: f32,
}

impl Drag {
    /// A drag of so many pixels right and down. The front face goes where it is dragged.
    pub fn by(right: f32, down: f32) -> Self {
        let (twist, pixels) = match right.abs() > down.abs() {
            true => (if right < 0.0 { Twist::Left } else { Twist::Right }, right),
            false => (if down < 0.0 { Twist::Top } else { Twist::Bottom }, down),
        };
        Self { twist, part: (pixels.abs() / WHOLE_DRAG).min(1.0) }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeldCube {
    pub hold: Hold,
    /// The holds that the picture has yet to leave, the earliest first.
    passing: Vec<Hold>,
    /// How much of the turn from the first of them it has made.
    part: f32,
}

impl HeldCube {
    pub fn holding(hold: Hold) -> Self {
        Self { hold, ..Self::default() }
    }

    pub fn roll(&self) -> Roll {
        match self.passing[..] {
            [] => Roll::still(self.hold),
            [from] => Roll { from, to: self.hold, part: self.part },
            [from, to, ..] => Roll { from, to, part: self.part },
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.passing.is_empty()
    }

    /// Turns to a hold, after any turns that are under way.
    pub fn turn_to(&mut self, hold: Hold) {
        if hold != self.hold {
            self.passing.push(std::mem::replace(&mut self.hold, hold));
        }
    }

    /// Brings a face to the front, by as few twists as will do it.
    pub fn show(&mut self, face: usize) {
        while self.hold.front() != face {
            let mut near = Twist::ALL.into_iter().map(|twist| self.hold.twisted(twist));
            self.turn_to(
                near.find(|it| it.front() == face).unwrap_or(self.hold.twisted(Twist::Left)),
            );
        }
    }

    /// Lets go of a cube that has been dragged through part of a twist.
    pub fn release(&mut self, Drag { twist, part }: Drag) {
        let (from, to, part) = (self.hold, self.hold.twisted(twist), part.clamp(0.0, 1.0));
        *self = match part >= LEAST_DRAG {
            true => Self { hold: to, passing: vec![from], part },
            false => Self { hold: from, passing: vec![to], part: 1.0 - part },
        };
    }

    pub fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        self.part +=
            (OVERSHOOT - self.part) * (EASING_RATE * seconds * self.passing.len() as f32).min(1.0);
        if reduced_motion {
            *self = Self::holding(self.hold);
        } else if self.part >= 1.0 && self.is_moving() {
            self.passing.remove(0);
            self.part = 0.0;
        }
    }
}
