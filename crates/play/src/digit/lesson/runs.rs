//! Which faces each number is read from, and which way up.

use tantalizer::digit::{FACES, Hold, Line, Riddle, Step};
use tantalizer_notation::digit::words::FACE_NAMES;

use crate::digit::prose::ordinal;
use crate::{Sentence, listed};

/// One look at the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// How the cube is held.
    pub hold: Hold,
    /// Which digit of the number in hand it gives, unless it is for an earlier number.
    pub digit: Option<usize>,
}

/// The looks of a line, after those of the lines since the last fresh start. A fresh start is taken
/// to leave the cube as it was at the very start.
pub fn visits(riddle: &Riddle, line: usize) -> Vec<Visit> {
    let (mut hold, mut visits) = (Hold::default(), Vec::new());
    for (at, it) in riddle.lines()[..=line].iter().enumerate() {
        let first = visits.len();
        for step in it.steps() {
            match step {
                Step::Look => {
                    visits.push(Visit { hold, digit: (at == line).then(|| visits.len() - first) });
                }
                Step::Twist(twist) => hold = hold.twisted(twist),
                _ => (hold, visits) = Default::default(),
            }
        }
    }
    visits
}

pub(super) fn caption(riddle: &Riddle, number: usize) -> Sentence {
    let line = riddle.numbers()[number];
    let visits = visits(riddle, line);
    let own: Vec<usize> =
        visits.iter().filter(|it| it.digit.is_some()).map(|it| it.hold.front()).collect();
    let names = |faces: &[usize]| listed(faces.iter().map(|&it| FACE_NAMES[it]));
    // The faces of this number that are also seen this many quarter turns round.
    let seen_turned = |turns: u8| -> Vec<usize> {
        let apart = |one: &Visit, other: &Visit| {
            one.hold.front() == other.hold.front()
                && (one.hold.tilt() + turns) % 4 == other.hold.tilt()
        };
        let is_turned = |&face: &usize| {
            visits
                .iter()
                .any(|one| one.hold.front() == face && visits.iter().any(|other| apart(one, other)))
        };
        (0..FACES).filter(|face| own.contains(face)).filter(is_turned).collect()
    };
    let (sideways, inverted) = (seen_turned(1), seen_turned(2));
    // After a fresh start the faces on show are only an example, so the conclusion names none.
    let fresh = riddle.lines()[..line].contains(&Line::Fresh);
    let lesson = match (&sideways[..], &inverted[..]) {
        ([_, ..], _) if fresh => " From this start, one of them is also seen on its side.".into(),
        (_, [_, ..]) if fresh => {
            " Whichever faces are seen both ways up, they cannot be 3, 4 or 7.".into()
        }
        ([face, ..], _) => {
            let fits = if riddle.rules().zero_sideways { "only a 0" } else { "no digit" };
            format!(" The {} is also seen on its side, so {fits} can go there.", FACE_NAMES[*face])
        }
        (_, [_, ..]) => {
            format!(" Seen both ways up, the {} cannot be 3, 4 or 7.", names(&inverted))
        }
        _ if (1..own.len()).any(|at| own[..at].contains(&own[at])) => {
            " A face that comes twice gives the same digit twice.".into()
        }
        _ if own.len() == 1 => String::new(),
        _ if riddle.rules().six_is_nine => " No face comes twice, so no digit can.".into(),
        _ => " No face comes twice, so only a 6 or a 9 could repeat.".into(),
    };
    let opening = match fresh {
        true => "From one of 24 fresh starts, the",
        false => "The",
    };
    Sentence::new(format!("{opening} {} number visits the ", ordinal(number)))
        .stress(names(&own))
        .say(".")
        .say(lesson)
}
