//! Works out which columns of a class list hold the names.

use super::csv::Row;

const GIVEN: &str = "first firstname given forename vorname prénom prenom nombre voornaam";
const FAMILY: &str = "last lastname surname family nachname apellido apellidos cognome achternaam";
const WHOLE: &str = "name names fullname student students pupil pupils learner nom nome naam élève";
/// Words that may stand beside those in a heading.
const FILLERS: &str = "full preferred legal s de famille";

/// The part of a name that a heading stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Given,
    Family,
    Whole,
}

/// Every word must be known, or "Student ID" and "Parent name" would pass.
fn part_headed(heading: &str) -> Option<Part> {
    let heading = heading.to_lowercase();
    let words = || heading.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let within = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let known = |word: &str| [GIVEN, FAMILY, WHOLE, FILLERS].iter().any(|it| within(it, word));
    let has = |list: &str| words().any(|word| within(list, word));
    match (has(GIVEN), has(FAMILY), has(WHOLE)) {
        (false, false, false) => None,
        _ if !words().all(known) => None,
        (true, false, _) => Some(Part::Given),
        (false, true, _) => Some(Part::Family),
        _ => Some(Part::Whole),
    }
}

/// The columns that a row heads as names, given name first. Empty if it is no header.
pub fn headed_as_names(row: &Row) -> Vec<usize> {
    let column = |part: Part| row.cells.iter().position(|cell| part_headed(cell) == Some(part));
    match (column(Part::Given), column(Part::Family), column(Part::Whole)) {
        // Beside "Vorname" or "Prénom", a bare "Name" or "Nom" is the family's.
        (Some(given), Some(family), _)
        | (Some(given), None, Some(family))
        | (None, Some(family), Some(given)) => vec![given, family],
        (given, family, whole) => given.or(family).or(whole).into_iter().collect(),
    }
}

pub fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|it: char| it == '@' || it.is_ascii_digit())
}

pub fn is_email(cell: &str) -> bool {
    let parts = cell.split_once('@');
    parts.is_some_and(|(user, host)| !user.is_empty() && host.contains('.') && !cell.contains(' '))
}

/// Whether more than half of a column's cells pass a test. Empty cells do not count.
pub fn mostly(rows: &[Row], column: usize, test: fn(&str) -> bool) -> bool {
    let cells = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    2 * cells().filter(|cell| test(cell)).count() > cells().count()
}

/// The first column that looks like names, and the next as well if each holds half a name.
pub fn looking_like_names(rows: &[Row], width: usize) -> Vec<usize> {
    // A column of classes or of genders has words too, but the same few over and over.
    let varied = |column: usize| {
        let like_first = rows.iter().filter(|row| row.cell(column) == rows[0].cell(column)).count();
        like_first < 3 || 3 * like_first < rows.len()
    };
    let names = |column: usize| {
        mostly(rows, column, |cell| is_name(cell) && cell.len() > 1) && varied(column)
    };
    let filled = |&column: &usize| mostly(rows, column, |_| true);
    match (0..width).find(|&column| names(column)) {
        Some(first) if names(first + 1) && !mostly(rows, first, |cell| cell.contains(' ')) => {
            vec![first, first + 1]
        }
        first => first.or((0..width).find(filled)).into_iter().collect(),
    }
}
