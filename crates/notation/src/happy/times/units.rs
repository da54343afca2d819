//! Settles what a table's numbers and three-part times mean, and so gives each cell's seconds.

use super::doubt::{Choice, Choices, Doubt};
use super::outcome::Note;
use super::time::{self, Fault, Written};
use crate::text::{excerpt, mostly};

const DAY: f64 = 86_400.0;
const SMALL: f64 = 20.0;

/// Whether so few seconds would be a feat.
pub fn is_small(seconds: f64) -> bool {
    seconds < SMALL
}

/// A cell's seconds if it means just what it says.
pub fn plain_seconds(cell: &str) -> Option<f64> {
    match time::read(cell).ok()? {
        Written::Blank => None,
        Written::Number(seconds) | Written::Seconds(seconds) => Some(seconds),
        Written::ThreeParts([hours, minutes, seconds]) => {
            Some(3600.0 * hours + 60.0 * minutes + seconds)
        }
    }
}

/// What a column says of its numbers.
#[derive(Clone, Copy)]
pub enum Numbers {
    /// Its heading gives a unit of so many seconds.
    In(f64),
    /// Most of them, or of the table's, are small. So all are in doubt.
    Small,
    /// They are seconds, unless one stands out among times such as `1:35`.
    Plain,
}

/// How a table writes its times.
pub struct Units {
    small_numbers: Choice,
    /// Below this, a number among times such as `1:35` is unlike them. It is 0 if there are none.
    least_seconds: f64,
    /// Whether every fraction is such as `21.35`, and so may be seconds after a point.
    has_points: bool,
    /// Whether `1:35:00` is what a spreadsheet made of `1:35`.
    padded: bool,
    hundredths: bool,
}

impl Units {
    pub fn of(cells: &[(&str, Numbers)], choices: &mut Choices, notes: &mut Vec<Note>) -> Self {
        let (mut numbers, mut long, mut short) = (Vec::new(), Vec::new(), Vec::new());
        for &(cell, column) in cells {
            match time::read(cell) {
                Ok(Written::Number(number)) => numbers.push((cell, number, column)),
                Ok(Written::ThreeParts(parts)) => long.push((cell, parts)),
                Ok(Written::Seconds(seconds)) => short.push(seconds),
                _ => {}
            }
        }
        let has_short = !short.is_empty();
        short.sort_by(f64::total_cmp);
        // Past an eighth of the usual time, a number is nearer to it as seconds than as minutes.
        let usual = short.get(short.len() / 2).copied().or(long.first().map(|_| 0.0));
        let is_pointed = |cell: &str| {
            cell.rsplit_once(['.', ',']).is_none_or(|it| it.1.len() == 2 && it.1 < "60")
        };
        let mut units = Self {
            small_numbers: Choice::Seconds,
            least_seconds: usual.map_or(0.0, |it| (it / 8.0).clamp(SMALL, 2.0 * SMALL)),
            has_points: has_short
                && short.iter().all(|it| it.fract() == 0.0)
                && numbers.iter().all(|it| is_pointed(it.0)),
            padded: false,
            hundredths: false,
        };

        numbers.retain(|&(_, number, column)| units.doubts(number, column));
        let pointed = numbers.iter().find(|it| it.1.fract() > 0.0);
        if let Some(&(example, ..)) = pointed.or(numbers.first()) {
            let options = [Choice::MinutesPointSeconds, Choice::Minutes, Choice::Seconds];
            let may_be_clock = pointed.is_some() && numbers.iter().all(|it| it.1.fract() < 0.595);
            let doubt = Doubt::SmallNumbers { example: excerpt(example) };
            units.small_numbers = choices.settle(doubt, &options[usize::from(!may_be_clock)..]);
        }

        let Some(&(example, _)) = long.iter().find(|it| may_be_minutes(it.1)) else { return units };
        let (example, most_may_be) = (excerpt(example), mostly(&long, |it| may_be_minutes(it.1)));
        units.padded =
            most_may_be && long.iter().all(|it| it.1[2] == 0.0 && it.1[0] + it.1[1] > 0.0);
        if units.padded {
            notes.push(Note::Padded { example });
        } else if has_short || most_may_be && long.len() > 1 {
            let options = [Choice::Hundredths, Choice::Hours];
            units.hundredths =
                choices.settle(Doubt::ThreeParts { example }, &options) == options[0];
        }
        units
    }

    fn doubts(&self, number: f64, column: Numbers) -> bool {
        match column {
            // Decimal minutes are seldom finer than tenths or quarters.
            Numbers::In(unit) => {
                let hundredths = (100.0 * number.fract()).round() as u32;
                unit > 1.0
                    && self.least_seconds > 0.0
                    && hundredths < 60
                    && hundredths != 25
                    && !hundredths.is_multiple_of(10)
            }
            Numbers::Small => number > 0.0,
            Numbers::Plain => {
                number > 0.0
                    && (number < self.least_seconds || self.has_points && number.fract() > 0.0)
            }
        }
    }

    pub fn seconds(&self, cell: &str, column: Numbers) -> Result<Option<f64>, Fault> {
        let seconds = match time::read(cell)? {
            Written::Blank => return Ok(None),
            Written::Seconds(seconds) => seconds,
            Written::Number(number) => match (column, &self.small_numbers) {
                (Numbers::In(unit), _) if !self.doubts(number, column) => number * unit,
                _ if !self.doubts(number, column) => number,
                (_, Choice::Minutes) => 60.0 * number,
                (_, Choice::MinutesPointSeconds) => {
                    60.0 * number.trunc() + (100.0 * number.fract()).round()
                }
                _ => number,
            },
            Written::ThreeParts(parts @ [a, b, c])
                if self.padded || self.hundredths && may_be_minutes(parts) =>
            {
                60.0 * a + b + c / if c < 100.0 { 100.0 } else { 1000.0 }
            }
            Written::ThreeParts([_, _, seconds]) if seconds >= 60.0 => {
                return Err(Fault::PastSixty);
            }
            Written::ThreeParts([hours, minutes, seconds]) => {
                3600.0 * hours + 60.0 * minutes + seconds
            }
        };
        if seconds == 0.0 {
            Err(Fault::Zero)
        } else if seconds <= DAY {
            Ok(Some(seconds))
        } else {
            Err(Fault::TooLong)
        }
    }
}

/// Whether the first two of three parts are likely as minutes and seconds.
fn may_be_minutes([minutes, seconds, _]: [f64; 3]) -> bool {
    !is_small(60.0 * minutes + seconds)
}
