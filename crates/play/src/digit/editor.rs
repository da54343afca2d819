//! The Edit mode: a script is built from steps, or typed.

use tantalizer::digit::{Kind, Line, Property, Riddle, Rules, Step};
use tantalizer_notation::digit::words::{MAX_NUMBER, kinds, number_in, place_of};
use tantalizer_notation::digit::{Puzzle, library, text};
use tantalizer_notation::{MAX_TITLE, changed_title, clipped};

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
    /// Swaps it with the line before or, if true, the line after.
    Move(bool),
    /// Adds a step to its end.
    Push(Step),
    /// Takes off its last step.
    Pop,
    /// Sets its kind of number, by its place in [`kinds`].
    Kind(usize),
    /// Sets the number that this kind mentions.
    Number(String),
    /// Negates its property, or stops doing so.
    Negate,
    /// Asks for its number, or stops doing so.
    Ask,
}

/// Text that is being typed.
#[derive(Clone, Debug)]
struct Draft {
    text: String,
    /// The riddle before the typing began.
    original: Puzzle,
    error: Option<String>,
}

/// The state of the Edit mode.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    chosen: usize,
    draft: Option<Draft>,
}

impl Editor {
    /// The index of the chosen line.
    pub fn chosen(&self, riddle: &Riddle) -> usize {
        self.chosen.min(riddle.lines().len() - 1)
    }

    /// What the text box holds.
    pub fn text(&self, puzzle: &Puzzle) -> String {
        self.draft.as_ref().map_or_else(|| text::write(puzzle), |draft| draft.text.clone())
    }

    /// Why that text is not a riddle. The last one that was stays in force.
    pub fn error(&self) -> Option<&str> {
        self.draft.as_ref()?.error.as_deref()
    }

    /// Text that is not yet a riddle.
    pub(super) fn unfinished_text(&self) -> Option<String> {
        self.draft.as_ref().filter(|it| it.error.is_some()).map(|it| it.text.clone())
    }

    /// Fills the text box with such text, or else with the riddle.
    pub(super) fn restore(&mut self, puzzle: &Puzzle, text: Option<String>) {
        self.draft = None;
        if let Some(text) = text {
            self.retype(puzzle, text);
        }
    }

    /// The riddle after a change, or why the change cannot be made.
    pub(super) fn apply(&mut self, puzzle: &Puzzle, edit: Edit) -> Result<Puzzle, String> {
        let (mut title, mut rules) = (puzzle.title.clone(), puzzle.riddle.rules());
        let (mut lines, mut at) = (puzzle.riddle.lines().to_vec(), self.chosen(&puzzle.riddle));
        match edit {
            Edit::Type(text) => return Ok(self.retype(puzzle, text)),
            Edit::Choose(line) => {
                self.chosen = line;
                return Ok(puzzle.clone());
            }
            _ if self.error().is_some() => {
                return Err("mend the text first, or press Undo to drop it".into());
            }
            Edit::Title(typed) => title = clipped(&typed, MAX_TITLE),
            Edit::Rules(new) => rules = new,
            Edit::Add(line) => {
                at += 1;
                lines.insert(at, line);
            }
            Edit::Remove => drop(lines.remove(at)),
            Edit::Move(later) => {
                let to = if later { (at + 1).min(lines.len() - 1) } else { at.saturating_sub(1) };
                lines.swap(std::mem::replace(&mut at, to), to);
            }
            Edit::Ask => {
                for (index, line) in lines.iter_mut().enumerate() {
                    if let Line::Read { asked, .. } = line {
                        *asked = index == at && !*asked;
                    }
                }
            }
            _ => change_line(&mut lines[at], edit)?,
        }
        let riddle = Riddle::new(lines, rules).map_err(|error| error.to_string())?;
        *self = Self { chosen: at, draft: None };
        Ok(retitled(Puzzle { title, riddle }, puzzle))
    }

    fn retype(&mut self, puzzle: &Puzzle, text: String) -> Puzzle {
        let original = self.draft.take().map_or_else(|| puzzle.clone(), |draft| draft.original);
        let outcome = text::read(&text).map(|reading| retitled(reading.puzzle, &original));
        let error = outcome.as_ref().err().map(|it| tantalizer_words::Text::from(it).to_string());
        self.draft = Some(Draft { text, original, error });
        outcome.unwrap_or_else(|_| puzzle.clone())
    }
}

fn retitled(mut puzzle: Puzzle, before: &Puzzle) -> Puzzle {
    if puzzle.title == before.title && puzzle.riddle.lines() != before.riddle.lines() {
        let is_ready = |ready: &Puzzle| {
            ready.title == before.title && ready.riddle.lines() != puzzle.riddle.lines()
        };
        let was_ready = library::all().iter().any(is_ready);
        puzzle.title = changed_title(puzzle.title, was_ready);
    }
    puzzle
}

fn change_line(line: &mut Line, edit: Edit) -> Result<(), String> {
    match (line, edit) {
        (Line::Read { run, .. }, Edit::Push(step)) => run.push(step),
        (Line::Read { run, .. }, Edit::Pop) => drop(run.pop()),
        (Line::Twist(twists), Edit::Push(Step::Twist(twist))) => twists.push(twist),
        (Line::Twist(twists), Edit::Pop) => drop(twists.pop()),
        (Line::Read { property: Property { negated, .. }, .. }, Edit::Negate) => {
            *negated = !*negated;
        }
        (Line::Read { property: Property { kind, .. }, .. }, Edit::Kind(place)) => {
            let number = number_in(*kind).unwrap_or(7).max(1);
            *kind = kinds(number).get(place).copied().unwrap_or(*kind);
        }
        (Line::Read { property: Property { kind, .. }, .. }, Edit::Number(typed)) => {
            let least = u32::from(matches!(kind, Kind::MultipleOf(_)));
            let number = typed.trim().parse().ok().filter(|it| (least..=MAX_NUMBER).contains(it));
            *kind =
                kinds(number.ok_or(format!("give a whole number from {least} to {MAX_NUMBER}"))?)
                    [place_of(*kind)];
        }
        _ => return Err("that cannot be done to this kind of line".into()),
    }
    Ok(())
}
