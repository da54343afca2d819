//! What is said of each step of a run.

use tantalizer::digit::{Fault, Kind, Line, Mark, Property, Riddle, Step, TrialStep, Twist};
use tantalizer_words::{Text, digit as words, text};

use super::ScriptRun;
use crate::digit::cube_view::LookPlace;

impl ScriptRun {
    /// The present step in a sentence, or why it fails.
    pub(in crate::digit) fn caption(&self, riddle: &Riddle) -> Text {
        let Some(present) = self.present_step() else { return text!(digit_step_start) };
        if let Some(fault) = self.fault() {
            let is_best_start =
                riddle.follows_fresh_start(present.line) && !matches!(fault, Fault::Twice(_));
            let remark = is_best_start.then(|| text!(digit_fault_best_start));
            return Text::sentences(self.why(riddle, present, fault).into_iter().chain(remark));
        }
        let face = words::face(present.hold.front());
        match (present.step, present.digit.zip(self.cube[present.hold.front()])) {
            (Step::Twist(Twist::Left), _) => text!(digit_step_left, face),
            (Step::Twist(Twist::Right), _) => text!(digit_step_right, face),
            (Step::Twist(Twist::Top), _) => text!(digit_step_top, face),
            (Step::Twist(Twist::Bottom), _) => text!(digit_step_bottom, face),
            (Step::Home, _) => text!(digit_step_home),
            (_, None) => text!(digit_step_fresh, face, top = words::face(present.hold.top())),
            (_, Some((digit, mark))) => {
                let look = if digit == mark.digit {
                    text!(digit_face_reads, face, digit)
                } else {
                    text!(digit_step_inverted, face, written = mark.digit, digit)
                };
                let number =
                    present.number.map(|it| number_made(&riddle.lines()[present.line], it));
                Text::sentences([look].into_iter().chain(number))
            }
        }
    }

    /// What fails, and why.
    fn why(&self, riddle: &Riddle, present: &TrialStep, fault: Fault) -> [Text; 2] {
        let place = LookPlace::of(riddle, present.line, self.timeline.step() - 1);
        let (number, face) = (words::ordinal(place.number), present.hold.front());
        let at_look =
            text!(digit_fault_at_look, digit = words::ordinal(place.digit), number = &number);
        match fault {
            Fault::Blank => [at_look, text!(digit_fault_blank, face = words::face(face))],
            Fault::Unreadable(mark) => [at_look, unreadable_face(face, mark)],
            Fault::LeadingZero => [at_look, text!(digit_fault_leading_zero)],
            Fault::Twice(faces) => {
                let digits = faces.map(|it| self.cube[it].map_or(0, |mark| mark.digit));
                let [one, other] = faces.map(words::face);
                let cause = if digits[0] == digits[1] {
                    text!(digit_fault_twice, one, other, digit = words::digit(digits[0]))
                } else {
                    text!(digit_fault_six_and_nine, one, other)
                };
                let is_seen = present.step == Step::Look && faces[1] == face;
                [if is_seen { at_look } else { text!(digit_fault_unseen) }, cause]
            }
            Fault::Property(value) => [
                text!(digit_fault_at_number, number),
                lacked_property(&riddle.lines()[present.line], value),
            ],
        }
    }
}

/// Says that a face shows a mark that cannot be read.
pub(in crate::digit) fn unreadable_face(face: usize, mark: Mark) -> Text {
    let (face, digit) = (words::face(face), words::digit(mark.digit));
    if mark.turns == 2 {
        text!(digit_face_inverted, face, digit)
    } else {
        text!(digit_face_sideways, face, digit)
    }
}

/// Says which of its line's properties a number lacks.
pub(in crate::digit) fn lacked_property(line: &Line, number: u32) -> Text {
    let Some(Property { kind, negated }) = line.property_lacked_by(number) else {
        return Text::default();
    };
    let property = words::property(Property { kind, negated: !negated });
    if negated {
        text!(digit_fault_must_not_be, number, property)
    } else {
        text!(digit_fault_must_be, number, property)
    }
}

/// Says that a number is complete, and shows that it has its line's properties.
fn number_made(line: &Line, number: u32) -> Text {
    let sums = Text::all_of(line.properties().iter().filter_map(|&it| sum(it, number)));
    let properties = words::properties(line);
    match line.properties() {
        [Property { kind: Kind::Any, .. }] => text!(digit_step_number, number),
        _ if sums.is_empty() => text!(digit_step_number_is, number, properties),
        _ => text!(digit_step_number_worked, number, properties, sums),
    }
}

/// The arithmetic that shows a number to have a property.
fn sum(Property { kind, negated }: Property, number: u32) -> Option<Text> {
    let factors = match kind {
        _ if negated => return None,
        Kind::Square => vec![number.isqrt(); 2],
        Kind::TwiceSquare => vec![2, (number / 2).isqrt(), (number / 2).isqrt()],
        Kind::Cube => vec![(0..100_u32).find(|it| it.pow(3) == number)?; 3],
        Kind::MultipleOf(factor) => vec![factor, number.checked_div(factor)?],
        Kind::Triangular if number > 6 => {
            return Some(Text::verbatim(format!("1 + 2 + … + {}", (2 * number).isqrt())));
        }
        _ => return None,
    };
    let factors: Vec<String> = factors.iter().map(u32::to_string).collect();
    Some(Text::verbatim(factors.join("\u{a0}×\u{a0}")))
}
