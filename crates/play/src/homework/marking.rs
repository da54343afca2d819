//! Marks the links that students hand in. Every link that is found shows in some row.

use tantalizer_notation::homework::Set;
use tantalizer_notation::link::{self, Found, Link, LinkError};
use tantalizer_notation::text::MAX_BYTES;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::Work;

use crate::tower::{MARKED, marks};

const MOST_LINKS: usize = 5000;

/// A student, or a link that belongs to none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The student's number, from 1.
    pub number: Option<usize>,
    /// Their name.
    pub name: String,
    /// Which stages of [`MARKED`] are valid, if work on their own puzzle was handed in.
    pub marks: Option<[bool; MARKED.len()]>,
    /// A sentence for each thing that the teacher should look at.
    pub flags: Vec<String>,
}

impl Row {
    /// How many stages are valid.
    pub fn total(&self) -> Option<usize> {
        self.marks.map(total)
    }
}

fn total(marks: [bool; MARKED.len()]) -> usize {
    marks.into_iter().filter(|&valid| valid).count()
}

/// A row for each student in order, and then one for each stray link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    /// The rows.
    pub rows: Vec<Row>,
    /// How many links were found.
    pub links: usize,
}

/// Work on a student's own puzzle.
#[derive(Clone)]
struct Attempt {
    line: usize,
    marks: [bool; MARKED.len()],
}

impl Marking {
    /// Marks every link in a text, or says why that is too much.
    pub fn new(set: &Set, pasted: &str) -> Result<Self, String> {
        if pasted.len() > 4 * MAX_BYTES {
            return Err("This is larger than 4 MB. Paste less of each mail.".into());
        }
        let found = link::find(pasted);
        if found.len() > MOST_LINKS {
            return Err("There are more than 5,000 links here. Paste one class at a time.".into());
        }
        let row = |(number, name): (usize, &String)| Row {
            number: Some(number),
            name: name.clone(),
            ..Row::default()
        };
        let rows = (1..).zip(set.tasks.iter().map(|(student, _)| &student.name)).map(row).collect();
        let mut marking = Self { rows, links: found.len() };
        let mut attempts = vec![Vec::new(); set.tasks.len()];
        for found in found {
            if let Some((index, attempt)) = marking.file(set, found) {
                attempts[index].push(attempt);
            }
        }
        marking.rows.iter_mut().zip(attempts).for_each(|(row, attempts)| row.settle(&attempts));
        Ok(marking)
    }

    /// Gives the attempt that a link holds, with its student's index, and flags whatever is amiss.
    fn file(&mut self, set: &Set, Found { line, link }: Found) -> Option<(usize, Attempt)> {
        let (link, mended) = match link {
            Err(LinkError::Changed { mended, .. }) => (Link::open(&mended), true),
            link => (link, false),
        };
        let owned = link.map_err(|error| format!("a damaged link. {error}"));
        let owned = owned.and_then(|link| {
            let Link::Tower(it) = link else {
                return Err("an answer to another puzzle, which is not a tower.".into());
            };
            Ok((owner(set, &it)?, it))
        });
        let (index, link) = match owned {
            Ok(owned) => owned,
            Err(cause) => {
                self.rows
                    .push(Row { flags: vec![format!("Line {line}: {cause}")], ..Row::default() });
                return None;
            }
        };
        let mut flag = |what: &str| self.rows[index].flags.push(format!("Line {line}: {what}."));
        if mended {
            flag("one character of the link was damaged, and has been mended");
        }
        if link.puzzle.tower != set.tasks[index].1.tower {
            flag("an answer to another puzzle, not marked");
            return None;
        }
        if link.assignment.is_none() {
            flag("their puzzle, in a link that has lost its student number");
        }
        // A reply often quotes the link that the teacher sent.
        if link.work == Work::default() {
            flag("a link with no work in it");
            return None;
        }
        Some((index, Attempt { line, marks: marks(&link.puzzle.tower, &link.work) }))
    }

    /// How it stands, in a line.
    pub fn summary(&self) -> String {
        let count = |test: fn(&Row) -> bool| self.rows.iter().filter(|row| test(row)).count();
        format!(
            "Marked: {} of {}. Links found: {}. Links that are no student’s: {}.",
            count(|row| row.marks.is_some()),
            count(|row| row.number.is_some()),
            self.links,
            count(|row| row.number.is_none())
        )
    }
}

/// The index of the student whose link this is, or what else it is.
fn owner(set: &Set, link: &TowerLink) -> Result<usize, String> {
    let Some(assignment) = link.assignment else {
        let index = set.tasks.iter().position(|(_, puzzle)| puzzle.tower == link.puzzle.tower);
        return index.ok_or_else(|| format!("“{}”, which is not homework.", link.puzzle.name()));
    };
    match assignment.student {
        number if assignment.set != set.id => {
            Err(format!("student {number} of another set, set {}.", assignment.set))
        }
        number if (1..=set.tasks.len()).contains(&number) => Ok(number - 1),
        number => Err(format!("student {number}, whom this set does not have.")),
    }
}

impl Row {
    /// Pasted mails come in no sure order, so the best attempt counts, not the last.
    fn settle(&mut self, attempts: &[Attempt]) {
        self.marks = attempts.iter().map(|it| it.marks).max_by_key(|&marks| total(marks));
        let scored = |it: &Attempt| format!("line {} earns {}", it.line, total(it.marks));
        match attempts {
            [] => self.flags.insert(0, "Missing.".into()),
            [_] => {}
            several => {
                let each = several.iter().map(scored).collect::<Vec<_>>().join(", ");
                self.flags.insert(0, format!("Duplicate: {each}. The best counts."));
            }
        }
    }
}
