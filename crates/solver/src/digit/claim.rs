//! Tests a claim that a riddle's numbers are such and such, without being given the cube.

use alloc::{vec, vec::Vec};

use super::{Cube, FACES, Hold, Mark, Riddle, Rules, Step};

/// The most steps that are tried. It keeps a test within a frame or two.
const MAX_TRIES: usize = 300_000;

/// Why no cube gives a claimed digit or number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimFault {
    /// The number has too many digits, or too few.
    Length,
    /// The number lacks one of its line's properties.
    Property,
    /// The digit is already on this other face.
    Used(usize),
    /// The face already has a mark, which looks like this from here.
    Shows(Mark),
}

/// What comes of a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Some cube gives the numbers.
    Possible {
        /// One that does.
        cube: Cube,
        /// How it is held at each look.
        looks: Vec<Hold>,
    },
    /// No cube gets past a step.
    Impossible {
        /// The step, counted from 0 through the whole script.
        step: usize,
        /// The index of its line.
        line: usize,
        /// A cube that gets that far.
        cube: Cube,
        /// How it is held at each look, including that one.
        looks: Vec<Hold>,
        /// What stops it.
        fault: ClaimFault,
    },
    /// The fresh starts leave too many cases to try.
    Undecided,
}

/// A step, with its line, and what a look must show.
type Demand = (usize, Step, Result<u8, ClaimFault>);

impl Riddle {
    /// Tests the claim that its first numbers are these.
    #[doc(hidden)]
    pub fn test(&self, numbers: &[u32]) -> Verdict {
        let demands = self.demands(numbers);
        let mut furthest = (0, Verdict::Undecided);
        let mut pending = vec![(0, Cube::default(), Hold::default())];
        // The search goes depth first, so these are the holds that lead to the present step.
        let mut holds = Vec::new();
        for _ in 0..MAX_TRIES {
            let Some((step, cube, hold)) = pending.pop() else { return furthest.1 };
            holds.truncate(step);
            holds.push(hold);
            let looks = || {
                holds
                    .iter()
                    .zip(&demands)
                    .filter(|(_, it)| it.1 == Step::Look)
                    .map(|it| *it.0)
                    .collect()
            };
            match demands.get(step) {
                None => return Verdict::Possible { cube, looks: looks() },
                Some((_, Step::Twist(twist), _)) => {
                    pending.push((step + 1, cube, hold.twisted(*twist)));
                }
                Some((_, Step::Home, _)) => pending.push((step + 1, cube, Hold::default())),
                Some((_, Step::Fresh, _)) => {
                    pending.extend(Hold::all().map(|it| (step + 1, cube, it)));
                }
                Some(&(line, Step::Look, digit)) => {
                    match digit.and_then(|it| showing(cube, hold, it, self.rules())) {
                        Ok(cubes) => {
                            pending.extend(cubes.into_iter().rev().map(|it| (step + 1, it, hold)));
                        }
                        Err(fault) if step >= furthest.0 => {
                            furthest = (
                                step + 1,
                                Verdict::Impossible { step, line, cube, looks: looks(), fault },
                            );
                        }
                        Err(_) => {}
                    }
                }
            }
        }
        Verdict::Undecided
    }

    fn demands(&self, numbers: &[u32]) -> Vec<Demand> {
        let (mut demands, mut numbers) = (Vec::new(), numbers.iter());
        for (at, line) in self.lines().iter().enumerate() {
            if !line.is_number() {
                demands.extend(line.steps().into_iter().map(|step| (at, step, Ok(0))));
                continue;
            }
            let Some(&number) = numbers.next() else { break };
            let mut left = line.digits() as u32;
            if number.checked_ilog10().unwrap_or(0) + 1 != left {
                demands.push((at, Step::Look, Err(ClaimFault::Length)));
                break;
            }
            for step in line.steps() {
                let is_look = step == Step::Look;
                left -= u32::from(is_look);
                let digit = match is_look && left == 0 && line.property_lacked_by(number).is_some()
                {
                    true => Err(ClaimFault::Property),
                    false => Ok((number / 10_u32.pow(left) % 10) as u8),
                };
                demands.push((at, step, digit));
            }
        }
        demands
    }
}

/// The ways to have a cube show a digit in front, writing on that face if it is blank.
fn showing(cube: Cube, hold: Hold, digit: u8, rules: Rules) -> Result<Vec<Cube>, ClaimFault> {
    let shows = |mark: &Mark| mark.seen(hold).read(rules) == Some(digit);
    if let Some(mark) = cube[hold.front()] {
        return if shows(&mark) { Ok(vec![cube]) } else { Err(ClaimFault::Shows(mark.seen(hold))) };
    }
    let (mut cubes, mut user) = (Vec::new(), 0);
    for mark in Mark::all(rules).filter(shows) {
        if let Some(face) =
            (0..FACES).find(|&it| cube[it].is_some_and(|it| it.clashes(mark, rules)))
        {
            user = face;
        } else {
            let mut written = cube;
            written[hold.front()] = Some(mark);
            cubes.push(written);
        }
    }
    if cubes.is_empty() { Err(ClaimFault::Used(user)) } else { Ok(cubes) }
}
