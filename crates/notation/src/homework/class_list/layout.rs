//! Works out where a class list has its names and addresses.

use serde::{Deserialize, Serialize};

use super::headings::name_columns;
use super::rows::{is_email, is_name};
use crate::homework::table::{OTHER_COLUMNS, has_word, mostly};
use crate::text::Row;

/// What heads the addresses of someone other than the student.
const OTHER_PEOPLE: &str = "parent parents guardian carer mother father teacher tutor eltern";
const MOST_LAYOUTS: usize = 4;

/// Where the names are in a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// Whether the first row holds headings.
    pub header: bool,
    /// The columns that make up a name, in the order in which they are joined.
    pub names: Vec<usize>,
    /// The column of addresses for a mail merge.
    pub email: Option<usize>,
    /// Whether a row is several students, one a cell. The columns then count for nothing.
    pub several_a_row: bool,
}

/// The filled cells of a column.
fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// The columns that hold e-mail addresses.
pub fn email_columns(rows: &[Row], width: usize) -> Vec<usize> {
    (0..width).filter(|&column| cells(rows, column).any(is_email)).collect()
}

/// The layouts that fit some rows, the likeliest first. There is at least one.
pub fn fitting(rows: &[Row], width: usize) -> Vec<Layout> {
    let (first, headed) = (&rows[0], name_columns(&rows[0]));
    // Headings in any language show as words over a column of numbers or addresses.
    let heads = |at| is_name(first.cell(at)) && mostly(cells(&rows[1..], at), |it| !is_name(it));
    let header = !headed.is_empty() || width > 1 && (0..width).any(heads);
    if !header && rows.len() == 1 && cells_of(first).count() > 2 && cells_of(first).all(is_name) {
        return vec![Layout { several_a_row: true, ..Layout::default() }];
    }
    let body = &rows[usize::from(header)..];
    let heading = |at: usize| if header { first.cell(at) } else { "" };
    let is_half = |at: usize| !mostly(cells(body, at), |it| it.contains(' '));

    let named: Vec<usize> = (0..width).filter(|&at| holds_names(body, at)).collect();
    let names = match named[..] {
        _ if !headed.is_empty() => headed.clone(),
        [one, next, ..] if next == one + 1 && is_half(one) => vec![one, next],
        [one, ..] => vec![one],
        [] => (0..width).find(|&at| cells(body, at).next().is_some()).into_iter().collect(),
    };
    let mut emails = email_columns(body, width);
    emails.retain(|&at| {
        2 * cells(body, at).filter(|it| is_email(it)).count() >= cells(body, at).count()
    });
    if emails.iter().any(|&at| !has_word(heading(at), OTHER_PEOPLE)) {
        emails.retain(|&at| !has_word(heading(at), OTHER_PEOPLE));
    }
    let likeliest = Layout { header, names, email: emails.first().copied(), several_a_row: false };
    let mut layouts = vec![likeliest.clone()];

    // Another column of names, which no heading explains, may be the students' or part of theirs.
    let unexplained =
        |at: &&usize| !likeliest.names.contains(at) && !has_word(heading(**at), OTHER_COLUMNS);
    for &at in named.iter().filter(unexplained) {
        let names = match likeliest.names[..] {
            [one] if one.abs_diff(at) == 1 && is_half(one) && is_half(at) => {
                vec![one.min(at), one.max(at)]
            }
            _ if !headed.is_empty() => continue,
            [one, two] if at == two + 1 && is_half(at) => vec![one, two, at],
            _ => vec![at],
        };
        layouts.push(Layout { names, ..likeliest.clone() });
    }
    let all_names = rows.iter().flat_map(cells_of).all(is_name);
    let is_pair =
        |cell: &str| cell.contains(',') && cell.split(',').all(|it| it.trim().contains(' '));
    if !header && all_names && (layouts.len() > 1 || mostly(cells(rows, 0), is_pair)) {
        layouts.insert(1, Layout { several_a_row: true, ..Layout::default() });
    }
    // Such as "Class 9B" over names.
    let is_title =
        !is_name(first.cell(0)) && !first.cell(0).contains('@') || first.cell(0).ends_with(':');
    if !header && width == 1 && is_title && rows.len() > 2 && cells(&rows[1..], 0).all(is_name) {
        layouts.insert(0, Layout { header: true, ..likeliest.clone() });
    }
    layouts
        .extend(emails.iter().skip(1).map(|&at| Layout { email: Some(at), ..likeliest.clone() }));
    layouts.truncate(MOST_LAYOUTS);
    layouts
}

/// The filled cells of a row.
pub fn cells_of(row: &Row) -> impl Iterator<Item = &str> {
    row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn holds_names(rows: &[Row], column: usize) -> bool {
    // A column of classes or of genders has words too, but the same few over and over.
    let like_first = rows.iter().filter(|row| row.cell(column) == rows[0].cell(column)).count();
    mostly(cells(rows, column), |cell| is_name(cell) && cell.len() > 1)
        && (like_first < 3 || 3 * like_first < rows.len())
}
