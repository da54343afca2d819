//! The `colours:` line, in and out: `E=ebony #2a2a30, C="clubs, black", R`.

use std::fmt::Write;

use super::document::Line;
use super::palette::{check_name, meaning};
use super::{ReadError, quoted};
use crate::colour::{self, MAX_SYMBOL, Rgb, Sketch, hue_of_word, is_symbol};
use crate::one_line;

const SEPARATORS: [char; 2] = [',', ';'];

/// The colours that a line lists. One that is only named has an empty symbol.
pub fn read(line: Line) -> Result<Vec<Sketch>, ReadError> {
    let sketches: Result<_, String> = entries(line.text).into_iter().map(entry).collect();
    sketches.map_err(|cause| ReadError::at(line.number, cause))
}

fn entries(text: &str) -> Vec<&str> {
    let mut entries: Vec<&str> = if text.contains([',', ';', '=', '#']) {
        let mut in_quotes = false;
        let parts = |it: char| {
            in_quotes ^= it == '"';
            !in_quotes && SEPARATORS.contains(&it)
        };
        text.split(parts).map(str::trim).collect()
    } else if !text.contains(' ') && meaning(text).name.is_some() && hue_of_word(text).is_none() {
        text.split("").collect()
    } else {
        text.split_whitespace().collect()
    };
    entries.retain(|entry| !entry.is_empty());
    entries
}

fn entry(text: &str) -> Result<Sketch, String> {
    let (text, hue) = match text.rfind('#').filter(|&at| at > 0 && !text[at..].contains('"')) {
        Some(at) => (text[..at].trim_end(), Some(hue(&text[at..])?)),
        None => (text, None),
    };
    let Some((symbol, name)) = text.split_once('=') else {
        let word = unquote(text);
        if word.is_empty() {
            return Err("a colour in this list is empty. Name it, or remove it.".into());
        }
        check_name(&word)?;
        return Ok(Sketch { hue, ..meaning(&word) });
    };
    let symbol = symbol.trim().to_uppercase();
    if !is_symbol(&symbol) {
        return Err(format!(
            "{} cannot stand for a colour. Before the “=”, write 1 to {MAX_SYMBOL} letters or \
             digits, and put commas between colours.",
            quoted(&symbol)
        ));
    }
    if name.contains('=') && !name.contains('"') {
        return Err(format!("{} has more than one “=”. Put commas between colours.", quoted(text)));
    }
    let name = unquote(name.trim());
    check_name(&name)?;
    Ok(Sketch { symbol, name: Some(name).filter(|name| !name.is_empty()), hue })
}

fn hue(text: &str) -> Result<Rgb, String> {
    Rgb::parse(text).ok_or_else(|| {
        format!("{} is not a hue. Write # and six hexadecimal digits, like #d23a26.", quoted(text))
    })
}

fn unquote(text: &str) -> String {
    match text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(inner) => one_line(&inner.replace("\"\"", "\"")),
        None => one_line(text),
    }
}

/// What follows `colours:`.
pub fn write(colours: &[colour::Colour]) -> String {
    let mut line = String::new();
    for (sketch, colour) in colour::sketch(colours).iter().zip(colours) {
        if !line.is_empty() {
            line.push_str(", ");
        }
        line.push_str(&colour.symbol);
        // Left bare, a symbol such as RED would be read as a word.
        if sketch.name.is_some() || meaning(&colour.symbol).name.is_some() {
            line.push('=');
            if colour.name.contains([',', ';', '"', '#', '=']) {
                line.extend(["\"", &colour.name.replace('"', "\"\""), "\""]);
            } else {
                line.push_str(&colour.name);
            }
        }
        if let Some(hue) = sketch.hue {
            _ = write!(line, " {hue}");
        }
    }
    line
}
