//! Reads one time: `95`, `95.5`, `1:35`, `0:01:35` or `1 min 35 s`.

use super::table::has_word;
use crate::text::{Notes, is_number, is_one_of};

const DAY: f64 = 86_400.0;
const BLANKS: &[&str] = &[
    "", "-", "--", "–", "—", "?", ".", "x", "na", "n/a", "#n/a", "nan", "null", "none", "dnf",
    "absent",
];
const UNITS: [(&str, f64); 3] = [
    ("h hr hrs hour hours", 3600.0),
    ("m min mins minute minutes ' ’ ′", 60.0),
    ("s sec secs second seconds \" ” ″ ''", 1.0),
];

/// Why a cell is no time. It reads on from the cell's words.
type Fault = &'static str;
const NO_TIME: Fault = "is not a time. Write seconds or m:ss, or leave it blank.";

/// How the times in a column are to be read.
#[derive(Clone, Copy)]
pub struct Clock {
    /// The seconds in a number that has no unit.
    unit: f64,
    /// Whether `1:35:00` is what a spreadsheet made of `1:35`.
    padded: bool,
}

impl Clock {
    pub fn for_cells<'a>(cells: impl Iterator<Item = &'a str>, notes: &mut Notes) -> Self {
        let mut long =
            cells.map(without_meridiem).filter(|it| it.matches(':').count() == 2).peekable();
        let example = long.peek().copied();
        let all_padded = long.all(|cell| cell.ends_with(":00") && !cell.starts_with("0:00"));
        let example = example.filter(|_| all_padded);
        if let Some(cell) = example {
            let meant = &cell[..cell.len() - ":00".len()];
            notes.add(format!("{cell} was read as {meant}, in minutes: spreadsheets add the :00."));
        }
        Self { unit: 1.0, padded: example.is_some() }
    }

    /// A heading such as `Watt (min)` gives the unit.
    pub fn under(self, heading: &str) -> Self {
        let unit = &heading[without_unit(heading).len()..];
        let minutes = has_word(unit, "min mins minutes") && !unit.contains(':');
        Self { unit: if minutes { 60.0 } else { 1.0 }, ..self }
    }

    pub fn seconds(self, cell: &str) -> Result<Option<f64>, Fault> {
        if is_blank(cell) {
            return Ok(None);
        }
        let cell = without_meridiem(cell.trim_start_matches('\''));
        let seconds = match cell.contains(':') {
            true => self.with_colons(cell)?,
            false => {
                scientific(cell).map_or_else(|| self.with_units(cell), |it| Ok(it * self.unit))?
            }
        };
        if seconds == 0.0 {
            Err("is no time at all. If the cube was not solved, leave it blank.")
        } else if seconds > DAY {
            Err("is longer than a day.")
        } else {
            Ok(Some(seconds))
        }
    }

    fn with_colons(self, cell: &str) -> Result<f64, Fault> {
        let mut parts: Vec<&str> = cell.split(':').map(str::trim).collect();
        if parts.len() > 3 {
            return Err(NO_TIME);
        } else if self.padded {
            parts.truncate(2);
        }
        parts[1..].iter().try_fold(number(parts[0])?, |sum, part| match decimal(part)? {
            sixtieths if sixtieths < 60.0 => Ok(60.0 * sum + sixtieths),
            _ => Err("has more than 59 after its colon."),
        })
    }

    fn with_units(self, mut rest: &str) -> Result<f64, Fault> {
        let (mut sum, mut unit) = (0.0, self.unit);
        while !rest.is_empty() {
            let in_number = |it: char| it.is_ascii_digit() || "., ".contains(it);
            let (digits, after) =
                rest.split_at(rest.find(|it| !in_number(it)).unwrap_or(rest.len()));
            let word;
            (word, rest) =
                after.split_at(after.find(|it: char| it.is_ascii_digit()).unwrap_or(after.len()));
            if !word.is_empty() {
                let is_named = |it: &&(&str, f64)| {
                    it.0.split(' ').any(|name| name.eq_ignore_ascii_case(word.trim()))
                };
                unit = UNITS.iter().find(is_named).ok_or(NO_TIME)?.1;
            }
            sum += number(digits.trim())? * unit;
            // In `1 min 35`, the last number has the next unit down.
            unit /= 60.0;
        }
        Ok(sum)
    }
}

pub fn is_blank(cell: &str) -> bool {
    is_one_of(cell, BLANKS)
}

/// Whether a cell is meant as a time, even if a faulty one.
pub fn is_time(cell: &str) -> bool {
    !matches!(Clock { unit: 1.0, padded: false }.seconds(cell), Ok(None) | Err(NO_TIME))
}

/// A heading without a last word in brackets that names a unit.
pub fn without_unit(heading: &str) -> &str {
    let names_unit = |unit: &str| has_word(unit, "s ss sec secs seconds min mins minutes");
    heading.rsplit_once(['(', '[']).filter(|it| names_unit(it.1)).map_or(heading, |it| it.0)
}

/// A spreadsheet takes `1:35` for a time of day, and `0:45` for one just after midnight.
fn without_meridiem(cell: &str) -> &str {
    cell.strip_suffix(" AM").filter(|it| !it.starts_with("12:")).unwrap_or(cell)
}

/// Such as `9.55e+01`, as programs write it.
fn scientific(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let tenfold = |number: f64, _| 10.0 * number;
    Some((0..exponent.parse::<u8>().ok()?).fold(decimal(mantissa).ok()?, tenfold))
}

/// A number with any marks between its thousands.
fn number(text: &str) -> Result<f64, Fault> {
    match text.as_bytes() {
        [b'1'..=b'9', b'.' | b',', rest @ ..] if rest.len() == 3 && is_number(&text[2..]) => {
            Err("could be thousands or thousandths. Leave out the mark, or round it.")
        }
        [b'1'..=b'9', b'.' | b',' | b' ', rest @ ..]
            if rest.len() >= 3
                && rest[..3].iter().all(u8::is_ascii_digit)
                && rest.get(3).map_or(text.contains(' '), |it| b".,".contains(it)) =>
        {
            decimal(&[&text[..1], &text[2..]].concat())
        }
        _ => decimal(text),
    }
}

/// By hand, because the standard parser of floats is large in WebAssembly.
fn decimal(text: &str) -> Result<f64, Fault> {
    const MOST_DECIMALS: usize = 9;
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    if !is_number(whole) || !is_number(fraction) {
        return Err(NO_TIME);
    }
    let fraction = &fraction[..fraction.len().min(MOST_DECIMALS)];
    let digits = whole.bytes().chain(fraction.bytes());
    let scaled = digits.fold(0.0, |sum, digit| 10.0 * sum + f64::from(digit - b'0'));
    Ok(scaled / fraction.bytes().fold(1.0, |scale, _| 10.0 * scale))
}
