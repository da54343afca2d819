//! What a puzzle was set as, and whose homework it is.

use super::LinkError;
use super::bits::{Reader, Writer};

/// What homework asks for, and so how it is marked. A scheme never changes: new rules get a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    /// The graph method, with the graph built by picking opposite faces, as in the lesson.
    /// Sets of version 1 have it.
    #[default]
    PickedGraph,
    /// The graph method, with a graph that the student draws, rightly or wrongly.
    DrawnGraph,
    /// The same, or else a proof that the cubes cannot be stacked.
    SolveOrProve,
    /// The finished puzzle.
    Finished,
}

impl Scheme {
    /// In the order of their numbers in links.
    pub(super) const STORED: [Self; 4] =
        [Self::PickedGraph, Self::DrawnGraph, Self::SolveOrProve, Self::Finished];

    /// Whether the student draws the graph.
    pub fn draws_graph(self) -> bool {
        matches!(self, Self::DrawnGraph | Self::SolveOrProve)
    }
}

/// Whose homework a puzzle is. It never holds a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// The id of the teacher's set, below [`Assignment::SETS`].
    pub set: u32,
    /// The student's number in that set, from 1.
    pub student: usize,
    /// The same for every student of the set.
    pub scheme: Scheme,
}

impl Assignment {
    /// How many set ids there are.
    pub const SETS: u32 = 1 << 20;

    /// Writes all of it but the scheme.
    pub(crate) fn write_student(writer: &mut Writer, Self { set, student, .. }: Self) {
        writer.below(Self::SETS as usize, set as usize);
        writer.number(student);
    }

    pub(crate) fn read_student(scheme: Scheme, reader: &mut Reader) -> Result<Self, LinkError> {
        let set = reader.below(Self::SETS as usize)? as u32;
        Ok(Self { set, student: reader.number(usize::MAX)?, scheme })
    }
}

/// What a puzzle was set as. Work on a puzzle as one task is kept apart from work on it as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Nothing: every mode is on offer.
    Free,
    /// To be solved with Solve and hints hidden.
    Challenge,
    /// The same, and to be handed in.
    Homework(Assignment),
}

impl Task {
    /// Whose homework it is.
    pub fn assignment(self) -> Option<Assignment> {
        if let Self::Homework(assignment) = self { Some(assignment) } else { None }
    }

    /// How it is marked, if it is homework.
    pub fn scheme(self) -> Option<Scheme> {
        self.assignment().map(|it| it.scheme)
    }
}
