//! Someone's numbers, put to the test.

use tantalizer::digit::{ClaimFault, Cube, Hold, Mark, Riddle, Verdict};
use tantalizer_notation::digit::library;
use tantalizer_words::{Text, digit as words, text};

use crate::digit::cube_view::{CubeView, LookPlace, Roll, Transcript};
use crate::digit::script_run::lacked_property;

/// The start of a wrong answer that has been offered for Enigma 362, the first ready riddle.
/// Its third number is right, and so is left out.
const KNOWN_MISTAKE: &str = "1521 2601";

/// A claim, and what came of it.
#[derive(Clone, Debug)]
pub struct Claim {
    pub text: String,
    pub view: CubeView,
    pub caption: Text,
}

impl Claim {
    /// The claim that the page opens with.
    pub fn example(riddle: &Riddle) -> &'static str {
        let is_enigma =
            library::all().first().is_some_and(|it| it.riddle.lines() == riddle.lines());
        if is_enigma && !riddle.rules().repeats_allowed { KNOWN_MISTAKE } else { "" }
    }

    pub fn test(riddle: &Riddle, text: String) -> Self {
        let (view, caption) = match numbers(riddle, &text) {
            Ok(numbers) => judge(riddle, &numbers),
            Err(caption) => (CubeView::default(), caption),
        };
        Self { text, view, caption }
    }
}

/// The numbers that were typed, or why there is nothing to test.
fn numbers(riddle: &Riddle, typed: &str) -> Result<Vec<u32>, Text> {
    let number = |word: &str| {
        word.parse().map_err(|_| {
            text!(digit_claim_not_a_number, word = Text::verbatim(word), most = Riddle::MAX_DIGITS)
        })
    };
    let words = typed.split([' ', ',', ';']).filter(|it| !it.is_empty());
    let (numbers, count) =
        (words.map(number).collect::<Result<Vec<_>, _>>()?, riddle.numbers().len());
    match numbers.len() {
        0 => Err(text!(digit_claim_empty)),
        typed if typed > count => Err(text!(digit_claim_too_many, count)),
        _ => Ok(numbers),
    }
}

/// A cube that has given the digits of these numbers, one at each of these looks.
fn view_after(cube: Cube, numbers: &[u32], looks: &[Hold]) -> CubeView {
    let digits = numbers.iter().flat_map(|it| it.to_string().into_bytes()).map(|it| it - b'0');
    let digits = digits.zip(looks.iter().map(|it| it.front())).collect();
    CubeView {
        cube,
        roll: Roll::still(looks.last().copied().unwrap_or_default()),
        transcript: Transcript { digits, ..Transcript::default() },
        ..CubeView::default()
    }
}

fn judge(riddle: &Riddle, numbers: &[u32]) -> (CubeView, Text) {
    let (step, line, cube, looks, fault) = match riddle.test(numbers) {
        Verdict::Impossible { step, line, cube, looks, fault } => (step, line, cube, looks, fault),
        Verdict::Possible { cube, looks } => {
            let caution =
                (numbers.len() < riddle.numbers().len()).then(|| text!(digit_claim_partial));
            let caption = Text::sentences([text!(digit_claim_possible)].into_iter().chain(caution));
            return (view_after(cube, numbers, &looks), caption);
        }
        Verdict::Undecided => return (CubeView::default(), text!(digit_claim_undecided)),
    };
    let (place, mut view) = (LookPlace::of(riddle, line, step), view_after(cube, numbers, &looks));
    let (value, front) = (numbers[place.number], view.roll.to.front());
    let at_digit = text!(digit_claim_at_digit, value, digit = words::ordinal(place.digit));
    let at_number = text!(digit_fault_at_number, number = words::ordinal(place.number));
    let (wrong, caption) = match fault {
        ClaimFault::Length => {
            view.transcript.digits.pop();
            (vec![], [at_number, text!(digit_claim_length, count = riddle.lines()[line].digits())])
        }
        ClaimFault::Property => {
            (vec![], [at_number, lacked_property(&riddle.lines()[line], value)])
        }
        ClaimFault::Used(user) => {
            let digit = cube[user].map(|it| words::digit(it.digit)).unwrap_or_default();
            let [face, other] = [front, user].map(words::face);
            (vec![front, user], [at_digit, text!(digit_claim_used, face, other, digit)])
        }
        ClaimFault::Shows(mark) => (vec![front], [at_digit, already_shown(riddle, front, mark)]),
    };
    let transcript =
        Transcript { line: Some(line), step: Some(step), failed: true, ..view.transcript };
    (CubeView { wrong, transcript, ..view }, Text::sentences(caption))
}

fn already_shown(riddle: &Riddle, face: usize, mark: Mark) -> Text {
    let (face, read) = (words::face(face), mark.read(riddle.rules()));
    let digit = words::digit(read.unwrap_or(mark.digit));
    match (read, mark.turns) {
        (Some(_), _) => text!(digit_claim_shows, face, digit),
        (None, 2) => text!(digit_claim_shows_inverted, face, digit),
        (None, _) => text!(digit_claim_shows_sideways, face, digit),
    }
}
