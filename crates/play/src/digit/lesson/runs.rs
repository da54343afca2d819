//! Which faces each number is read from, and which way up.

use tantalizer::digit::{FACES, Hold, Riddle, Step};
use tantalizer_words::{Text, digit as words, text};

/// One look at the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// How the cube is held.
    pub hold: Hold,
    /// Which digit of the present number it gives, unless it is for an earlier number.
    pub digit: Option<usize>,
}

/// The looks of a line, after the earlier ones whose holds are known relative to its own. A fresh
/// start is taken to leave the cube as it was at the very start.
pub fn looks(riddle: &Riddle, line: usize) -> Vec<Look> {
    let (mut hold, mut from_home, mut since_fresh) = (Hold::default(), Vec::new(), Vec::new());
    for (at, it) in riddle.lines()[..=line].iter().enumerate() {
        if it.resets_hold() {
            (hold, since_fresh) = Default::default();
        }
        let looks = if riddle.follows_fresh_start(at) { &mut since_fresh } else { &mut from_home };
        let first = looks.len();
        for step in it.steps() {
            match step {
                Step::Look => {
                    looks.push(Look { hold, digit: (at == line).then(|| looks.len() - first) });
                }
                Step::Twist(twist) => hold = hold.twisted(twist),
                _ => {}
            }
        }
    }
    if riddle.follows_fresh_start(line) { since_fresh } else { from_home }
}

pub(super) fn caption(riddle: &Riddle, number: usize) -> Text {
    let (line, rules) = (riddle.numbers()[number], riddle.rules());
    let looks = looks(riddle, line);
    let own: Vec<usize> =
        looks.iter().filter(|it| it.digit.is_some()).map(|it| it.hold.front()).collect();
    let names = |faces: &[usize]| Text::all_of(faces.iter().map(|&it| words::face(it)));
    // The faces of this number that are also seen this many quarter turns round.
    let seen_turned = |turns: u8| -> Vec<usize> {
        let is_turned = |&face: &usize| {
            let tilts =
                || looks.iter().filter(|it| it.hold.front() == face).map(|it| it.hold.tilt());
            tilts().any(|one| tilts().any(|other| (one + turns) % 4 == other))
        };
        (0..FACES).filter(|face| own.contains(face)).filter(is_turned).collect()
    };
    // After a fresh start the faces on show are only an example, so the conclusion names none.
    let is_example = riddle.follows_fresh_start(line);
    let conclusion = match (&seen_turned(1)[..], &seen_turned(2)[..]) {
        ([_, ..], _) if is_example => text!(digit_run_some_sideways),
        (_, [_, ..]) if is_example => text!(digit_run_some_inverted),
        (&[face, ..], _) if rules.zero_sideways => {
            text!(digit_run_only_zero, face = words::face(face))
        }
        (&[face, ..], _) => text!(digit_run_sideways, face = words::face(face)),
        (_, inverted @ [_, ..]) => text!(digit_run_inverted, faces = names(inverted)),
        _ if (1..own.len()).any(|at| own[..at].contains(&own[at])) => text!(digit_run_face_twice),
        _ if own.len() == 1 => Text::default(),
        _ if rules.repeats_allowed => text!(digit_run_repeats_allowed),
        _ if rules.six_is_nine => text!(digit_run_no_repeat),
        _ => text!(digit_run_only_six_repeats),
    };
    let (number, faces) = (words::ordinal(number), names(&own));
    let visits = if is_example {
        text!(digit_run_visits_after_fresh, number, faces)
    } else {
        text!(digit_run_visits, number, faces)
    };
    Text::sentences([visits, conclusion])
}
