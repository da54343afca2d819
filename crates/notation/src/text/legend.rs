//! The `colours:` line, in and out: `E=ebony #2a2a30, C="clubs, black", R`.

use std::fmt::Write;

use super::document::Line;
use super::{Refusal, SharedCause, excerpt};
use crate::colour::{self, MAX_NAME, MAX_SYMBOL, Rgb, Sketch, hue_of_word, is_symbol};
use crate::one_line;

const SEPARATORS: [char; 2] = [',', ';'];

/// The colours that a line lists. One that is only named has an empty symbol.
pub fn read(line: Line, most: usize) -> Result<Vec<Sketch>, Refusal<SharedCause>> {
    let entries = entries(line.text);
    if entries.len() > most {
        return Err(Refusal::new(SharedCause::TooManyColours { most }));
    }
    entries
        .into_iter()
        .map(|it| entry(it).map_err(|cause| Refusal::at(line.number, cause)))
        .collect()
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

fn entry(text: &str) -> Result<Sketch, SharedCause> {
    let (text, hue) = match text.rfind('#').filter(|&at| at > 0 && !text[at..].contains('"')) {
        Some(at) => (text[..at].trim_end(), Some(hue(&text[at..])?)),
        None => (text, None),
    };
    let Some((symbol, name)) = text.split_once('=') else {
        let word = unquote(text);
        if word.is_empty() {
            return Err(SharedCause::EmptyColour);
        }
        check_name(&word)?;
        return Ok(Sketch { hue, ..meaning(&word) });
    };
    let symbol = symbol.trim().to_uppercase();
    if !is_symbol(&symbol) {
        return Err(SharedCause::NotASymbol { word: excerpt(&symbol), longest: MAX_SYMBOL });
    }
    if name.contains('=') && !name.contains('"') {
        return Err(SharedCause::SeveralEquals { word: excerpt(text) });
    }
    let name = unquote(name.trim());
    check_name(&name)?;
    Ok(Sketch { symbol, name: Some(name).filter(|name| !name.is_empty()), hue })
}

fn hue(text: &str) -> Result<Rgb, SharedCause> {
    Rgb::parse(text).ok_or_else(|| SharedCause::NotAHue { word: excerpt(text) })
}

fn unquote(text: &str) -> String {
    match text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(inner) => one_line(&inner.replace("\"\"", "\"")),
        None => one_line(text),
    }
}

/// What a face says when nothing explains it: a symbol, or a name that still needs a symbol.
pub fn meaning(text: &str) -> Sketch {
    let symbol = text.to_uppercase();
    let length = text.chars().count();
    let is_word = length >= 3 && text.chars().all(char::is_alphabetic);
    if is_word || !is_symbol(&symbol) {
        // Lower case can be longer, and a name must stay within its limit.
        let name = Some(text.to_lowercase()).filter(|name| name.chars().count() == length);
        return Sketch {
            symbol: String::new(),
            name: name.or_else(|| Some(text.into())),
            hue: Rgb::parse(text),
        };
    }
    // An emoji or a Chinese character is both a symbol and a colour word.
    let name = (!text.is_ascii() && hue_of_word(text).is_some()).then(|| text.into());
    Sketch { symbol, name, hue: None }
}

pub fn check_name(name: &str) -> Result<(), SharedCause> {
    match name.chars().count() > MAX_NAME {
        true => Err(SharedCause::LongName { word: excerpt(name) }),
        false => Ok(()),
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
