//! The cube in the player's hand: how it is held, and the turns that it has yet to finish.

use tantalizer::digit::{Hold, Twist};

use crate::digit::Roll;

/// How fast a turn closes in on its end.
const BRISKNESS: f32 = 7.0;
/// It aims a little past the end, so that it gets there.
const OVERSHOOT: f32 = 1.12;
/// A drag of less than this part of a twist springs back.
const COMMITMENT: f32 = 0.25;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hand {
    pub hold: Hold,
    /// The holds that are still to be left, the earliest first.
    trail: Vec<Hold>,
    part: f32,
}

impl Hand {
    pub fn holding(hold: Hold) -> Self {
        Self { hold, ..Self::default() }
    }

    pub fn roll(&self) -> Roll {
        match self.trail[..] {
            [] => Roll::still(self.hold),
            [from] => Roll { from, to: self.hold, part: self.part },
            [from, to, ..] => Roll { from, to, part: self.part },
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.trail.is_empty()
    }

    /// Turns to a hold, after any turns that are under way.
    pub fn turn_to(&mut self, hold: Hold) {
        if hold != self.hold {
            self.trail.push(std::mem::replace(&mut self.hold, hold));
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
    pub fn release(&mut self, twist: Twist, part: f32) {
        let (from, to, part) = (self.hold, self.hold.twisted(twist), part.clamp(0.0, 1.0));
        *self = match part >= COMMITMENT {
            true => Self { hold: to, trail: vec![from], part },
            false => Self { hold: from, trail: vec![to], part: 1.0 - part },
        };
    }

    pub fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        self.part +=
            (OVERSHOOT - self.part) * (BRISKNESS * seconds * self.trail.len() as f32).min(1.0);
        if reduced_motion {
            *self = Self::holding(self.hold);
        } else if self.part >= 1.0 && self.is_moving() {
            self.trail.remove(0);
            self.part = 0.0;
        }
    }
}
