//! The Learn mode: digits upside down, the faces of each run, the cubes that are left, and a claim.

mod claim;
mod runs;

use std::cmp::Ordering;
use std::rc::Rc;

use tantalizer::digit::{Line, Mark, Riddle};
use tantalizer_api::Status;
use tantalizer_api::tower::{Figure as Count, grouped};
use tantalizer_notation::clipped;
use tantalizer_notation::digit::link::MAX_CLAIM;
use tantalizer_notation::digit::words::mark_name;

use super::performance::unreadable;
use super::prose::ordinal;
use super::{Staging, Transcript};
use crate::Sentence;
use claim::Claim;
pub use runs::{Visit, visits};

/// The names of the lesson's parts.
pub const PARTS: [&str; 4] = ["Digits", "Runs", "Cubes left", "A claim"];

/// In quarter turns a second.
const TURNING_SPEED: f32 = 2.5;

/// The pages on digits: which are upside down by then, and what that shows.
const HALF_TURNS: [(&[usize], &str, &str); 4] = [
    (&[], "Which digits survive a half turn?", " Guess, then press a digit to turn it."),
    (&[0, 1, 2, 5, 8], "0, 1, 2, 5 and 8 read the same upside down.", ""),
    (&[0, 1, 2, 5, 8, 6, 9], "6 and 9 swap.", " So one face can give both."),
    (
        &[0, 1, 2, 5, 8, 6, 9, 3, 4, 7],
        "3, 4 and 7 are no digit at all.",
        " A face that is read both ways up cannot hold them.",
    ),
];

/// Something that the student does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Learn {
    /// Goes to the start of one of the [`PARTS`].
    Go(usize),
    /// Turns the page.
    Next,
    /// Turns it back.
    Back,
    /// Gives a digit a half turn.
    Flip(usize),
    /// Tests some numbers.
    Claim(String),
}

/// What a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The ten digits.
    Digits,
    /// The faces that this line looks at.
    Run(usize),
    /// The counts for this many numbers.
    Funnel(usize),
    /// A cube that gives the claimed numbers, as far as any can.
    Claim,
}

/// How many cubes fit the script as far as one of its numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Left {
    /// How many have been found.
    pub cubes: u64,
    /// Such as "1,200", or "1,200…" while there may be more.
    pub label: String,
    exact: bool,
}

impl From<Count> for Left {
    fn from(Count { digits, exact }: Count) -> Self {
        let label = grouped(&digits) + if exact { "" } else { "…" };
        Self { cubes: digits.parse().unwrap_or(0), label, exact }
    }
}

/// The state of the Learn mode.
#[derive(Clone, Debug, Default)]
pub struct Lesson {
    /// The part, and the page of that part.
    pub place: [usize; 2],
    /// How many quarter turns each digit has made.
    pub turned: [f32; 10],
    /// How many it is to make.
    pub turns: [u8; 10],
    /// How many cubes fit as far as each number, as far as that is known.
    pub funnel: Vec<Left>,
    /// Whether that count goes on. One that was cancelled has given up.
    pub funnel_status: Status,
    cancelled: bool,
    flipped: Option<usize>,
    claim: Option<Rc<Claim>>,
}

impl Lesson {
    fn pages(riddle: &Riddle, part: usize) -> usize {
        [HALF_TURNS.len() + 1, riddle.numbers().len(), riddle.numbers().len(), 1][part]
    }

    /// Opens a page, or the nearest that there is.
    pub(super) fn go(&mut self, riddle: &Riddle, [part, page]: [usize; 2]) {
        let part = part.min(PARTS.len() - 1);
        (self.place, self.flipped) = ([part, page.min(Self::pages(riddle, part) - 1)], None);
        let inverted = HALF_TURNS.get(self.place[1]).map(|it| it.0);
        self.turns =
            std::array::from_fn(|digit| inverted.map_or(1, |it| 2 * u8::from(it.contains(&digit))));
        if self.figure(riddle) == Figure::Claim && self.claim.is_none() {
            self.apply(riddle, Learn::Claim(Claim::example(riddle).into()));
        }
    }

    /// What the page shows.
    pub fn figure(&self, riddle: &Riddle) -> Figure {
        match self.place {
            [0, _] => Figure::Digits,
            [1, page] => Figure::Run(riddle.numbers()[page]),
            [2, page] => Figure::Funnel(page + 1),
            _ => Figure::Claim,
        }
    }

    /// The numbers that were last tested, as they were typed.
    pub fn claim(&self) -> Option<&str> {
        self.claim.as_ref().map(|it| it.text.as_str())
    }

    pub(super) fn apply(&mut self, riddle: &Riddle, learn: Learn) {
        let [part, page] = self.place;
        match learn {
            Learn::Go(part) => self.go(riddle, [part, 0]),
            Learn::Next if page + 1 < Self::pages(riddle, part) => {
                self.go(riddle, [part, page + 1]);
            }
            Learn::Next => self.go(riddle, [part + 1, 0]),
            Learn::Back if page == 0 && part > 0 => self.go(riddle, [part - 1, usize::MAX]),
            Learn::Back => self.go(riddle, [part, page.saturating_sub(1)]),
            Learn::Flip(digit @ 0..10) => {
                (self.turns[digit], self.flipped) =
                    (if self.turns[digit] == 2 { 0 } else { 2 }, Some(digit));
            }
            Learn::Flip(_) => {}
            Learn::Claim(text) => {
                self.claim = Some(Rc::new(Claim::test(riddle, clipped(&text, MAX_CLAIM))));
            }
        }
    }

    /// Stops the count, or starts it again.
    pub(super) fn count(&mut self, on: bool) {
        if self.funnel_status != Status::Done {
            self.funnel_status = if on { Status::Working } else { Status::GaveUp };
            self.cancelled = !on;
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.turned.iter().zip(self.turns).any(|(now, goal)| (now - f32::from(goal)).abs() > 0.0)
    }

    pub(super) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        let travel =
            if reduced_motion || self.place[0] > 0 { 4.0 } else { seconds * TURNING_SPEED };
        for (now, goal) in self.turned.iter_mut().zip(self.turns) {
            *now = f32::from(goal).clamp(*now - travel, *now + travel);
        }
    }

    pub(super) fn staging(&self, riddle: &Riddle) -> Staging {
        let line = match (self.figure(riddle), &self.claim) {
            (Figure::Claim, Some(claim)) => return claim.staging.clone(),
            (Figure::Run(_) | Figure::Funnel(_), _) => Some(riddle.numbers()[self.place[1]]),
            _ => None,
        };
        Staging { transcript: Transcript { line, ..Transcript::default() }, ..Staging::default() }
    }

    pub(super) fn caption(&self, riddle: &Riddle) -> Sentence {
        match (self.figure(riddle), self.flipped, HALF_TURNS.get(self.place[1])) {
            (Figure::Digits, Some(digit), _) => {
                let mark = Mark { digit: digit as u8, turns: self.turns[digit] };
                match mark.read(riddle.rules()) {
                    Some(read) => Sentence::new(format!("That is {}. It reads ", mark_name(mark)))
                        .stress(read.to_string())
                        .say("."),
                    None => Sentence::new(format!("That is {}.", unreadable(mark))),
                }
            }
            (Figure::Digits, _, Some((_, stressed, rest))) => Sentence::headed(stressed).say(rest),
            (Figure::Digits, ..) if riddle.rules().zero_sideways => {
                Sentence::headed("On its side only a 0 can be read,")
                    .say(" by this riddle’s rules.")
            }
            (Figure::Digits, ..) => Sentence::headed("On its side no digit can be read.")
                .say(" So a face may be seen upright or upside down, and no other way."),
            (Figure::Run(_), ..) => runs::caption(riddle, self.place[1]),
            (Figure::Funnel(shown), ..) => self.cubes_left(riddle, shown - 1),
            (Figure::Claim, ..) => {
                self.claim.as_ref().map(|it| it.caption.clone()).unwrap_or_default()
            }
        }
    }

    fn cubes_left(&self, riddle: &Riddle, number: usize) -> Sentence {
        let Some(count) = self.funnel.get(number).filter(|it| it.exact) else {
            return Sentence::new(match self.funnel_status {
                Status::Working => "Counting…",
                _ if self.cancelled => "The count was stopped before the end.",
                _ => "There are too many to count.",
            });
        };
        let since = riddle.numbers()[number.saturating_sub(1)]..riddle.numbers()[number];
        let why =
            match number.checked_sub(1).map(|before| count.cubes.cmp(&self.funnel[before].cubes)) {
                _ if count.cubes == 0 => " So the riddle has no solution.",
                None => " Faces that have not been looked at stay blank.",
                Some(Ordering::Greater) => {
                    " That is more, since a new face can be filled in several ways."
                }
                _ if riddle.lines()[since].contains(&Line::Fresh) => {
                    " Each was tried from all 24 fresh starts."
                }
                Some(Ordering::Equal) => " That is as many as before.",
                Some(Ordering::Less) => " The others cannot give this number too.",
            };
        Sentence::new(format!("The {} number leaves ", ordinal(number)))
            .stress(format!("{} cube{}", count.label, if count.cubes == 1 { "" } else { "s" }))
            .say(".")
            .say(why)
    }
}
