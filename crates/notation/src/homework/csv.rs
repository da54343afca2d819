//! Writes CSV files that a spreadsheet opens safely.

/// A cell of words. An apostrophe goes before any that would be taken for a formula, a number or a date.
pub fn text(text: &str) -> String {
    // An address may well start with a digit, and must reach a mail merge unchanged.
    let numeric = text.starts_with(|it: char| it.is_ascii_digit()) && !text.contains('@');
    let active = numeric || text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    [if active { "'" } else { "" }, text].concat()
}

/// A cell with a number, or an empty one.
pub fn number(number: Option<usize>) -> String {
    number.map(|it| it.to_string()).unwrap_or_default()
}

/// A file. Its byte-order mark tells spreadsheets that it is UTF-8.
pub fn write(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut file = Vec::from("\u{feff}");
    let mut format = csv::WriterBuilder::new();
    let mut writer = format.terminator(csv::Terminator::CRLF).flexible(true).from_writer(&mut file);
    // Writing to memory cannot fail.
    let _ = writer.write_record(headings);
    let _ = rows.into_iter().try_for_each(|row| writer.write_record(row));
    drop(writer);
    String::from_utf8_lossy(&file).into()
}
