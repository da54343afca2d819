//! A digit riddle as text, in and out.

use tantalizer::digit::{Kind, Line, Property, Riddle, RiddleError, Rules, Step, Twist};

use super::Puzzle;
use super::words::{
    KIND_NAMES, MAX_NUMBER, kinds, number_in, property_word, step_word, twist_word,
};
use crate::text::document::{self, Document, VERSION, VERSION_COMMENT};
use crate::text::{Notes, ReadError, is_number, quoted};

const KEYS: &[&str] = &["title", "six-nine", "zero"];
const TWISTS: &str = "left, right, top or bottom";

/// A riddle, and what was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The riddle.
    pub puzzle: Puzzle,
    /// A sentence for each thing that was assumed.
    pub notes: Vec<String>,
}

/// Whether a text says that it is a digit riddle or, saying nothing, has a line that reads a number.
pub(crate) fn claims(text: &str) -> bool {
    let reads = |line: &document::Line| {
        let words = words(line.text);
        words.first().is_some_and(|it| it == "read" || it == "ask")
            && words.iter().any(|it| it == "look")
    };
    // The switches are left in the body, so that one that comes twice is reported as such.
    Document::parse(text, &["title"]).is_ok_and(|it| match it.kind {
        Some(kind) => kind.text == "digits",
        None => it.body.iter().any(reads),
    })
}

/// The words of a line in lower case. Hyphens part words too, so "twice square" is `twice-square`.
fn words(line: &str) -> Vec<String> {
    let apart = |it: char| it.is_whitespace() || ",;:|\"“”-‐‑–—_".contains(it);
    line.split(apart).filter(|it| !it.is_empty()).map(str::to_ascii_lowercase).collect()
}

/// Reads a riddle.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let (document, mut notes) = (Document::parse(text, KEYS)?, Notes::default());
    if let Some(kind) = document.kind.filter(|it| it.text != "digits") {
        return Err(ReadError::at(kind.number, "a digit riddle starts with “digits”."));
    }
    let rules = Rules::default()
        .with_six_as_nine(switch(document.setting("six-nine"), ["different", "same"])?)
        .with_zero_sideways(switch(document.setting("zero"), ["upright", "sideways"])?);
    let mut lines = Vec::new();
    // Each line has a step, so one more than the limit is enough to be refused.
    for it in document.body.iter().take(Riddle::MAX_STEPS + 1) {
        let remarkless = it.text.split("//").next().unwrap_or_default();
        lines.push(line(&words(remarkless)).map_err(|cause| ReadError::at(it.number, cause))?);
    }
    for earlier in lines.iter_mut().filter(|it| it.is_asked()).rev().skip(1) {
        if let Line::Read { asked, .. } = earlier {
            *asked = false;
            notes.add("Several lines say “ask”. The last was taken as the number sought.");
        }
    }
    let riddle = Riddle::new(lines, rules).map_err(|error| match (error, error.line()) {
        (_, Some(at)) => ReadError::at(document.body[at].number, format!("{error}.")),
        (RiddleError::NothingRead, _) => {
            ReadError::new("No number is read. Add a line such as “ask square: look left look”.")
        }
        _ => ReadError::new(error.to_string()),
    })?;
    let title = document::title(document.setting("title").map_or("", |line| line.text), &mut notes);
    Ok(Reading { puzzle: Puzzle { title, riddle }, notes: notes.0 })
}

fn switch(setting: Option<document::Line>, [off, on]: [&str; 2]) -> Result<bool, ReadError> {
    let Some(line) = setting else { return Ok(false) };
    match &words(line.text)[..] {
        [word] if word == off || word == on => Ok(word == on),
        _ => Err(ReadError::at(
            line.number,
            unknown(line.text, "a setting of this switch", &format!("{on} or {off}")),
        )),
    }
}

fn unknown(word: &str, what: &str, allowed: &str) -> String {
    format!("{} is not {what}. Write {allowed}.", quoted(word))
}

fn line(words: &[String]) -> Result<Line, String> {
    let twist = |word: &String| Twist::ALL.into_iter().find(|&it| twist_word(it) == word);
    let (first, rest) =
        words.split_first().map_or(("", words), |(first, rest)| (first.as_str(), rest));
    match (first, rest) {
        ("fresh", []) => Ok(Line::Fresh),
        ("fresh", [extra, ..]) => {
            Err(format!("“fresh” stands alone. Put {} on a new line.", quoted(extra)))
        }
        ("twist", _) => {
            let twist = |word| twist(word).ok_or_else(|| unknown(word, "a twist", TWISTS));
            rest.iter().map(twist).collect::<Result<_, _>>().map(Line::Twist)
        }
        ("read" | "ask", _) => {
            let step = |word: &String| match word.as_str() {
                "look" => Ok(Step::Look),
                _ => twist(word)
                    .map(Step::Twist)
                    .ok_or_else(|| unknown(word, "a step", &format!("look, {TWISTS}"))),
            };
            let (property, run) = property(rest)?;
            let run = run.iter().map(step).collect::<Result<_, _>>()?;
            Ok(Line::Read { property, asked: first == "ask", run })
        }
        _ => Err(unknown(
            first,
            "a way to start a line",
            "read, ask, twist, fresh, title:, six-nine: or zero:",
        )),
    }
}

/// The property that some words start with, and the words after it.
fn property(words: &[String]) -> Result<(Property, &[String]), String> {
    let negated = words.first().is_some_and(|it| it == "not");
    let words = &words[usize::from(negated)..];
    let length = |at: usize| KIND_NAMES[at].0.split('-').count();
    let starts = |&at: &usize| words.iter().take(length(at)).eq(KIND_NAMES[at].0.split('-'));
    let Some(place) = (0..KIND_NAMES.len()).find(starts) else {
        let allowed = "square, twice-square, cube, prime, triangular, palindrome, multiple-of-7, \
            equals-1568 or any, each perhaps after not-";
        return Err(match words.first() {
            Some(word) => unknown(word, "a property", allowed),
            None => format!("the property is missing. Write {allowed}."),
        });
    };
    let (kind, rest) = (kinds(0)[place], &words[length(place)..]);
    if number_in(kind).is_none() {
        return Ok((Property { kind, negated }, rest));
    }
    let (name, least) = (KIND_NAMES[place].0, u32::from(kind == Kind::MultipleOf(0)));
    let number = rest.first().filter(|it| is_number(it)).and_then(|it| it.parse().ok());
    match number.filter(|it| (least..=MAX_NUMBER).contains(it)) {
        Some(number) => Ok((Property { kind: kinds(number)[place], negated }, &rest[1..])),
        None => {
            Err(format!("“{name}” needs a number from {least} to {MAX_NUMBER}, as in {name}-7."))
        }
    }
}

/// One line of a script as text.
pub fn write_line(line: &Line) -> String {
    let steps = line.steps().into_iter().map(step_word).collect::<Vec<_>>().join(" ");
    match *line {
        Line::Read { property, asked, .. } => {
            format!("{} {}: {steps}", if asked { "ask" } else { "read" }, property_word(property))
        }
        Line::Twist(_) => format!("twist: {steps}"),
        _ => steps,
    }
}

/// The text of a riddle. [`read`] gives the same riddle back.
pub fn write(Puzzle { title, riddle }: &Puzzle) -> String {
    let mut lines = vec!["digits".into(), format!("{VERSION_COMMENT}{VERSION}")];
    lines.extend((!title.is_empty()).then(|| format!("title: {title}")));
    lines.extend(riddle.rules().six_is_nine.then(|| "six-nine: same".into()));
    lines.extend(riddle.rules().zero_sideways.then(|| "zero: sideways".into()));
    lines.extend(riddle.lines().iter().map(write_line));
    lines.join("\n") + "\n"
}
