//! A digit riddle as text, in and out.

use serde::{Deserialize, Serialize};
use tantalizer::digit::{Line, Property, Riddle, RiddleError, Rules, Step, Twist};

use super::Puzzle;
use super::keywords::{KIND_WORDS, kinds, number_in, numbers_allowed, property_word, step_word};
use crate::text::document::{self, Document, VERSION, VERSION_COMMENT};
use crate::text::{Note, Noted, Refusal, SharedCause, excerpt, is_number};

const KEYS: &[&str] = &["title", "six-nine", "zero", "repeats"];

/// A riddle, and what was assumed in reading it.
pub type Reading = Noted<Puzzle>;

/// Why a text is not a riddle. A `word` is the user's, cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is as its variant describes")]
pub enum Cause {
    /// A fault that any family's text may have.
    Shared(SharedCause),
    /// No line starts with this word.
    NotAStart { word: String },
    /// A line of twists holds something else.
    NotATwist { word: String },
    /// A number's run holds something that is neither a look nor a twist.
    NotAStep { word: String },
    /// No property has this name.
    NotAProperty { word: String },
    /// A switch is neither on nor off.
    NotASetting { word: String, on: String, off: String },
    /// A word follows a keyword that takes none.
    NotAlone { keyword: String, word: String },
    /// A number has no property.
    NoProperty,
    /// A property lacks its number, or has one out of range.
    NoNumber { property: String, least: u32, most: u32 },
    /// No line reads a number.
    NothingRead,
    /// The script has too many steps.
    TooLong,
    /// A number has no looks, or too many.
    Looks { found: usize },
    /// A number has too many properties.
    TooManyProperties,
    /// A line of twists has none.
    NoTwist,
    /// The script breaks a rule that no text should be able to.
    OtherRule,
}

impl From<SharedCause> for Cause {
    fn from(cause: SharedCause) -> Self {
        Self::Shared(cause)
    }
}

impl From<RiddleError> for Cause {
    fn from(error: RiddleError) -> Self {
        match error {
            RiddleError::NothingRead => Self::NothingRead,
            RiddleError::TooLong { .. } => Self::TooLong,
            RiddleError::Digits { found, .. } => Self::Looks { found },
            RiddleError::NoTwist { .. } => Self::NoTwist,
            RiddleError::TooManyProperties { .. } => Self::TooManyProperties,
            _ => Self::OtherRule,
        }
    }
}

/// Whether a text has a line that reads a number, as a digit riddle does.
pub(crate) fn claims(document: &Document) -> bool {
    document.body.iter().any(|line| {
        let words = words(line.text);
        words.first().is_some_and(|it| it == "read" || it == "ask")
            && words.iter().any(|it| it == "look")
    })
}

/// The words of a line in lower case. Hyphens part words too, so "twice square" is `twice-square`.
fn words(line: &str) -> Vec<String> {
    let apart = |it: char| it.is_whitespace() || ",;:|\"“”-‐‑–—_".contains(it);
    line.split(apart).filter(|it| !it.is_empty()).map(str::to_ascii_lowercase).collect()
}

/// Reads a riddle.
pub fn read(text: &str) -> Result<Reading, Refusal<Cause>> {
    let document = Document::parse(text, KEYS).map_err(Refusal::widen)?;
    document.expect_kind("digits").map_err(Refusal::widen)?;
    let rules = Rules::default()
        .with_six_as_nine(switch(document.setting("six-nine"), ["different", "same"])?)
        .with_zero_sideways(switch(document.setting("zero"), ["upright", "sideways"])?)
        .with_repeats_allowed(switch(document.setting("repeats"), ["forbidden", "allowed"])?);
    let (mut lines, mut notes) = (Vec::new(), Vec::new());
    // Each line has a step, so one more than the limit is enough to be refused.
    for it in document.body.iter().take(Riddle::MAX_STEPS + 1) {
        let remarkless = it.text.split("//").next().unwrap_or_default();
        lines.push(line(remarkless).map_err(|cause| Refusal::at(it.number, cause))?);
    }
    for earlier in lines.iter_mut().filter(|it| it.is_asked()).rev().skip(1) {
        earlier.set_asked(false);
        notes = vec![Note::SeveralAsks];
    }
    let riddle = Riddle::new(lines, rules).map_err(|error| Refusal {
        line: error.line().map(|at| document.body[at].number),
        ..Refusal::new(error.into())
    })?;
    Ok(Reading { puzzle: Puzzle { title: document.title(&mut notes), riddle }, notes })
}

fn switch(setting: Option<document::Line>, [off, on]: [&str; 2]) -> Result<bool, Refusal<Cause>> {
    let Some(line) = setting else { return Ok(false) };
    match &words(line.text)[..] {
        [word] if word == off || word == on => Ok(word == on),
        _ => Err(Refusal::at(
            line.number,
            Cause::NotASetting { word: excerpt(line.text), on: on.into(), off: off.into() },
        )),
    }
}

fn step(word: &str) -> Option<Step> {
    let mut steps = Twist::ALL.map(Step::Twist).into_iter().chain([Step::Look]);
    steps.find(|&it| step_word(it) == word)
}

fn line(text: &str) -> Result<Line, Cause> {
    let all = words(text);
    let (first, rest) =
        all.split_first().map_or(("", &[][..]), |(first, rest)| (first.as_str(), rest));
    match (first, rest) {
        ("fresh", []) => Ok(Line::Fresh),
        ("home", []) => Ok(Line::Home),
        ("fresh" | "home", [extra, ..]) => {
            Err(Cause::NotAlone { keyword: first.into(), word: excerpt(extra) })
        }
        ("twist", _) => {
            let twist = |word: &String| match step(word) {
                Some(Step::Twist(twist)) => Ok(twist),
                _ => Err(Cause::NotATwist { word: excerpt(word) }),
            };
            rest.iter().map(twist).collect::<Result<_, _>>().map(Line::Twist)
        }
        ("read" | "ask", _) => {
            let after_colon = text.rsplit(':').next().map_or(0, |it| words(it).len());
            let (properties, run) = properties(rest, after_colon)?;
            let step =
                |word: &String| step(word).ok_or_else(|| Cause::NotAStep { word: excerpt(word) });
            let run = run.iter().map(step).collect::<Result<_, _>>()?;
            Ok(Line::read(properties, first == "ask", run))
        }
        _ => Err(Cause::NotAStart { word: excerpt(first) }),
    }
}

/// The properties that some words start with, and the words after them. A colon is optional, and
/// only tells whether an unknown word was meant as a property or, among the last `after_colon`, as a step.
fn properties(words: &[String], after_colon: usize) -> Result<(Vec<Property>, &[String]), Cause> {
    let (first, mut rest) = property(words)?;
    let mut properties = vec![first];
    while let Some(word) = rest.first().filter(|it| step(it).is_none()) {
        match property(&rest[usize::from(word == "and")..]) {
            Ok((next, after)) => {
                properties.push(next);
                rest = after;
            }
            Err(Cause::NotAProperty { .. }) if rest.len() <= after_colon => break,
            Err(cause) => return Err(cause),
        }
    }
    Ok((properties, rest))
}

/// The property that some words start with, and the words after it.
fn property(words: &[String]) -> Result<(Property, &[String]), Cause> {
    let negated = words.first().is_some_and(|it| it == "not");
    let words = &words[usize::from(negated)..];
    let length = |at: usize| KIND_WORDS[at].split('-').count();
    let starts = |&at: &usize| words.iter().take(length(at)).eq(KIND_WORDS[at].split('-'));
    let Some(place) = (0..KIND_WORDS.len()).find(starts) else {
        let unknown = |word: &String| Cause::NotAProperty { word: excerpt(word) };
        return Err(words.first().map_or(Cause::NoProperty, unknown));
    };
    let (kind, rest) = (kinds(0)[place], &words[length(place)..]);
    if number_in(kind).is_none() {
        return Ok((Property { kind, negated }, rest));
    }
    let allowed = numbers_allowed(kind);
    let number = rest.first().filter(|it| is_number(it)).and_then(|it| it.parse().ok());
    let Some(number) = number.filter(|it| allowed.contains(it)) else {
        let (least, most) = allowed.into_inner();
        return Err(Cause::NoNumber { property: KIND_WORDS[place].into(), least, most });
    };
    Ok((Property { kind: kinds(number)[place], negated }, &rest[1..]))
}

fn write_line(line: &Line) -> String {
    let steps = line.steps().into_iter().map(step_word).collect::<Vec<_>>().join(" ");
    let properties: Vec<String> = line.properties().iter().map(|&it| property_word(it)).collect();
    match line {
        Line::Twist(_) => format!("twist: {steps}"),
        _ if line.is_asked() => format!("ask {}: {steps}", properties.join(" ")),
        _ if line.is_number() => format!("read {}: {steps}", properties.join(" ")),
        _ => steps,
    }
}

/// The text of a riddle. [`read`] gives the same riddle back.
pub fn write(Puzzle { title, riddle }: &Puzzle) -> String {
    let mut lines = vec!["digits".into(), format!("{VERSION_COMMENT}{VERSION}")];
    lines.extend((!title.is_empty()).then(|| format!("title: {title}")));
    lines.extend(riddle.rules().six_is_nine.then(|| "six-nine: same".into()));
    lines.extend(riddle.rules().zero_sideways.then(|| "zero: sideways".into()));
    lines.extend(riddle.rules().repeats_allowed.then(|| "repeats: allowed".into()));
    lines.extend(riddle.lines().iter().map(write_line));
    lines.join("\n") + "\n"
}
