//! A cube performs a script, step by step. Solve shows a solution so, and Check the player's cube.

use std::rc::Rc;

use tantalizer::digit::{Beat, Cube, Fault, Hold, Kind, Line, Mark, Property, Riddle, Step, Trial};
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name, property_name, twist_word};

use super::prose::ordinal;
use super::staging::place_of_step;
use super::{Roll, Staging, Transcript};
use crate::{Sentence, Timeline};

/// How far into a look its digit is written down.
const NOTED: f32 = 0.35;
/// How far into a twist the cube has landed.
const LANDED: f32 = 0.85;

/// A run of a script on one cube, and a place in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Performance {
    /// The cube.
    pub cube: Cube,
    /// The place.
    pub timeline: Timeline,
    trial: Rc<Trial>,
}

impl Performance {
    /// Stands at a step, or at the end.
    pub(super) fn new(riddle: &Riddle, cube: Cube, step: Option<usize>) -> Self {
        let (trial, mut timeline) = (Rc::new(Trial::new(riddle, &cube)), Timeline::default());
        timeline.load(trial.beats.len(), step);
        Self { cube, timeline, trial }
    }

    pub(super) fn at_speed_of(mut self, other: &Self) -> Self {
        self.timeline = other.timeline;
        self.timeline.load(self.trial.beats.len(), None);
        self
    }

    /// Whether every step has been played.
    pub(crate) fn has_ended(&self) -> bool {
        self.timeline.position() >= self.timeline.steps() as f32
    }

    /// What went wrong, once that step has been played.
    pub fn fault(&self) -> Option<Fault> {
        self.trial.fault.filter(|_| self.has_ended())
    }

    /// How the cube is held once the present step is over.
    pub(super) fn hold(&self) -> Hold {
        self.hold_after(self.timeline.step())
    }

    fn hold_after(&self, steps: usize) -> Hold {
        self.trial.beats[..steps].last().map_or(Hold::default(), |beat| beat.hold)
    }

    fn beat(&self) -> Option<&Beat> {
        self.trial.beats[..self.timeline.step()].last()
    }

    pub(super) fn staging(&self) -> Staging {
        let (step, beat) = (self.timeline.step(), self.beat());
        let played = self.timeline.position() + 1.0 - step as f32;
        let noted = &self.trial.beats[..step - usize::from(played < NOTED)];
        let (t, front) = ((played / LANDED).min(1.0), self.hold().front());
        Staging {
            cube: self.cube,
            roll: Roll {
                from: self.hold_after(step.saturating_sub(1)),
                to: self.hold(),
                part: t * t * (3.0 - 2.0 * t),
            },
            spin: 0.0,
            lit: beat.iter().filter(|it| it.step == Step::Look).map(|_| front).collect(),
            wrong: match self.fault() {
                None => vec![],
                Some(Fault::Twice(faces)) => faces.to_vec(),
                Some(_) => vec![front],
            },
            transcript: Transcript {
                digits: noted.iter().filter_map(|it| Some((it.digit?, it.hold.front()))).collect(),
                line: beat.map(|it| it.line),
                step: step.checked_sub(1),
                failed: self.fault().is_some(),
            },
        }
    }

    /// The asked number, as this cube gives it.
    pub(super) fn answer(&self, riddle: &Riddle) -> Option<u32> {
        self.trial
            .beats
            .iter()
            .filter(|it| riddle.lines()[it.line].is_asked())
            .find_map(|it| it.number)
    }

    /// The present step in a sentence, or why it fails.
    pub(super) fn caption(&self, riddle: &Riddle) -> Sentence {
        let Some(beat) = self.beat() else {
            return Sentence::new("The cube is held as at the start.");
        };
        if let Some(fault) = self.fault() {
            let fresh = riddle.lines()[..beat.line].contains(&Line::Fresh)
                && !matches!(fault, Fault::Twice(_));
            return self.refusal(riddle, beat, fault).say(if fresh {
                " No fresh start gets further."
            } else {
                ""
            });
        }
        let face = FACE_NAMES[beat.hold.front()];
        match (beat.step, beat.digit.zip(self.cube[beat.hold.front()])) {
            (Step::Twist(twist), _) => Sentence::new("A ")
                .stress(format!("{} twist", twist_word(twist)))
                .say(format!(" brings the {face} face to the front.")),
            (_, None) => Sentence::headed("A fresh start:").say(format!(
                " the {face} face is now in front, and the {} face is on top.",
                FACE_NAMES[beat.hold.top()]
            )),
            (_, Some((digit, mark))) => {
                let seen = match digit == mark.digit {
                    true => format!("The {face} face reads "),
                    false => {
                        format!("The {face} face’s {} is upside down, so it reads ", mark.digit)
                    }
                };
                let told = Sentence::new(seen).stress(digit.to_string()).say(".");
                match beat.number {
                    Some(number) => told
                        .say(" That makes ")
                        .stress(number.to_string())
                        .say(evidence(&riddle.lines()[beat.line], number)),
                    None => told,
                }
            }
        }
    }

    fn refusal(&self, riddle: &Riddle, beat: &Beat, fault: Fault) -> Sentence {
        let [number, digit] =
            place_of_step(riddle, beat.line, self.timeline.step() - 1).map(ordinal);
        let face = FACE_NAMES[beat.hold.front()];
        let at_look = Sentence::headed(format!("The {digit} digit of the {number} number fails."));
        match (fault, &riddle.lines()[beat.line]) {
            (Fault::Blank, _) => at_look.say(format!(" The {face} face is blank.")),
            (Fault::Unreadable(mark), _) => {
                at_look.say(format!(" The {face} face shows {}.", unreadable(mark)))
            }
            (Fault::LeadingZero, _) => at_look.say(" A number cannot start with 0."),
            (Fault::Twice([one, other]), _) => {
                let digits = [one, other].map(|it| self.cube[it].map_or(0, |mark| mark.digit));
                let what = match digits[0] == digits[1] {
                    true => format!("both have {}", mark_name(Mark { digit: digits[0], turns: 0 })),
                    false => "have a 6 and a 9, which count as one here".into(),
                };
                let opening = if other == beat.hold.front() {
                    at_look
                } else {
                    Sentence::headed("The numbers fit, but the cube does not.")
                };
                opening.say(format!(
                    " The {} and {} faces {what}, and every face must be different.",
                    FACE_NAMES[one], FACE_NAMES[other]
                ))
            }
            (Fault::Property(value), line) => {
                Sentence::headed(format!("The {number} number fails.")).say(lack(line, value))
            }
        }
    }
}

/// Such as "a 4 upside down, which is no digit".
pub(super) fn unreadable(mark: Mark) -> String {
    match mark.turns {
        2 => format!("{}, which is no digit", mark_name(mark)),
        _ => format!("{} on its side, which cannot be read", mark_name(Mark { turns: 0, ..mark })),
    }
}

/// Says that a number lacks its line's property.
pub(super) fn lack(line: &Line, number: u32) -> String {
    let Line::Read { property, .. } = *line else { return String::new() };
    let is = property_name(Property { negated: !property.negated, ..property });
    format!(" {number} is {is}, and it must{} be.", if property.negated { " not" } else { "" })
}

/// How a sentence goes on after a number that has its line's property.
fn evidence(line: &Line, number: u32) -> String {
    let Line::Read { property, .. } = *line else { return String::new() };
    let sum = match (property.kind, property.negated) {
        (Kind::Any, _) => return ".".into(),
        (Kind::Square, false) => format!(": {0} × {0}", number.isqrt()),
        (Kind::TwiceSquare, false) => format!(": 2 × {0} × {0}", (number / 2).isqrt()),
        (Kind::Cube, false) => {
            format!(": {0} × {0} × {0}", (1..100_u32).take_while(|it| it.pow(3) <= number).count())
        }
        (Kind::Triangular, false) if number > 6 => {
            format!(": 1 + 2 + … + {}", (2 * number).isqrt())
        }
        (Kind::MultipleOf(factor @ 1..), false) => format!(": {factor} × {}", number / factor),
        _ => String::new(),
    };
    let sum = sum.replace(" × ", "\u{a0}×\u{a0}");
    format!(", which is {}{sum}.", property_name(property))
}
