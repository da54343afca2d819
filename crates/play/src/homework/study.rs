//! From a class's hand-ins to the Happy Cubes' study.

use tantalizer_notation::Family;
use tantalizer_notation::link::Mode;
use tantalizer_words::count::clock;
use tantalizer_words::text;

use super::marking::{Marking, Row};
use super::open_set::OpenSet;
use crate::happy::study::{Change, Page, TimesChange};
use crate::happy::{self, Part};
use crate::{Arrival, Intent, TextFile};

/// The study needs this many cubes to rank.
const FEWEST_CUBES: usize = 2;

/// The times, as a table that the study reads, if there are enough of them.
pub fn times_table(Marking { rubric, students, .. }: &Marking) -> Option<String> {
    let has_time = |&column: &usize| students.iter().any(|row| row.seconds(column).is_some());
    let columns: Vec<usize> = (0..rubric.columns.len()).filter(has_time).collect();
    if !rubric.is_study() || columns.len() < FEWEST_CUBES {
        return None;
    }
    let line = |first: String, rest: Vec<String>| format!("{first}\t{}\n", rest.join("\t"));
    let times = |row: &Row| {
        let time = |&at: &usize| row.seconds(at).map_or("-".into(), |it| clock(it).to_string());
        // A number is enough to find them by, and no name can be mistaken for a heading or a sum.
        let label = text!(homework_study_student, number = row.number.unwrap_or_default());
        line(label.to_string(), columns.iter().map(time).collect())
    };
    let titles = columns.iter().map(|&at| rubric.columns[at].keyword.clone()).collect();
    let rows = students.iter().filter(|row| row.total() > Some(0)).map(times);
    Some([line("Student".into(), titles)].into_iter().chain(rows).collect())
}

/// What takes a teacher to the study, and offers it a set's times as a file would be offered.
pub(crate) fn filling_study(open: &OpenSet) -> Vec<Intent> {
    let Some(text) = open.final_marking().and_then(times_table) else { return Vec::new() };
    let mut study = Family::Happy.first_puzzle();
    (study.view_mut().mode, study.view_mut().page) = (Mode::Learn, [Part::Study as usize, 0]);
    let file = TimesChange::File(Ok(TextFile { name: open.set.title.clone(), text }));
    let changes = [Change::OfClass(true), Change::Page(Page::Times), Change::Times(file)];
    let changes = changes.map(|it| Intent::Happy(happy::Intent::Study(it)));
    [Intent::Follow(Box::new(study), Arrival::Resume)].into_iter().chain(changes).collect()
}
