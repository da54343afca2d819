//! Marks the links that students hand in. Every different link that holds work shows in some row.

use std::collections::BTreeSet;

use tantalizer_notation::Family;
use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::hand_in::HandIns;
use tantalizer_notation::link::{self, Found, Link, LinkError};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::Work;
use tantalizer_words::reading::at_line;
use tantalizer_words::{Text, ready, text};

use crate::tower::marks;

/// How many stages earn a mark: the graph, the components, their directions and the tower.
pub const STAGES: usize = 4;

/// What the stages are called.
pub fn stage_names() -> [Text; STAGES] {
    [
        text!(homework_stage_graph),
        text!(homework_stage_components),
        text!(homework_stage_directions),
        text!(homework_stage_tower),
    ]
}

/// How a student's work stands, as they hand it in.
pub fn standing(earned: [bool; STAGES]) -> Text {
    let missing: Vec<Text> =
        stage_names().into_iter().zip(earned).filter(|it| !it.1).map(|it| it.0).collect();
    if missing.is_empty() {
        text!(homework_all_done)
    } else {
        text!(homework_not_done, stages = Text::commas(missing))
    }
}

/// A student, or a link that belongs to none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The student's number, from 1.
    pub number: Option<usize>,
    /// Their name.
    pub name: String,
    /// Which stages are valid, if work on their own puzzle was handed in.
    pub marks: Option<[bool; STAGES]>,
    /// A sentence for each thing that the teacher should look at.
    pub flags: Text,
}

impl Row {
    /// How many stages are valid.
    pub fn total(&self) -> Option<usize> {
        self.marks.map(total)
    }
}

fn total(marks: [bool; STAGES]) -> usize {
    marks.into_iter().filter(|&valid| valid).count()
}

/// What a paste comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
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
    link: TowerLink,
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
        let students: Vec<Row> =
            entries.iter().enumerate().map(|(at, entries)| row(set, at, entries)).collect();
        // Most mails have other links and attachments, which matter only while some work is missing.
        if students.iter().any(|row| row.marks.is_none()) {
            strays.extend(hand_ins.hidden.iter().map(Text::from));
        }
        let strays = strays.into_iter().map(|flags| Row { flags, ..Row::default() }).collect();
        Self { students, strays, links: found.len() }
    }

    /// How it stands, in a line.
    pub fn summary(&self) -> Text {
        let marked = self.students.iter().filter(|row| row.marks.is_some()).count();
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
fn owned(set: &Set, link: Result<Link, LinkError>) -> Result<(usize, TowerLink), Text> {
    let Link::Tower(link) = link.map_err(|error| text!(homework_damaged, cause = &error))? else {
        return Err(text!(homework_not_a_tower));
    };
    let student = match link.assignment {
        None => {
            let index = set.tasks.iter().position(|(_, puzzle)| puzzle.tower == link.puzzle.tower);
            index.ok_or_else(|| {
                text!(homework_not_homework, title = ready::name(Family::Tower, &link.puzzle.title))
            })?
        }
        Some(it) if it.set != set.id => {
            return Err(text!(homework_other_set, student = it.student, set = it.set));
        }
        Some(it) if (1..=set.tasks.len()).contains(&it.student) => it.student - 1,
        Some(it) => return Err(text!(homework_no_such_student, student = it.student)),
    };
    Ok((student, link))
}

fn row(set: &Set, index: usize, entries: &[Entry]) -> Row {
    let (student, puzzle) = &set.tasks[index];
    let (mut attempts, mut flags, mut first_blank) = (Vec::new(), Vec::new(), None);
    for Entry { line, link, was_mended } in entries {
        let mut flag = |cause| flags.push(at_line(*line, cause));
        if link.puzzle.tower != puzzle.tower {
            flag(text!(homework_other_puzzle));
        } else if link.work == Work::default() {
            first_blank.get_or_insert(*line);
        } else {
            if *was_mended {
                flag(text!(homework_mended));
            }
            if link.assignment.is_none() {
                flag(text!(homework_lost_number));
            }
            attempts.push((*line, marks(&puzzle.tower, &link.work)));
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
                .map(|&(line, marks)| text!(homework_attempt, line, total = total(marks)));
            text!(homework_duplicate, attempts = Text::commas(each))
        }
    };
    Row {
        number: Some(index + 1),
        name: student.name.clone(),
        // Pasted mails come in no sure order, so the best attempt counts, not the last.
        marks: attempts.iter().map(|it| it.1).max_by_key(|&marks| total(marks)),
        flags: Text::sentences([verdict].into_iter().chain(flags)),
    }
}
