//! The Edit mode: a script is built from steps, or typed.

use tantalizer::digit::{Kind, Line, Property, Riddle, RiddleError, Rules, Step};
use tantalizer_notation::digit::keywords::{kinds, number_in, numbers_allowed, place_of};
use tantalizer_notation::digit::{Puzzle, library, text as riddle_text};
use tantalizer_notation::{MAX_TITLE, changed_title, clipped};
use tantalizer_words::{Text, text};

/// The number that a property mentions until another is typed.
const FIRST_NUMBER: u32 = 7;

/// One change to a riddle. Most are to the chosen line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Replaces the whole text.
    Type(String),
    /// Sets the title.
    Title(String),
    /// Sets the switches.
    Rules(Rules),
    /// Chooses a line.
    Choose(usize),
    /// Adds a line after it.
    Add(Line),
    /// Removes it.
    Remove,
    /// Swaps it with the line before.
    MoveUp,
    /// Swaps it with the line after.
    MoveDown,
    /// Adds a step to its end.
    Push(Step),
    /// Takes off its last step.
    Pop,
    /// Gives its number another property.
    AddProperty,
    /// Changes one of its properties.
    Property(usize, PropertyEdit),
    /// Asks for its number, or stops doing so.
    Ask,
}

/// One change to a property.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PropertyEdit {
    /// Sets its kind of number, by its place in [`kinds`].
    Kind(usize),
    /// Sets the number that this kind mentions.
    Number(String),
    /// Negates it, or stops doing so.
    Negate,
    /// Removes it.
    Remove,
}

/// Text that is being typed.
#[derive(Clone, Debug)]
struct Typing {
    text: String,
    /// The riddle before the typing began.
    original: Puzzle,
    error: Option<Text>,
}

/// The state of the Edit mode.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    chosen: usize,
    typing: Option<Typing>,
}

impl Editor {
    /// The index of the chosen line.
    pub fn chosen(&self, riddle: &Riddle) -> usize {
        self.chosen.min(riddle.lines().len() - 1)
    }

    /// What the text box holds.
    pub fn text(&self, puzzle: &Puzzle) -> String {
        self.typing.as_ref().map_or_else(|| riddle_text::write(puzzle), |it| it.text.clone())
    }

    /// Why that text is not a riddle. The last one that was stays in force.
    pub fn error(&self) -> Option<&Text> {
        self.typing.as_ref()?.error.as_ref()
    }

    /// Text that is not yet a riddle.
    pub(super) fn draft(&self) -> Option<String> {
        self.typing.as_ref().filter(|it| it.error.is_some()).map(|it| it.text.clone())
    }

    /// Fills the text box with such text, or else with the riddle.
    pub(super) fn restore(&mut self, puzzle: &Puzzle, draft: Option<String>) {
        self.typing = None;
        if let Some(text) = draft {
            self.retype(puzzle, text);
        }
    }

    /// The riddle after a change, or why the change cannot be made.
    pub(super) fn apply(&mut self, puzzle: &Puzzle, edit: Edit) -> Result<Puzzle, Text> {
        let (mut title, mut rules) = (puzzle.title.clone(), puzzle.riddle.rules());
        let (mut lines, chosen) = (puzzle.riddle.lines().to_vec(), self.chosen(&puzzle.riddle));
        let next_chosen = match edit {
            Edit::Add(_) => chosen + 1,
            Edit::MoveUp => chosen.saturating_sub(1),
            Edit::MoveDown => (chosen + 1).min(lines.len() - 1),
            _ => chosen,
        };
        match edit {
            Edit::Type(text) => return Ok(self.retype(puzzle, text)),
            Edit::Choose(line) => {
                self.chosen = line;
                return Ok(puzzle.clone());
            }
            _ if self.error().is_some() => return Err(text!(digit_edit_mend_first)),
            Edit::Title(typed) => title = clipped(&typed, MAX_TITLE),
            Edit::Rules(new) => rules = new,
            Edit::Add(line) => lines.insert(next_chosen, line),
            Edit::Remove => drop(lines.remove(chosen)),
            Edit::MoveUp | Edit::MoveDown => lines.swap(chosen, next_chosen),
            Edit::Ask if lines[chosen].is_number() => {
                for (at, line) in lines.iter_mut().enumerate() {
                    line.set_asked(at == chosen && !line.is_asked());
                }
            }
            _ => lines[chosen] = changed_line(&lines[chosen], edit)?,
        }
        let riddle = Riddle::new(lines, rules).map_err(refusal)?;
        *self = Self { chosen: next_chosen, typing: None };
        Ok(retitled(Puzzle { title, riddle }, puzzle))
    }

    fn retype(&mut self, puzzle: &Puzzle, text: String) -> Puzzle {
        let original = self.typing.take().map_or_else(|| puzzle.clone(), |it| it.original);
        let outcome = riddle_text::read(&text).map(|reading| retitled(reading.puzzle, &original));
        self.typing =
            Some(Typing { text, original, error: outcome.as_ref().err().map(Text::from) });
        outcome.unwrap_or_else(|_| puzzle.clone())
    }
}

/// Marks a title that the app gave, once the riddle is no longer the one that it names. The switches
/// for 6 and 0 are only ways to read the same riddle.
fn retitled(mut puzzle: Puzzle, before: &Puzzle) -> Puzzle {
    let differs = |Puzzle { riddle, .. }: &Puzzle| {
        riddle.lines() != puzzle.riddle.lines()
            || riddle.rules().repeats_allowed != puzzle.riddle.rules().repeats_allowed
    };
    if puzzle.title == before.title && differs(before) {
        let is_ready = |ready: &Puzzle| ready.title == before.title && differs(ready);
        let was_ready = library::all().iter().any(is_ready);
        puzzle.title = changed_title(puzzle.title, was_ready);
    }
    puzzle
}

fn changed_line(line: &Line, edit: Edit) -> Result<Line, Text> {
    let (mut properties, mut run) = (line.properties().to_vec(), line.steps());
    match (line, edit) {
        (Line::Twist(twists), Edit::Push(Step::Twist(twist))) => {
            return Ok(Line::Twist([twists, &[twist][..]].concat()));
        }
        (Line::Twist(twists), Edit::Pop) => {
            return Ok(Line::Twist(twists[..twists.len() - 1].to_vec()));
        }
        _ if !line.is_number() => return Err(text!(digit_edit_wrong_line)),
        (_, Edit::Push(step)) => run.push(step),
        (_, Edit::Pop) => drop(run.pop()),
        (_, Edit::AddProperty) => {
            let mut multiples = (FIRST_NUMBER..).map(|it| Property::from(Kind::MultipleOf(it)));
            properties.extend(multiples.find(|it| !properties.contains(it)));
        }
        (_, Edit::Property(at, edit)) if at < properties.len() => {
            let changed = changed_property(properties[at], edit)?;
            properties.splice(at..=at, changed);
        }
        _ => return Err(text!(digit_edit_wrong_line)),
    }
    Ok(Line::read(properties, line.is_asked(), run))
}

/// The property after a change, unless that removes it.
fn changed_property(
    Property { mut kind, mut negated }: Property,
    edit: PropertyEdit,
) -> Result<Option<Property>, Text> {
    match edit {
        PropertyEdit::Remove => return Ok(None),
        PropertyEdit::Negate => negated = !negated,
        PropertyEdit::Kind(place) => {
            let number = number_in(kind).unwrap_or(FIRST_NUMBER).max(1);
            kind = kinds(number).get(place).copied().unwrap_or(kind);
        }
        PropertyEdit::Number(typed) => {
            let allowed = numbers_allowed(kind);
            let Some(number) = typed.trim().parse().ok().filter(|it| allowed.contains(it)) else {
                return Err(text!(
                    digit_edit_bad_number,
                    least = *allowed.start(),
                    most = *allowed.end()
                ));
            };
            kind = kinds(number)[place_of(kind)];
        }
    }
    Ok(Some(Property { kind, negated }))
}

fn refusal(error: RiddleError) -> Text {
    match error {
        RiddleError::NothingRead => text!(digit_edit_nothing_read),
        RiddleError::TooLong { .. } => text!(digit_edit_too_long, most = Riddle::MAX_STEPS),
        RiddleError::Digits { found, .. } => {
            text!(digit_edit_looks, found, most = Riddle::MAX_DIGITS)
        }
        RiddleError::NoTwist { .. } => text!(digit_edit_no_twist),
        RiddleError::TooManyProperties { .. } => {
            text!(digit_edit_too_many_properties, most = Riddle::MAX_PROPERTIES)
        }
        _ => text!(digit_edit_wrong_line),
    }
}
