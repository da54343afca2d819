//! A class's homework, and the file that keeps it.

use std::fmt::Write;

use super::MAX_STUDENTS;
use crate::link::{Assignment, Link, Mode, View};
use crate::one_line;
use crate::text::ReadError;
use crate::text::document::lines;
use crate::tower::Puzzle;
use crate::tower::link::TowerLink;

const HEADING: &str = "tantalizer homework ";
const VERSION: &str = "1";

/// Someone on a class list. Each field is one line.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let mut lines = lines(text.trim_start_matches('\u{feff}'));
        let mut after = |start: &str| Some(lines.next()?.strip_prefix(start)?.trim());
        match after(HEADING) {
            Some(VERSION) => {}
            Some(_) => return Err(ReadError::at(1, "a newer Tantalizer saved this set.")),
            None => return Err(ReadError::new("This is not the file of a homework set.")),
        }
        let title = after("title:").ok_or_else(|| ReadError::at(2, "the title is missing."))?;
        let count = after("students:").and_then(|count| count.parse().ok());
        let count = count.filter(|count| (1..=MAX_STUDENTS).contains(count));
        let count =
            count.ok_or_else(|| ReadError::at(3, "the number of students is not valid."))?;

        let mut set = Self { id: 0, title: one_line(title), tasks: Vec::new() };
        for (line, number) in lines.zip(4..).filter(|(line, _)| !line.trim().is_empty()) {
            set.read_task(line).map_err(|cause| ReadError::at(number, cause))?;
        }
        match set.tasks.len() {
            found if found == count => Ok(set),
            found => {
                Err(ReadError::at(3, format!("it promises {count} students, but has {found}.")))
            }
        }
    }

    fn read_task(&mut self, line: &str) -> Result<(), String> {
        let mut cells = line.split('\t').map(one_line);
        let mut cell = || cells.next().unwrap_or_default();
        let Link::Tower(link) = Link::open(&cell()).map_err(|error| error.to_string())? else {
            return Err("its link is not to a tower.".into());
        };
        if self.tasks.is_empty() {
            self.id = link.assignment.map_or(0, |first| first.set);
        }
        let student = self.tasks.len() + 1;
        if link.assignment != Some(Assignment { set: self.id, student }) {
            return Err(format!("this is not the link of student {student} of this set."));
        }
        self.tasks.push((Student { name: cell(), email: cell() }, link.puzzle));
        Ok(())
    }
}
