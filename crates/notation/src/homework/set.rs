//! A class's homework, and the file that keeps it.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::MAX_STUDENTS;
use crate::link::{Assignment, Link, LinkError, Mode, View};
use crate::one_line;
use crate::tower::Puzzle;
use crate::tower::link::TowerLink;

const HEADING: &str = "tantalizer homework ";
const VERSION: &str = "1";

/// Someone on a class list. Each field is one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// Their name.
    pub name: String,
    /// Their address for a mail merge. It may be empty.
    pub email: String,
}

/// One puzzle for each student of a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    /// Tells its links from those of other sets. It is below [`Assignment::SETS`].
    pub id: u32,
    /// What the teacher calls it: one line.
    pub title: String,
    /// The students with their puzzles. Their numbers count from 1, in this order.
    pub tasks: Vec<(Student, Puzzle)>,
}

/// Why a text is not a set's file. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum SetError {
    /// It does not start as one.
    NotASet,
    /// It has a later version.
    Newer,
    /// Its second line is not a title.
    NoTitle,
    /// Its third line is not a number of students that a set can have.
    NoCount,
    /// It has another number of students than it states.
    WrongCount { stated: usize, found: usize },
    /// A student's link does not open.
    Link { line: usize, error: LinkError },
    /// A link is not this student's, in this set.
    WrongLink { line: usize, student: usize },
}

impl Set {
    /// The link of the student at this index. It holds no name.
    pub fn link(&self, index: usize) -> Link {
        let assignment = Some(Assignment { set: self.id, student: index + 1 });
        let puzzle = self.tasks[index].1.clone();
        Link::Tower(TowerLink { view: View::of(Mode::Learn), assignment, ..TowerLink::new(puzzle) })
    }

    /// Whether a text is meant to be a set's file, of any version.
    pub fn is_file(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').starts_with(HEADING)
    }

    /// Its file. Each puzzle is stored whole, as the fragment of its link.
    pub fn write(&self) -> String {
        let (title, count) = (&self.title, self.tasks.len());
        let mut text = format!("{HEADING}{VERSION}\ntitle: {title}\nstudents: {count}\n");
        for (index, (Student { name, email }, _)) in self.tasks.iter().enumerate() {
            let _ = writeln!(text, "{}\t{name}\t{email}", self.link(index).fragment());
        }
        text
    }

    /// Reads a set's file, all of it or none.
    pub fn read(text: &str) -> Result<Self, SetError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines = text.split(['\n', '\r']);
        let mut after = |start: &str| Some(lines.next()?.strip_prefix(start)?.trim());
        if after(HEADING).ok_or(SetError::NotASet)? != VERSION {
            return Err(SetError::Newer);
        }
        let title = after("title:").ok_or(SetError::NoTitle)?;
        let stated = after("students:").and_then(|count| count.parse().ok());
        let stated =
            stated.filter(|it| (1..=MAX_STUDENTS).contains(it)).ok_or(SetError::NoCount)?;

        let mut set = Self { id: 0, title: one_line(title), tasks: Vec::new() };
        for (text, line) in lines.zip(4..).filter(|(text, _)| !text.trim().is_empty()) {
            set.read_task(text, line)?;
        }
        let found = set.tasks.len();
        if found == stated { Ok(set) } else { Err(SetError::WrongCount { stated, found }) }
    }

    fn read_task(&mut self, text: &str, line: usize) -> Result<(), SetError> {
        let mut cells = text.split('\t').map(one_line);
        let mut cell = || cells.next().unwrap_or_default();
        let student = self.tasks.len() + 1;
        let Link::Tower(link) =
            Link::open(&cell()).map_err(|error| SetError::Link { line, error })?
        else {
            return Err(SetError::WrongLink { line, student });
        };
        if student == 1 {
            self.id = link.assignment.map_or(0, |first| first.set);
        }
        if link.assignment != Some(Assignment { set: self.id, student }) {
            return Err(SetError::WrongLink { line, student });
        }
        self.tasks.push((Student { name: cell(), email: cell() }, link.puzzle));
        Ok(())
    }
}
