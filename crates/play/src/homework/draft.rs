//! A set that is being prepared.

use tantalizer::Solid;
use tantalizer::tower::{Difficulty, Recipe};
use tantalizer_api::{Answer, Batch, Report, Request, Status};
use tantalizer_notation::homework::class_list::{self, ClassList, Layout};
use tantalizer_notation::homework::{Set, Student};
use tantalizer_notation::one_line;
use tantalizer_notation::tower::{Puzzle, text};

/// How far the making of the puzzles has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It has not been asked for.
    Idle,
    /// This many have been made, for the set with this id.
    #[expect(missing_docs, reason = "the variant explains them")]
    Making { id: u32, made: usize },
    /// Only this many different games turned up.
    RanOut(usize),
    /// The work was refused, for this reason.
    Failed(String),
}

/// Something that a teacher does to a [`Draft`]. Any of them stops work that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Replaces the class list.
    Text(String),
    /// Says where its names are.
    Layout(Layout),
    /// Names the set.
    Title(String),
    /// Chooses the kind of puzzle. The seed is ignored.
    Recipe(Recipe),
    /// Starts to make the set with this id.
    Make(u32),
    /// Only stops.
    Cancel,
}

/// A class list, and the kind of puzzle that its students will get.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The class list as it was pasted.
    pub text: String,
    /// What it is read as. `None` while it is blank.
    pub list: Option<Result<ClassList, String>>,
    /// What the teacher calls the set. It may be empty.
    pub title: String,
    /// The kind of puzzle.
    pub recipe: Recipe,
    /// How far it has got.
    pub phase: Phase,
}

impl Default for Draft {
    fn default() -> Self {
        let recipe = Recipe::new(Solid::Cube, 4, Difficulty::Medium, 0);
        Self { text: String::new(), list: None, title: String::new(), recipe, phase: Phase::Idle }
    }
}

impl Draft {
    /// The students, or none while the list cannot be read.
    pub fn students(&self) -> &[Student] {
        self.list.as_ref().and_then(|list| list.as_ref().ok()).map_or(&[], |list| &list.students)
    }

    /// Responds to a change.
    pub fn apply(&mut self, change: Change) {
        self.phase = Phase::Idle;
        match change {
            Change::Text(text) => {
                self.text = text;
                self.read(None);
            }
            Change::Layout(layout) => self.read(Some(&layout)),
            Change::Title(title) => self.title = title,
            Change::Recipe(recipe) => self.recipe = recipe,
            Change::Make(id) if !self.students().is_empty() => {
                self.phase = Phase::Making { id, made: 0 };
            }
            Change::Make(_) | Change::Cancel => {}
        }
    }

    fn read(&mut self, layout: Option<&Layout>) {
        let read = || class_list::read(&self.text, layout).map_err(|error| error.to_string());
        self.list = (!self.text.trim().is_empty()).then(read);
    }

    /// The work that is wanted now.
    pub fn request(&self) -> Option<Request> {
        let Phase::Making { id, .. } = self.phase else { return None };
        // Each set has its own run of seeds, so two classes do not get the same puzzles.
        let order = Recipe::new(
            self.recipe.solid,
            self.recipe.blocks,
            self.recipe.difficulty,
            u64::from(id) << 32,
        )
        .into();
        Some(Request::Homework(Batch { order, count: self.students().len() }))
    }

    /// Takes a report on [`Draft::request`], and gives the set once it is whole.
    pub fn receive(&mut self, Report { answer, status }: Report) -> Option<Set> {
        let Phase::Making { id, .. } = self.phase else { return None };
        self.phase = match answer {
            Answer::Homework(texts) if texts.len() == self.students().len() => {
                self.phase = Phase::Idle;
                return self.set(id, &texts);
            }
            Answer::Homework(texts) if status == Status::Working => {
                Phase::Making { id, made: texts.len() }
            }
            Answer::Homework(texts) => Phase::RanOut(texts.len()),
            Answer::Refused(cause) => {
                Phase::Failed(tantalizer_words::Text::from(&cause).to_string())
            }
            _ => return None,
        };
        None
    }

    fn set(&self, id: u32, texts: &[String]) -> Option<Set> {
        let mut tasks = Vec::new();
        for (student, text) in self.students().iter().zip(texts) {
            // The teacher's title might hold a name, so it stays out of the links.
            let title = format!("Homework no. {}", tasks.len() + 1);
            tasks.push((student.clone(), Puzzle { title, ..text::read(text, None).ok()?.puzzle }));
        }
        let title = Some(one_line(&self.title)).filter(|title| !title.is_empty());
        Some(Set { id, title: title.unwrap_or_else(|| format!("Set {id}")), tasks })
    }
}
