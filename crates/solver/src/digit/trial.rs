//! Runs a script on one cube, and says where it first goes wrong.

use alloc::vec::Vec;

use super::cube::marked;
use super::legs::{Holds, Seen, legs, members};
use super::{Cube, FACES, Hold, Line, Mark, Riddle, Rules, Step};

/// One step, as it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// The index of its line.
    pub line: usize,
    /// The step.
    pub step: Step,
    /// How the cube is held after it.
    pub hold: Hold,
    /// The digit that was read, if it was a look and one could be.
    pub digit: Option<u8>,
    /// The number that this digit ends.
    pub number: Option<u32>,
}

/// Why a cube does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The face that is looked at is blank.
    Blank,
    /// It shows this, which is no digit from that way up.
    Unreadable(Mark),
    /// A number of several digits starts with 0.
    LeadingZero,
    /// These two faces have the same digit.
    Twice([usize; 2]),
    /// This number lacks its line's property.
    Property(u32),
}

/// A run of a script on a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The steps, as far as the one that fails.
    pub beats: Vec<Beat>,
    /// What went wrong at the last of them.
    pub fault: Option<Fault>,
}

impl Trial {
    /// Runs the script. At a fresh start the cube is held so that the script fits and, if it can,
    /// looks at every digit; failing that, so that it gets furthest.
    pub fn new(riddle: &Riddle, cube: &Cube) -> Self {
        let (rules, legs) = (riddle.rules(), legs(riddle));
        let mut first = 0;
        let mut attempts: Vec<Vec<Self>> = Vec::new();
        for (lines, leg) in riddle.lines().split(|line| *line == Line::Fresh).zip(&legs) {
            let starts = Hold::all().take(leg.len());
            attempts
                .push(starts.map(|start| Self::leg(lines, first, start, cube, rules)).collect());
            first += lines.len() + 1;
        }
        let fitting = |leg: &Vec<Self>| {
            (0..leg.len()).map(|at| Holds::from(leg[at].fault.is_none()) << at).sum()
        };
        let starts: Vec<Holds> = attempts.iter().map(fitting).collect();
        let onward = Seen::onward(&legs, &starts);

        let (mut trial, mut unseen) = (Self { beats: Vec::new(), fault: None }, marked(cube));
        for (at, mut leg) in attempts.into_iter().enumerate() {
            let shows_all = |&start: &usize| onward[at + 1].covers(unseen & !legs[at][start].faces);
            let furthest = || (0..leg.len()).rev().max_by_key(|&start| leg[start].reach());
            let start = members(starts[at]).find(shows_all).or_else(furthest).unwrap_or(0);
            unseen &= !legs[at][start].faces;
            let Self { beats, fault } = leg.swap_remove(start);
            trial.beats.extend(beats);
            trial.fault = fault;
            if fault.is_some() {
                break;
            }
        }
        trial.stop_at_repeat(cube, rules);
        trial
    }

    /// The numbers that were read in full.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.beats.iter().filter_map(|beat| beat.number)
    }

    /// How far it gets. A digit that can be read is further than one that cannot.
    fn reach(&self) -> (bool, usize, bool) {
        (
            self.fault.is_none(),
            self.beats.len(),
            self.beats.last().is_some_and(|it| it.digit.is_some()),
        )
    }

    /// Runs some lines with no fresh start among them. Unless they are the first, one comes before.
    fn leg(lines: &[Line], first: usize, mut hold: Hold, cube: &Cube, rules: Rules) -> Self {
        let beat = |line, step, hold| Beat { line, step, hold, digit: None, number: None };
        let mut beats =
            Vec::from_iter(first.checked_sub(1).map(|line| beat(line, Step::Fresh, hold)));
        for (line, at) in lines.iter().zip(first..) {
            let (mut value, mut left) = (0, line.digits());
            for step in line.steps() {
                if let Step::Twist(twist) = step {
                    hold = hold.twisted(twist);
                    beats.push(beat(at, step, hold));
                    continue;
                }
                let seen = cube[hold.front()].map(|mark| mark.seen(hold));
                let digit = seen.and_then(|mark| mark.read(rules));
                (value, left) = (10 * value + u32::from(digit.unwrap_or(0)), left - 1);
                let number = digit.and((left == 0).then_some(value));
                beats.push(Beat { digit, number, ..beat(at, step, hold) });
                let fault = match (digit, line) {
                    (None, _) => seen.map_or(Fault::Blank, Fault::Unreadable),
                    _ if value == 0 && left > 0 => Fault::LeadingZero,
                    (_, Line::Read { property, .. }) if left == 0 && !property.holds(value) => {
                        Fault::Property(value)
                    }
                    _ => continue,
                };
                return Self { beats, fault: Some(fault) };
            }
        }
        Self { beats, fault: None }
    }

    /// Stops at the first look at a digit that another face has shown. Faces that the script never
    /// looks at are compared at its end.
    fn stop_at_repeat(&mut self, cube: &Cube, rules: Rules) {
        let looks = self.beats.iter().enumerate().filter(|it| it.1.step == Step::Look);
        let unseen =
            (0..FACES).filter(|_| self.fault.is_none()).map(|face| (self.beats.len(), face));
        let mut seen: Holds = 0;
        let repeat = looks.map(|(at, beat)| (at + 1, beat.hold.front())).chain(unseen).find_map(
            |(steps, face)| {
                seen |= 1 << face;
                let clashes = |&other: &usize| {
                    other != face
                        && cube[face].zip(cube[other]).is_some_and(|(a, b)| a.clashes(b, rules))
                };
                Some((steps, [members(seen).find(clashes)?, face]))
            },
        );
        if let Some((steps, faces)) = repeat {
            self.beats.truncate(steps);
            self.fault = Some(Fault::Twice(faces));
        }
    }
}
