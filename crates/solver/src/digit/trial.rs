//! Runs a script on one cube, and says where it first goes wrong.

use alloc::vec::Vec;
use core::ops::Range;

use super::cube::marked;
use super::legs::{Holds, Seen, legs, lines_of_legs, members};
use super::{Cube, FACES, Hold, Mark, Riddle, Rules, Step};

/// One step, as it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrialStep {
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
    /// This number lacks one of its line's properties.
    Property(u32),
}

/// A run of a script on a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The steps, as far as the one that fails.
    pub steps: Vec<TrialStep>,
    /// What went wrong at the last of them.
    pub fault: Option<Fault>,
}

impl Trial {
    /// Runs the script. At a fresh start the cube is held so that the script fits and, if it can,
    /// looks at every digit; failing that, so that it gets furthest.
    pub fn new(riddle: &Riddle, cube: &Cube) -> Self {
        let (rules, legs) = (riddle.rules(), legs(riddle));
        let mut attempts: Vec<Vec<Self>> = Vec::new();
        for (lines, leg) in lines_of_legs(riddle).zip(&legs) {
            let starts = Hold::all().take(leg.len());
            attempts
                .push(starts.map(|start| Self::leg(riddle, lines.clone(), start, cube)).collect());
        }
        let fitting = |leg: &Vec<Self>| {
            (0..leg.len()).map(|at| Holds::from(leg[at].fault.is_none()) << at).sum()
        };
        let starts: Vec<Holds> = attempts.iter().map(fitting).collect();
        let onward = Seen::onward(&legs, &starts);

        let (mut trial, mut unseen) = (Self { steps: Vec::new(), fault: None }, marked(cube));
        for (at, mut leg) in attempts.into_iter().enumerate() {
            let shows_all = |&start: &usize| onward[at + 1].covers(unseen & !legs[at][start].faces);
            let furthest = || (0..leg.len()).rev().max_by_key(|&start| leg[start].reach());
            let start = members(starts[at]).find(shows_all).or_else(furthest).unwrap_or(0);
            unseen &= !legs[at][start].faces;
            let Self { steps, fault } = leg.swap_remove(start);
            trial.steps.extend(steps);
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
        self.steps.iter().filter_map(|done| done.number)
    }

    /// How far it gets. A digit that can be read is further than one that cannot.
    fn reach(&self) -> (bool, usize, bool) {
        (
            self.fault.is_none(),
            self.steps.len(),
            self.steps.last().is_some_and(|it| it.digit.is_some()),
        )
    }

    /// Runs a leg's lines from a hold, after the fresh start or return home that leads to it.
    fn leg(riddle: &Riddle, lines: Range<usize>, mut hold: Hold, cube: &Cube) -> Self {
        let done = |line, step, hold| TrialStep { line, step, hold, digit: None, number: None };
        let reset = if riddle.follows_fresh_start(lines.start) { Step::Fresh } else { Step::Home };
        let mut steps = Vec::from_iter(lines.start.checked_sub(1).map(|at| done(at, reset, hold)));
        for at in lines {
            let line = &riddle.lines()[at];
            let (mut value, mut left) = (0, line.digits());
            for step in line.steps() {
                if let Step::Twist(twist) = step {
                    hold = hold.twisted(twist);
                    steps.push(done(at, step, hold));
                    continue;
                }
                let seen = cube[hold.front()].map(|mark| mark.seen(hold));
                let digit = seen.and_then(|mark| mark.read(riddle.rules()));
                (value, left) = (10 * value + u32::from(digit.unwrap_or(0)), left - 1);
                let number = digit.and((left == 0).then_some(value));
                steps.push(TrialStep { digit, number, ..done(at, step, hold) });
                let fault = match digit {
                    None => seen.map_or(Fault::Blank, Fault::Unreadable),
                    _ if value == 0 && left > 0 => Fault::LeadingZero,
                    _ if left == 0 && line.property_lacked_by(value).is_some() => {
                        Fault::Property(value)
                    }
                    _ => continue,
                };
                return Self { steps, fault: Some(fault) };
            }
        }
        Self { steps, fault: None }
    }

    /// Stops at the first look at a digit that another face has shown. Faces that the script never
    /// looks at are compared at its end.
    fn stop_at_repeat(&mut self, cube: &Cube, rules: Rules) {
        let looks = self.steps.iter().enumerate().filter(|it| it.1.step == Step::Look);
        let unseen =
            (0..FACES).filter(|_| self.fault.is_none()).map(|face| (self.steps.len(), face));
        let mut seen: Holds = 0;
        let repeat = looks.map(|(at, done)| (at + 1, done.hold.front())).chain(unseen).find_map(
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
            self.steps.truncate(steps);
            self.fault = Some(Fault::Twice(faces));
        }
    }
}
