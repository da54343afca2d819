//! Bringing one's own puzzle: a text, and what it is read as. It outlasts its dialog, and
//! what was typed outlasts the tab.

use tantalizer_api::import::{Alternative, Answer, Assumptions, Request};
use tantalizer_notation::link::Link;
use tantalizer_notation::reading::{Choice, Files, Options};
use tantalizer_notation::tower::text::Suggestion;
use tantalizer_words::reading::in_file;
use tantalizer_words::{Text, text};

use crate::store::{IMPORT, Pasted, Store};
use crate::{OpeningFile, TextFile};

/// Something that is done in Import.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Opens the dialog on the text that is stored, and forgets any file that was not taken up.
    Show,
    /// Replaces the text.
    Type(String),
    /// Takes these files as one puzzle, or hears why one could not be opened.
    Open(Result<Vec<TextFile>, Text>),
    /// Says whether the files are to replace what was typed.
    Replace(bool),
    /// Settles a doubt, or chooses another order of the faces.
    Choose(Choice),
    /// Takes back what has been chosen.
    Reconsider,
    /// Puts a mistyped colour right.
    Fix(Suggestion),
    /// Goes to the puzzle.
    Accept,
    /// Adds its Happy Cube pieces to "My box", and goes there.
    AddToBox,
}

/// What the text was last read as.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Outcome {
    /// There is no text.
    #[default]
    Empty,
    /// One puzzle.
    Read(Box<Link>, Assumptions),
    /// Why it is not one puzzle, with each puzzle that it could be.
    Refused(Text, Vec<(Choice, Link)>),
}

/// The state of Import. The app's puzzle changes only when the one here is accepted.
#[derive(Clone, Debug, Default)]
pub struct Import {
    request: Request,
    /// Whether the text holds anything that is in no file.
    is_typed: bool,
    /// The text, if it is typed. It is not read until the dialog opens, since that loads the reader.
    stored: Option<Pasted>,
    /// Whether the outcome is that of an earlier text.
    is_waiting: bool,
    /// It stays while the next is awaited, so that nothing flickers as someone types.
    pub outcome: Outcome,
    /// A file that is on its way into the text.
    pub file: OpeningFile,
}

/// Whether the new text starts and ends with more than half of the old.
fn is_correction(old: &str, new: &str) -> bool {
    let same = |(one, other): &(u8, u8)| one == other;
    let start = old.bytes().zip(new.bytes()).take_while(same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(same).count();
    2 * (start + end) > old.len()
}

fn joined(files: &[TextFile]) -> Result<TextFile, Text> {
    let mut all = Files::default();
    for file in files {
        all.add(&file.text).map_err(|error| in_file(&file.name, (&error).into()))?;
    }
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    Ok(TextFile { name: names.join(", "), text: all.text().into() })
}

impl Import {
    /// What the box holds.
    pub fn text(&self) -> &str {
        &self.request.text
    }

    /// Whether the user has said what kind of puzzle it is, and so may want to take that back.
    pub fn has_chosen_kind(&self) -> bool {
        self.request.options.kind.is_some()
    }

    /// The puzzle that can be accepted now.
    pub fn puzzle(&self) -> Option<&Link> {
        let Outcome::Read(link, _) = &self.outcome else { return None };
        (!self.is_waiting && self.file == OpeningFile::None).then_some(link)
    }

    /// Whether what was typed would be lost with the tab.
    pub fn is_unsaved(&self) -> bool {
        self.stored.as_ref().is_some_and(Pasted::is_unsaved)
    }

    /// Whether another tab has changed the text.
    pub(crate) fn is_outdated(&self, store: &Store) -> bool {
        self.stored.as_ref().is_some_and(|it| it.is_outdated(store))
    }

    pub(crate) fn wanted(&self) -> Option<Request> {
        self.is_waiting.then(|| self.request.clone())
    }

    /// Responds to an intent, and gives the puzzle if that accepts it.
    pub(crate) fn apply(&mut self, intent: Intent, store: &Store) -> Option<Link> {
        let puzzle = self.respond(intent);
        self.synchronise(store);
        puzzle
    }

    /// Stores what has been typed here, and takes in what has been typed in another tab or on an earlier visit.
    pub(crate) fn synchronise(&mut self, store: &Store) {
        let typed = self.request.text.as_str();
        // A file stays on show, whatever another tab types. Only what it has replaced is forgotten.
        if !self.is_typed && !typed.is_empty() {
            if let Some(mut replaced) = self.stored.take().filter(|it| !it.text().is_empty()) {
                replaced.set(store, String::new());
            }
            return;
        }
        let stored = self.stored.get_or_insert_with(|| Pasted::draft(IMPORT));
        if stored.text() == typed {
            stored.refresh(store);
        } else {
            stored.set(store, typed.into());
        }
        if stored.text() != typed {
            let text = stored.text().into();
            self.take_typed(text);
        }
    }

    fn take_typed(&mut self, text: String) {
        // What was chosen outlasts a correction, but is not for the next puzzle.
        let is_same = is_correction(&self.request.text, &text);
        let options = if is_same { self.request.options.clone() } else { Options::default() };
        self.is_typed = true;
        self.read(Request { text, options });
    }

    fn respond(&mut self, intent: Intent) -> Option<Link> {
        let Request { text, options } = self.request.clone();
        match intent {
            Intent::Show => self.file = OpeningFile::None,
            Intent::Type(new) => self.take_typed(new),
            Intent::Open(files) => {
                let typed = if self.is_typed { text.as_str() } else { "" };
                let text = self.file.open(files.and_then(|it| joined(&it)), typed);
                self.read_file(text);
            }
            Intent::Replace(replace) => {
                let text = self.file.answer(replace);
                self.read_file(text);
            }
            Intent::Choose(choice) if !self.is_waiting => self.read(self.request.after(&choice)),
            Intent::Choose(_) => {}
            Intent::Reconsider => self.read(Request { text, options: Options::default() }),
            Intent::Fix(suggestion) => {
                self.read(Request { text: suggestion.apply(&text), options });
            }
            Intent::Accept | Intent::AddToBox => {
                let puzzle = self.puzzle()?.clone();
                *self = Self { stored: self.stored.take(), ..Self::default() };
                return Some(puzzle);
            }
        }
        None
    }

    fn read_file(&mut self, text: Option<String>) {
        if let Some(text) = text {
            self.is_typed = false;
            self.read(Request { text, options: Options::default() });
        }
    }

    fn read(&mut self, request: Request) {
        self.is_waiting = !request.text.trim().is_empty();
        if !self.is_waiting {
            self.outcome = Outcome::Empty;
        }
        (self.request, self.file) = (request, OpeningFile::None);
    }

    pub(crate) fn receive(&mut self, answer: Answer) {
        let opened = |it: Alternative| Some((it.choice, Link::open(&it.puzzle).ok()?));
        self.is_waiting = false;
        self.outcome = match answer {
            Answer::Read { puzzle, assumptions } => match Link::open(&puzzle) {
                Ok(link) => Outcome::Read(Box::new(link), assumptions),
                Err(_) => Outcome::Refused(text!(request_bad_puzzle), Vec::new()),
            },
            Answer::Refused { refusal, alternatives } => Outcome::Refused(
                (&refusal).into(),
                alternatives.into_iter().filter_map(opened).collect(),
            ),
        };
    }
}
