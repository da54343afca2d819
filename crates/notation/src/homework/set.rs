//! A class's homework, and the file that keeps it.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tantalizer::Solid;
use tantalizer::tower::Recipe;

use super::MAX_STUDENTS;
use crate::link::{Assignment, Link, LinkError, Scheme};
use crate::{Family, one_line};

const HEADING: &str = "tantalizer homework ";
/// The first has towers alone, of the first scheme, and no ids.
const VERSIONS: [&str; 2] = ["1", "2"];

/// Someone on a class list. Each field is one line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// Their name.
    pub name: String,
    /// Their address for a mail merge. It may be empty.
    pub email: String,
    /// What a gradebook knows them by. It may be empty.
    pub id: String,
}

/// One puzzle for each student of a class.
#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    /// Tells its links from those of other sets. It is below [`Assignment::SETS`].
    pub id: u32,
    /// What the teacher calls it: one line.
    pub title: String,
    /// At least one student, each with the link that they are sent. Their numbers count from 1, in
    /// this order. The links are of one family and one scheme.
    pub tasks: Vec<(Student, Link)>,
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
    pub fn link(&self, index: usize) -> &Link {
        &self.tasks[index].1
    }

    /// The family of its puzzles.
    pub fn family(&self) -> Family {
        self.link(0).family()
    }

    /// How it is marked.
    pub fn scheme(&self) -> Scheme {
        self.link(0).task().scheme().unwrap_or_default()
    }

    /// Whether a text is meant to be a set's file, of any version.
    pub fn is_file(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').starts_with(HEADING)
    }

    /// Its file. Each puzzle is stored whole, as the fragment of its link.
    pub fn write(&self) -> String {
        let (title, count) = (&self.title, self.tasks.len());
        // A set is stored again each time it is opened, and the first release must still read its own.
        let has_ids = self.tasks.iter().any(|(student, _)| !student.id.is_empty());
        let is_first = self.scheme() == Scheme::PickedGraph && !has_ids;
        let version = VERSIONS[usize::from(!is_first)];
        let mut text = format!("{HEADING}{version}\ntitle: {title}\nstudents: {count}\n");
        for (Student { name, email, id }, link) in &self.tasks {
            let gap = if is_first { "" } else { "\t" };
            let _ = writeln!(text, "{}\t{name}\t{email}{gap}{id}", link.fragment());
        }
        text
    }

    /// Reads a set's file, all of it or none.
    pub fn read(text: &str) -> Result<Self, SetError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines = text.split(['\n', '\r']);
        let mut after = |start: &str| Some(lines.next()?.strip_prefix(start)?.trim());
        if !VERSIONS.contains(&after(HEADING).ok_or(SetError::NotASet)?) {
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
        let link = Link::open(&cell()).map_err(|error| SetError::Link { line, error })?;
        let first = self.tasks.first().map_or(&link, |(_, first)| first);
        let expected = first.task().assignment().map(|it| Assignment { student, ..it });
        let is_theirs = |it: &Assignment| Some(*it) == expected && can_mark(it.scheme, &link);
        let assignment =
            link.task().assignment().filter(is_theirs).filter(|_| link.family() == first.family());
        self.id = assignment.ok_or(SetError::WrongLink { line, student })?.set;
        self.tasks.push((Student { name: cell(), email: cell(), id: cell() }, link));
        Ok(())
    }
}

/// Marking a proof takes a search, which must be a short one.
fn can_mark(scheme: Scheme, link: &Link) -> bool {
    let Link::Tower(link) = link else { return scheme == Scheme::Finished };
    let tower = &link.puzzle.tower;
    match scheme {
        Scheme::PickedGraph | Scheme::DrawnGraph => true,
        Scheme::SolveOrProve => {
            tower.solid() == Solid::Cube && Recipe::sizes(Solid::Cube).contains(&tower.height())
        }
        Scheme::Finished => false,
    }
}
