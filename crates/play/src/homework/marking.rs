//! Marks the links that students hand in. Every different link that holds work shows in some row.

use std::collections::BTreeSet;

use tantalizer_notation::homework::hand_in::HandIns;
use tantalizer_notation::homework::{Set, Student};
use tantalizer_notation::link::{self, Found, Link, LinkError};
use tantalizer_words::link::name;
use tantalizer_words::reading::at_line;
use tantalizer_words::{Text, text};

use super::rubric::{Assessment, Rubric};

/// A student, or a link that belongs to none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The student's number, from 1.
    pub number: Option<usize>,
    /// Who they are.
    pub student: Student,
    /// Whether their puzzle has no solution, so that its proof is marked.
    pub is_impossible: bool,
    /// What their best work on their own puzzle earns, if any was handed in.
    pub assessment: Option<Assessment>,
    /// The fragment of the link that holds that work.
    pub work: Option<String>,
    /// A sentence for each thing that the teacher should look at.
    pub flags: Text,
}

impl Row {
    /// How many marks it earns.
    pub fn total(&self) -> Option<usize> {
        self.assessment.as_ref().map(Assessment::total)
    }

    /// Whether a column is earned.
    pub fn mark(&self, column: usize) -> Option<bool> {
        self.assessment.as_ref()?.marks.get(column).copied()
    }

    /// How long a column's cube took.
    pub fn seconds(&self, column: usize) -> Option<usize> {
        *self.assessment.as_ref()?.seconds.get(column)?
    }
}

/// What a paste comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    /// How it was marked.
    pub rubric: Rubric,
    /// A row for each student, in order.
    pub students: Vec<Row>,
    /// One for each link that is no student's.
    pub strays: Vec<Row>,
    /// How many different links were found.
    pub links: usize,
}

/// A link that is some student's.
#[derive(Clone)]
struct Entry {
    line: usize,
    link: Link,
    was_mended: bool,
}

impl Marking {
    /// Marks every link. One that was pasted twice counts once.
    pub fn new(set: &Set, hand_ins: &HandIns) -> Self {
        let mut seen = BTreeSet::new();
        let is_new = |found: &&Found| seen.insert(found.fragment.clone());
        let found: Vec<Found> = hand_ins.links.iter().filter(is_new).cloned().collect();
        let (mut entries, mut strays) = (vec![Vec::new(); set.tasks.len()], Vec::new());
        for (&Found { line, .. }, link) in found.iter().zip(link::open_all(&found)) {
            let (link, was_mended) = match link {
                Err(LinkError::Changed { mended, .. }) if seen.contains(&mended) => continue,
                Err(LinkError::Changed { mended, .. }) => (Link::open(&mended), true),
                link => (link, false),
            };
            match owned(set, link) {
                Ok((student, link)) => entries[student].push(Entry { line, link, was_mended }),
                Err(cause) => strays.push(at_line(line, cause)),
            }
        }
        let rubric = Rubric::of(set);
        let students: Vec<Row> = entries
            .iter()
            .enumerate()
            .map(|(at, entries)| row(set, &rubric, at, entries))
            .collect();
        // Most mails have other links and attachments, which matter only while some work is missing.
        if students.iter().any(|row| row.assessment.is_none()) {
            strays.extend(hand_ins.hidden.iter().map(Text::from));
        }
        let strays = strays.into_iter().map(|flags| Row { flags, ..Row::default() }).collect();
        Self { rubric, students, strays, links: found.len() }
    }

    /// How it stands, in a line.
    pub fn summary(&self) -> Text {
        let marked = self.students.iter().filter(|row| row.assessment.is_some()).count();
        text!(
            homework_summary,
            marked,
            students = self.students.len(),
            links = self.links,
            strays = self.strays.len()
        )
    }
}

/// The link with the index of its student, or what else it is.
fn owned(set: &Set, link: Result<Link, LinkError>) -> Result<(usize, Link), Text> {
    let link = link.map_err(|error| text!(homework_damaged, cause = &error))?;
    let student = match link.task().assignment() {
        None => {
            let mut owners = (0..set.tasks.len()).filter(|&at| set.link(at).has_pieces_of(&link));
            match (owners.next(), owners.next()) {
                (Some(index), None) => index,
                _ => return Err(text!(homework_not_homework, title = name(&link))),
            }
        }
        Some(it) if it.set != set.id => {
            return Err(text!(homework_other_set, student = it.student, set = it.set));
        }
        Some(it) if (1..=set.tasks.len()).contains(&it.student) => it.student - 1,
        Some(it) => return Err(text!(homework_no_such_student, student = it.student)),
    };
    Ok((student, link))
}

fn row(set: &Set, rubric: &Rubric, index: usize, entries: &[Entry]) -> Row {
    let (student, sent) = &set.tasks[index];
    let is_impossible = rubric.is_impossible(sent);
    let (mut attempts, mut flags, mut first_blank) = (Vec::new(), Vec::new(), None);
    for entry @ Entry { line, link, was_mended } in entries {
        let mut flag = |cause| flags.push(at_line(*line, cause));
        if !link.has_pieces_of(sent) {
            flag(text!(homework_other_puzzle));
        } else if rubric.is_attempt(link) {
            if *was_mended {
                flag(text!(homework_mended));
            }
            if link.task().assignment().is_none() {
                flag(text!(homework_lost_number));
            }
            attempts.push((entry, rubric.assess(link, is_impossible)));
        } else {
            first_blank.get_or_insert(*line);
        }
    }
    // A reply often quotes the link that the teacher sent, which is no fault beside real work.
    let verdict = match attempts[..] {
        [] => Text::sentences(
            [text!(homework_missing)]
                .into_iter()
                .chain(first_blank.map(|it| at_line(it, text!(homework_no_work)))),
        ),
        [_] => Text::default(),
        _ => {
            let each = attempts
                .iter()
                .map(|(entry, it)| text!(homework_attempt, line = entry.line, total = it.total()));
            text!(homework_duplicate, attempts = Text::commas(each))
        }
    };
    // Pasted mails come in no sure order, so the best attempt counts, not the last.
    let (best, assessment) = attempts.into_iter().max_by_key(|it| it.1.total()).unzip();
    let remarks = assessment.as_ref().map(|it| it.remarks.clone()).unwrap_or_default();
    Row {
        number: Some(index + 1),
        student: student.clone(),
        is_impossible,
        assessment,
        work: best.map(|it| it.link.fragment()),
        flags: Text::sentences([verdict, remarks].into_iter().chain(flags)),
    }
}
