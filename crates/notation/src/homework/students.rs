//! Tells the students' rows from the others, in a class list and in a table of times.
//!
//! A row is no student's if its label says so. It is in doubt if its label might say so, if it
//! has another form than all the students', or if its numbers are made from the others'.

use super::vocabulary::{COUNTED, GRADEBOOK, SUMMARY_OR_NAME, YARDSTICKS};
use crate::text::label::{JOINING, Label, QUALIFIERS, SUMMARIES};
use crate::text::{is_number, mostly};

/// These alone are names, or stand for them.
const NAMES: &str = "mark student pupil alumno estudiante élève étudiant aluno estudante elev";
/// How far from the bottom a row's numbers are compared with the rest.
const LAST_ROWS: usize = 6;

/// What most students' rows have.
struct Trait {
    test: fn(&Entry) -> bool,
    /// The fewest rows that show it to be usual in a list.
    fewest: usize,
    /// Whether a row without it is odd below the others too, and not just above them.
    below: bool,
}

const TRAITS: [Trait; 6] = [
    Trait { test: |it| !is_number(it.label), fewest: 2, below: false },
    Trait { test: |it| !it.is_unlike, fewest: 2, below: true },
    Trait { test: |it| !is_remark(it.label), fewest: 2, below: true },
    Trait { test: |it| it.label.contains(' '), fewest: 3, below: false },
    Trait { test: |it| !ends_in_lower_case(it), fewest: 3, below: false },
    Trait { test: |it| !ends_in_lower_case(it) || !it.has_numbers(), fewest: 3, below: true },
];

/// Such as `Boys:`, `Year 9` and `Q1`. A number alone may be a student's id.
fn is_remark(label: &str) -> bool {
    let is_code = |word: &str| word.chars().take(2).any(char::is_numeric);
    label.contains(':') || label.split(' ').any(is_code) && !is_number(label)
}

fn ends_in_lower_case(entry: &Entry) -> bool {
    entry.label.rsplit(' ').next().is_some_and(|it| it.starts_with(char::is_lowercase))
}

/// A row that may be a student's.
pub struct Entry<'a> {
    pub label: &'a str,
    /// Its number in each column.
    pub numbers: Vec<Option<f64>>,
    /// Whether its cells are unlike a student's.
    pub is_unlike: bool,
}

impl Entry<'_> {
    fn has_numbers(&self) -> bool {
        self.numbers.iter().any(Option::is_some)
    }
}

/// Whether a label is surely no student's. A gradebook always has a header.
pub fn is_aside(label: &str, has_header: bool) -> bool {
    let (all, words) = (Label::of(label), Label::of(label).unnumbered());
    let is_count = label.contains(char::is_numeric)
        && all.has(&[COUNTED])
        && (words.0.is_empty() || words.is(&[COUNTED, SUMMARIES, QUALIFIERS, JOINING]));
    let is_gradebooks = has_header && all.is(&[GRADEBOOK]) && !all.is(&[SUMMARY_OR_NAME]);
    is_count || label.starts_with(char::is_alphabetic) && (all.is_summary() || is_gradebooks)
}

/// Whether each row is a student's. `settle` says so of the row at an index, if that is in doubt.
pub fn find(
    entries: &[Entry],
    has_header: bool,
    mut settle: impl FnMut(usize) -> bool,
) -> Vec<bool> {
    let mut found: Vec<bool> = entries.iter().map(|it| !is_aside(it.label, has_header)).collect();
    let odd = odd_labels(entries, &found);
    let is_name_too = |at: usize| {
        entries[at].has_numbers() && Label::of(entries[at].label).is(&[SUMMARY_OR_NAME])
    };
    // A summary that comes again ends only a group of students.
    let ends_class = |summary: &Entry| {
        summary.has_numbers()
            && (Label::of(summary.label).is(&[SUMMARY_OR_NAME])
                || !Label::of(summary.label).is(&[GRADEBOOK]))
            && entries.iter().filter(|it| it.label == summary.label).count() == 1
    };
    for at in 0..entries.len() {
        let is_last = at + LAST_ROWS >= entries.len();
        let follows_summary = || at > 0 && !found[at - 1] && ends_class(&entries[at - 1]);
        let sums_up_above = || {
            let above = (0..at).filter(|&it| found[it]).map(|it| &entries[it]);
            sums_up(&entries[at], &above.collect::<Vec<_>>(), is_name_too(at))
        };
        let is_doubtful = || {
            odd[at]
                || is_last && (sums_up_above() || follows_summary() && found[..at].contains(&true))
        };
        found[at] =
            found[at] && !(is_name_too(at) && follows_summary()) && (!is_doubtful() || settle(at));
    }
    found
}

/// Which of the `candidates` have a label that is unlike the names.
fn odd_labels(entries: &[Entry], candidates: &[bool]) -> Vec<bool> {
    let is_plain_words = |it: &Entry| {
        let words = Label::of(it.label).unnumbered();
        it.label.starts_with(char::is_alphanumeric)
            && words.means(&[YARDSTICKS, GRADEBOOK, QUALIFIERS, SUMMARIES, SUMMARY_OR_NAME], &[])
            && !words.is(&[SUMMARY_OR_NAME, NAMES])
    };
    let mut odd: Vec<bool> = entries.iter().map(is_plain_words).collect();
    if mostly(&odd, |it| *it) {
        odd.fill(false);
    }
    let places: Vec<usize> = (0..entries.len())
        .filter(|&at| {
            candidates[at] && !odd[at] && !Label::of(entries[at].label).unnumbered().is(&[NAMES])
        })
        .collect();
    for Trait { test, fewest, below } in TRAITS {
        // Those that lack it must all stand before or after those that have it.
        let runs = places.chunk_by(|&a, &b| test(&entries[a]) == test(&entries[b]));
        let (usual, other): (Vec<_>, Vec<_>) = runs.partition(|run| test(&entries[run[0]]));
        if let [run] = usual[..]
            && run.len() >= fewest
            && 2 * run.len() > places.len()
        {
            other
                .concat()
                .into_iter()
                .filter(|&at| below || at < run[0])
                .for_each(|at| odd[at] = true);
        }
    }
    odd
}

/// Whether a row's numbers are all the sum, mean, deviation, count, median or one extreme of the others'.
fn sums_up(entry: &Entry, others: &[&Entry], is_name_too: bool) -> bool {
    // Small whole numbers are often alike by chance, and so are two students' marks.
    let is_small = |number: f64| number < 20.0;
    let is_telling =
        is_name_too || entry.numbers.iter().flatten().any(|&it| !is_small(it) || it.fract() > 0.0);
    let may_rank = is_name_too || others.iter().all(|it| it.numbers != entry.numbers);
    let fits = |(at, own): (usize, &Option<f64>)| {
        let own = (*own)?;
        let mut all: Vec<f64> = others.iter().filter_map(|it| *it.numbers.get(at)?).collect();
        tiny_sort::stable::sort_by(&mut all, f64::total_cmp);
        let (least, most, count) = (*all.first()?, *all.last()?, all.len());
        let median = f64::midpoint(all[(count - 1) / 2], all[count / 2]);
        let (sum, count) = (all.iter().sum::<f64>(), count as f64);
        let squares: f64 = all.iter().map(|it| (it - sum / count).powi(2)).sum();
        let [sample, whole] = [count - 1.0, count].map(|it| (squares / it).sqrt());
        let is_near = |value: f64| (value - own).abs() < if is_small(own) { 0.051 } else { 0.51 };
        let made = [sum, sum / count, sample, whole].map(|it| is_telling && is_near(it));
        let ranked = [least, median, most].map(|it| is_telling && may_rank && is_near(it));
        (least < most).then(|| [&made[..], &ranked, &[is_near(count)]].concat())
    };
    let columns: Vec<Vec<bool>> = entry.numbers.iter().enumerate().filter_map(fits).collect();
    let fewest = if is_name_too { 1 } else { 2 };
    others.len() > fewest
        && columns.len() >= fewest
        && (0..columns[0].len()).any(|at| columns.iter().all(|it| it[at]))
}
