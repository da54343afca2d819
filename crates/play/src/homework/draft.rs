//! A set that is being prepared.

use tantalizer::tower::Recipe;
use tantalizer_api::homework::{Plan, Request};
use tantalizer_api::{Refusal, Status};
use tantalizer_notation::homework::class_list::{ClassList, ClassListError, Layout};
use tantalizer_notation::homework::{Set, Student};
use tantalizer_notation::link::Link;
use tantalizer_notation::{Family, one_line};
use tantalizer_words::text;

use super::plan;

/// How far the making of the puzzles has got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Phase {
    /// It has not been asked for.
    Idle,
    /// This many have been made, for the set with this id.
    Making { id: u32, made: usize },
    /// Only this many different games turned up.
    RanOut { found: usize },
    /// The work was refused.
    Refused(Refusal),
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
    /// Chooses the puzzles.
    Plan(Plan),
    /// Only stops.
    Cancel,
}

/// A class list, and the kind of puzzle that its students will get.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The class list as it was pasted.
    pub text: String,
    /// What it was last read as: nothing while it is blank, and several lists if the teacher must choose.
    pub readings: Result<Vec<ClassList>, ClassListError>,
    /// What the teacher calls the set. It may be empty.
    pub title: String,
    /// The puzzles.
    pub plan: Plan,
    /// How far it has got.
    pub phase: Phase,
    layout: Option<Layout>,
    /// Whether the teacher has chosen the plan, or asked for its puzzles.
    is_plan_chosen: bool,
    /// Whether `readings` are of an earlier text or layout.
    is_unread: bool,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            text: String::new(),
            readings: Ok(Vec::new()),
            title: String::new(),
            plan: plan::usual(Family::Tower),
            phase: Phase::Idle,
            layout: None,
            is_plan_chosen: false,
            is_unread: false,
        }
    }
}

impl Draft {
    /// The students, or none unless the list has just one reading.
    pub fn students(&self) -> &[Student] {
        if let Ok([list]) = self.readings.as_deref() { &list.students } else { &[] }
    }

    /// Whether the set may be asked for. The making waits for a list that is still being read.
    pub fn can_make(&self) -> bool {
        self.is_unread || !self.students().is_empty()
    }

    /// The same towers with one more block, for when the games have run out.
    pub fn taller_plan(&self) -> Option<Plan> {
        let Plan::Towers { mut recipe, impossible_quarters } = self.plan else { return None };
        recipe.blocks += 1;
        let is_offered = Recipe::sizes(recipe.solid).contains(&recipe.blocks);
        is_offered.then_some(Plan::Towers { recipe, impossible_quarters })
    }

    /// Offers puzzles of the family that is on show, until the teacher has chosen.
    pub(crate) fn suggest(&mut self, family: Family) {
        if !self.is_plan_chosen {
            self.plan = plan::usual(family);
        }
    }

    pub(super) fn apply(&mut self, change: Change) {
        self.phase = Phase::Idle;
        match change {
            Change::Text(text) => {
                (self.is_unread, self.text, self.layout) = (!text.trim().is_empty(), text, None);
                if !self.is_unread {
                    self.readings = Ok(Vec::new());
                }
            }
            Change::Layout(layout) => (self.layout, self.is_unread) = (Some(layout), true),
            Change::Title(title) => self.title = title,
            Change::Plan(plan) => (self.plan, self.is_plan_chosen) = (plan, true),
            Change::Cancel => {}
        }
    }

    pub(super) fn make(&mut self, id: u32) {
        self.is_plan_chosen = true;
        self.phase = if self.can_make() { Phase::Making { id, made: 0 } } else { Phase::Idle };
    }

    pub(super) fn wanted(&self) -> Option<Request> {
        if self.is_unread {
            return Some(Request::ReadList {
                text: self.text.clone(),
                layout: self.layout.clone(),
            });
        }
        let Phase::Making { id, .. } = self.phase else { return None };
        Some(Request::Make { plan: self.plan, set: id, count: self.students().len() })
    }

    pub(super) fn receive_readings(&mut self, readings: Result<Vec<ClassList>, ClassListError>) {
        (self.readings, self.is_unread) = (readings, false);
        if !self.can_make() {
            self.phase = Phase::Idle;
        }
    }

    /// Gives the set once it is whole.
    pub(super) fn receive_puzzles(
        &mut self,
        puzzles: Result<Vec<String>, Refusal>,
        status: Status,
    ) -> Option<Set> {
        let Phase::Making { id, .. } = self.phase else { return None };
        self.phase = match puzzles {
            Ok(puzzles) if puzzles.len() == self.students().len() => {
                self.phase = Phase::Idle;
                return self.set(id, &puzzles);
            }
            Ok(puzzles) if status == Status::Working => Phase::Making { id, made: puzzles.len() },
            Ok(puzzles) => Phase::RanOut { found: puzzles.len() },
            Err(refusal) => Phase::Refused(refusal),
        };
        None
    }

    fn set(&self, id: u32, puzzles: &[String]) -> Option<Set> {
        let mut tasks = Vec::new();
        for (student, fragment) in self.students().iter().zip(puzzles) {
            let link = plan::assigned(self.plan, Link::open(fragment).ok()?, id, tasks.len() + 1);
            tasks.push((student.clone(), link));
        }
        let title = Some(one_line(&self.title)).filter(|title| !title.is_empty());
        Some(Set {
            id,
            title: title.unwrap_or_else(|| text!(homework_untitled_set, id).to_string()),
            tasks,
        })
    }
}
