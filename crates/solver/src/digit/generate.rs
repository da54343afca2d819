//! New riddles: scripts are drawn at random until one is worth setting.

use alloc::{vec, vec::Vec};

use super::{Kind, Line, Riddle, Rules, Solutions, Step, Trial, Twist};
use crate::Listing;
use crate::random::Random;

/// Each has few enough members of three digits to list by hand.
const CLUES: [Kind; 7] = [
    Kind::Square,
    Kind::Square,
    Kind::TwiceSquare,
    Kind::Cube,
    Kind::Triangular,
    Kind::MultipleOf(25),
    Kind::MultipleOf(37),
];

/// A riddle of three clues and a question, each of three digits, that exactly one cube fits.
/// The same seed always gives the same riddle.
pub fn generate(seed: u64) -> Riddle {
    let mut random = Random::new(seed);
    let rules = Rules { six_is_nine: true, ..Rules::default() };
    loop {
        let mut lines = Vec::new();
        for asked in [false, false, false, true] {
            if !lines.is_empty() {
                lines.push(Line::Twist(vec![Twist::ALL[random.below(4)]]));
            }
            let kind = if asked { Kind::Any } else { CLUES[random.below(CLUES.len())] };
            let [first, second] = [(); 2].map(|()| Step::Twist(Twist::ALL[random.below(4)]));
            let run = vec![Step::Look, first, Step::Look, second, Step::Look];
            lines.push(Line::Read { property: kind.into(), asked, run });
        }
        if let Some(riddle) = Riddle::new(lines, rules).ok().filter(is_worth_setting) {
            return riddle;
        }
    }
}

/// Its one cube has six digits, some face is seen both ways up, and no number comes twice.
fn is_worth_setting(riddle: &Riddle) -> bool {
    let mut solutions = Solutions::new(riddle).items();
    let (Some(cube), None) = (solutions.next(), solutions.next()) else { return false };
    let trial = Trial::new(riddle, &cube);
    let numbers: Vec<u32> = trial.numbers().collect();
    let looks = || trial.steps.iter().filter(|it| it.step == Step::Look).map(|it| it.hold);
    cube.iter().all(Option::is_some)
        && looks().any(|one| looks().any(|other| one.front() == other.front() && one != other))
        && (1..numbers.len()).all(|at| !numbers[..at].contains(&numbers[at]))
}
