//! Someone's numbers, put to the test.

use tantalizer::digit::{Hold, Mark, Riddle, Slip, Verdict};
use tantalizer_notation::counted;
use tantalizer_notation::digit::library;
use tantalizer_notation::digit::words::{FACE_NAMES, mark_name};

use crate::Sentence;
use crate::digit::performance::{lack, unreadable};
use crate::digit::prose::ordinal;
use crate::digit::staging::place_of_step;
use crate::digit::{Roll, Staging, Transcript};

/// A wrong answer that has been offered for Enigma 362, the first ready riddle.
const KNOWN_SLIP: &str = "1521 2601 1568";

/// A claim, and what came of it.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    pub text: String,
    pub staging: Staging,
    pub caption: Sentence,
}

impl Claim {
    /// The claim that the page opens with.
    pub fn example(riddle: &Riddle) -> &'static str {
        let is_enigma =
            library::all().first().is_some_and(|it| it.riddle.lines() == riddle.lines());
        if is_enigma { KNOWN_SLIP } else { "" }
    }

    pub fn test(riddle: &Riddle, text: String) -> Self {
        let words = text.split([' ', ',', ';']).filter(|it| !it.is_empty());
        let numbers: Result<Vec<u32>, &str> = words.map(|it| it.parse().map_err(|_| it)).collect();
        let said = |caption| (Staging::default(), caption);
        let most = riddle.numbers().len();
        let (staging, caption) = match numbers {
            Err(word) => said(
                Sentence::headed(format!("“{word}” is not one of the numbers."))
                    .say(" Each has 1 to 6 digits."),
            ),
            Ok(numbers) if numbers.is_empty() => said(
                Sentence::headed("Think you know some of the numbers?")
                    .say(" Type them in order, to see whether any cube gives them."),
            ),
            Ok(numbers) if numbers.len() > most => said(
                Sentence::headed("Too many:")
                    .say(format!(" the riddle has {}.", counted(most, "number"))),
            ),
            Ok(numbers) => judge(riddle, &numbers),
        };
        Self { text, staging, caption }
    }
}

fn judge(riddle: &Riddle, numbers: &[u32]) -> (Staging, Sentence) {
    let staged = |cube, holds: &[Hold]| {
        let digits = numbers.iter().flat_map(|it| it.to_string().into_bytes()).map(|it| it - b'0');
        let digits = digits.zip(holds.iter().map(|it| it.front())).collect();
        let roll = Roll::still(holds.last().copied().unwrap_or_default());
        Staging {
            cube,
            roll,
            transcript: Transcript { digits, ..Transcript::default() },
            ..Staging::default()
        }
    };
    let (step, line, cube, looks, slip) = match riddle.test(numbers) {
        Verdict::Falls { step, line, cube, looks, slip } => (step, line, cube, looks, slip),
        Verdict::Stands { cube, looks } => {
            let rest = if numbers.len() < riddle.numbers().len() {
                " The lines that follow may still rule it out."
            } else {
                ""
            };
            return (
                staged(cube, &looks),
                Sentence::headed("This cube gives those numbers.").say(rest),
            );
        }
        Verdict::Undecided => {
            return (
                Staging::default(),
                Sentence::headed("Too many fresh starts to try.").say(" Test fewer numbers."),
            );
        }
    };
    let [number, digit] = place_of_step(riddle, line, step);
    let (value, mut staging) = (numbers[number], staged(cube, &looks));
    let face = staging.roll.to.front();
    let at_digit = Sentence::headed(format!("{value} fails at its {} digit.", ordinal(digit)));
    let whole = Sentence::headed(format!("The {} number fails.", ordinal(number)));
    let (wrong, caption) = match slip {
        Slip::Length => {
            staging.transcript.digits.pop();
            (
                vec![],
                whole.say(format!(
                    " It must have {}.",
                    counted(riddle.lines()[line].digits(), "digit")
                )),
            )
        }
        Slip::Property => (vec![], whole.say(lack(&riddle.lines()[line], value))),
        Slip::Used(other) => {
            let has = cube[other].map_or(String::new(), |it| mark_name(Mark { turns: 0, ..it }));
            let why = format!(
                " That look is at the {} face, but the {} face already has {has}.",
                FACE_NAMES[face], FACE_NAMES[other]
            );
            (vec![face, other], at_digit.say(why))
        }
        Slip::Shows(mark) => {
            let shows = mark
                .read(riddle.rules())
                .map_or(unreadable(mark), |digit| mark_name(Mark { digit, turns: 0 }));
            (
                vec![face],
                at_digit.say(format!(
                    " From here the {} face already shows {shows}.",
                    FACE_NAMES[face]
                )),
            )
        }
    };
    let transcript =
        Transcript { line: Some(line), step: Some(step), failed: true, ..staging.transcript };
    (Staging { wrong, transcript, ..staging }, caption)
}
