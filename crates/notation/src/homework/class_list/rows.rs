//! From a class list's text to its rows.

use super::headings::name_columns;
use crate::homework::table::{self, TableError, filled, has_only, has_word, mostly};
use crate::one_line;
use crate::text::{self, Row};

/// How far down a header may be, under a title.
const MOST_TITLE_ROWS: usize = 8;
/// The lines of a mail's header that are copied along with its recipients.
const OTHER_FIELDS: &str = "from reply subject date sent von betreff datum gesendet de objet envoyé \
    asunto fecha enviado assunto data da oggetto inviato";

pub fn read(text: &str) -> Result<Vec<Row>, TableError> {
    let text = table::clean(&text::normalize(text).map_err(TableError::Text)?, |_| false)?;
    if let Some(rows) = recipients(&text) {
        return Ok(rows);
    }
    // Outlook copies a To line without its addresses.
    let text = text.strip_prefix("To:").unwrap_or(&text);
    if let Some(rows) = table::delimited(text, |rows, delimiter| is_table(rows, delimiter, text))? {
        return Ok(rows);
    }
    let (mut rows, lines) =
        (text::rows(text, b'\t').map_err(TableError::Text)?, text.lines().collect::<Vec<_>>());
    // In `"Bo" Sample`, the marks are part of the name.
    for row in rows.iter_mut().filter(|row| row.cells.len() == 1) {
        let line = lines.get(row.line - 1).map_or("", |line| line.trim());
        if line.matches('"').count() == 2 && !line.ends_with('"') {
            row.cells[0] = one_line(line);
        }
    }
    Ok(rows)
}

/// How many rows come before the header or, if there is none, before the table.
pub fn count_titles(rows: &[Row]) -> usize {
    let top = || rows.iter().take(MOST_TITLE_ROWS);
    let wide = mostly(rows, |row| filled(row) > 2);
    let in_table = |row: &Row| !wide || filled(row) > 1;
    let header = top().position(|row| in_table(row) && !name_columns(row).is_empty());
    header.or_else(|| top().position(in_table)).unwrap_or(0)
}

pub fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|it: char| it == '@' || it.is_ascii_digit())
}

pub fn is_email(cell: &str) -> bool {
    let parts = cell.split_once('@');
    parts.is_some_and(|(user, host)| !user.is_empty() && host.contains('.') && !cell.contains(' '))
}

/// The name and the address in such as `Ada Example <ada@example.org>`.
pub fn split_address(cell: &str) -> Option<(&str, &str)> {
    let (name, address) = cell.rsplit_once([' ', '<', '('])?;
    let address = address.trim_matches(['[', ']', '>', ')']).trim_start_matches("mailto:");
    // Outlook repeats it, as in `Ada <ada@example.org<mailto:ada@example.org>>`.
    let name = name.strip_suffix(address).map_or(name, |it| it.trim_end_matches('<'));
    let name = name.trim_matches([' ', ',', '"', '\'']);
    is_email(address).then_some((if name.is_empty() { address } else { name }, address))
}

fn is_table(rows: &[Row], delimiter: char, text: &str) -> bool {
    let body = &rows[count_titles(rows)..];
    let Some(first) = body.first() else { return false };
    // "Example, Ada" is one name, unless headings or other columns say otherwise.
    let has_surnames_first = || {
        text.matches(',').count() == text.matches(", ").count()
            && mostly(body, |row| row.cells.len() == 2 && row.cells.iter().all(|it| is_name(it)))
            && name_columns(first).is_empty()
    };
    let has_headings = first.cells.len() > 1
        && !name_columns(first).is_empty()
        && body.get(1).is_some_and(|row| row.cells.len() > 1);
    (has_headings || mostly(body, |row| row.cells.len() > 1))
        && (delimiter != ',' || first.cells.len() > 1 && !has_surnames_first())
}

/// A row for each recipient, if the text is a mail's To line or has `Name <address>` on most lines.
fn recipients(text: &str) -> Option<Vec<Row>> {
    let is_separator = |it: char| matches!(it, ',' | ';' | '\n');
    let has_address = |entry: &str| entry.trim().rsplit([' ', '<']).next().is_some_and(is_email);
    let is_other_field = |line: &str| {
        line.split_once(':')
            .is_some_and(|it| has_word(it.0, OTHER_FIELDS) && has_only(it.0, &[OTHER_FIELDS, "to"]))
    };
    let first = text.trim().lines().find(|line| !is_other_field(line))?;
    let is_bracketed = first.contains('<') && !first.contains('\t') && first.contains('@');
    let is_one_line =
        first == text.trim() || first.starts_with("To:") || first.ends_with(is_separator);
    if !(is_bracketed || is_one_line && first.split_terminator(is_separator).all(has_address)) {
        return None;
    }
    // With several on a line, the end of a line is only where it was wrapped.
    let is_wrapped = text.lines().any(|line| line.matches('@').count() > 1);
    let are_bare = text.split_whitespace().all(is_email);
    let has_semicolons = text.contains(';');
    let (mut rows, mut entry, mut in_quotes, mut after_address) =
        (Vec::new(), String::new(), false, false);
    let lines = (1..).zip(text.split_inclusive('\n').chain([";"]));
    let lines = lines.filter(|it| !is_other_field(it.1));
    for (line, character) in lines.flat_map(|(line, text)| text.chars().map(move |it| (line, it))) {
        in_quotes ^= character == '"';
        after_address |= character == '@';
        let ends = character == ';'
            || character == '\n' && !is_wrapped
            || after_address
                && (is_separator(character)
                    || character == ' ' && (are_bare || entry.ends_with('>')));
        if ends && !in_quotes {
            let cell = one_line(&std::mem::take(&mut entry));
            // Such as `To:` and `Cc:`.
            let label = cell.split_once(':').filter(|it| it.0.chars().all(char::is_alphabetic));
            let cell = label.map_or(&*cell, |it| it.1.trim());
            // Between commas, a recipient without an address runs into the next.
            let is_several = is_wrapped
                && !has_semicolons
                && !cell.contains('"')
                && cell
                    .split(',')
                    .all(|it| it.split('<').next().is_some_and(|name| name.trim().contains(' ')));
            let cells = cell.split(|it| is_several && it == ',').filter(|it| !it.is_empty());
            rows.extend(cells.map(|cell| Row { line, cells: vec![cell.trim().into()] }));
            after_address = false;
        } else {
            entry.push(character);
        }
    }
    (!in_quotes && mostly(&rows, |row| has_address(row.cell(0)))).then_some(rows)
}
