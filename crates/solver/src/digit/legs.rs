//! A script, cut into legs at its fresh starts and returns home. Once the cube is known, the legs are
//! independent: each fits from some set of holds. Only the rule that every digit is looked at ties them.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{Cube, FACES, Hold, Line, Property, Riddle, Rules, Step};

/// A set of holds, a bit for each.
pub(super) type Holds = u32;

pub(super) fn members(mut holds: Holds) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (holds != 0).then(|| holds.trailing_zeros() as usize)?;
        holds &= holds - 1;
        Some(lowest)
    })
}

/// A number on a [`Route`].
#[derive(Clone)]
pub(super) struct Number {
    pub properties: Vec<Property>,
    pub asked: bool,
    /// How the cube is held at each look.
    pub looks: Vec<Hold>,
}

impl Number {
    /// Its value, unless a face is blank or unreadable, or it has a leading zero.
    pub fn on(&self, cube: &Cube, rules: Rules) -> Option<u32> {
        self.looks.iter().try_fold(0, |so_far, &hold| {
            let value = 10 * so_far + u32::from(cube[hold.front()]?.seen(hold).read(rules)?);
            (value > 0 || self.looks.len() == 1).then_some(value)
        })
    }
}

/// A leg, as it goes from one hold.
#[derive(Clone)]
pub(super) struct Route {
    pub numbers: Vec<Number>,
    /// The faces that it looks at, a bit for each.
    pub faces: u8,
}

/// A route for each hold that the leg can start from, by the index of that hold.
pub(super) type Leg = Vec<Route>;

/// The indices of each leg's lines. The line that resets the hold comes just before them.
pub(super) fn lines_of_legs(riddle: &Riddle) -> impl Iterator<Item = Range<usize>> {
    riddle.lines().split(Line::resets_hold).scan(0, |next, lines| {
        let range = *next..*next + lines.len();
        *next = range.end + 1;
        Some(range)
    })
}

/// A leg after a fresh start can start from any hold, and the others from the default one.
pub(super) fn legs(riddle: &Riddle) -> Vec<Leg> {
    let leg = |lines: Range<usize>| {
        let starts = if riddle.follows_fresh_start(lines.start) { Hold::COUNT } else { 1 };
        Hold::all().take(starts).map(|start| route(&riddle.lines()[lines.clone()], start)).collect()
    };
    lines_of_legs(riddle).map(leg).collect()
}

fn route(lines: &[Line], mut hold: Hold) -> Route {
    let mut route = Route { numbers: Vec::new(), faces: 0 };
    for line in lines {
        let mut looks = Vec::new();
        for step in line.steps() {
            if let Step::Twist(twist) = step {
                hold = hold.twisted(twist);
            } else {
                looks.push(hold);
                route.faces |= 1 << hold.front();
            }
        }
        if line.is_number() {
            let properties = line.properties().to_vec();
            route.numbers.push(Number { properties, asked: line.is_asked(), looks });
        }
    }
    route
}

/// The sets of faces that may have been looked at so far. Bit `n` stands for the set `n`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Seen(u64);

impl Seen {
    pub const NO_FACE: Self = Self(1);

    /// For each face, the sets that hold it.
    const WITH: [u64; FACES] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];

    /// After these faces are looked at too.
    fn and(self, faces: u8) -> Self {
        Self(members(faces.into()).fold(self.0, |sets, face| {
            (sets | (sets & !Self::WITH[face]) << (1 << face)) & Self::WITH[face]
        }))
    }

    /// After a leg is taken from any of these holds.
    pub fn then(self, leg: &Leg, starts: Holds) -> Self {
        Self(members(starts).fold(0, |sets, start| sets | self.and(leg[start].faces).0))
    }

    /// Whether one of its sets holds all these faces.
    pub fn covers(self, faces: u8) -> bool {
        members(faces.into()).fold(self.0, |sets, face| sets & Self::WITH[face]) != 0
    }

    /// For each leg, and then for the end: what can be seen from there on.
    pub fn onward(legs: &[Leg], starts: &[Holds]) -> Vec<Self> {
        let mut onward = vec![Self::NO_FACE; legs.len() + 1];
        for at in (0..legs.len()).rev() {
            onward[at] = onward[at + 1].then(&legs[at], starts[at]);
        }
        onward
    }
}
