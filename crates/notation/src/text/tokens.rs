//! Cuts one line into words and punctuation.

use super::{is_number, is_one_of};

/// What parts the columns of a table.
pub const DELIMITERS: [char; 7] = [',', ';', '\t', '|', '│', '，', '、'];

const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const COLONS: [char; 3] = [':', '=', '：'];
/// Words that, with a number, label a line.
const ITEMS: &[&str] = &["cube", "octahedron", "block", "die", "dice", "piece"];
/// With this many columns, a space may be part of a cell, as in "light blue".
const COLUMNS_FOR_PHRASES: usize = 5;

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Word(String),
    Open,
    Close,
    /// Makes a label of the words before it.
    Colon,
    Delimiter,
}

pub fn tokens(line: &str) -> Vec<Token> {
    let columns = line.split(DELIMITERS).filter(|it| !it.trim().is_empty()).count();
    let (mut tokens, mut rest) = match split_label(line) {
        Some((label, rest)) => (vec![Token::Word(label.into()), Token::Colon], rest),
        None => (Vec::new(), line),
    };
    let mut in_phrase = false;
    while let Some(first) = rest.chars().next().filter(|_| !is_comment(rest)) {
        let after = &rest[first.len_utf8()..];
        if let Some(token) = punctuation(first) {
            tokens.push(token);
            (rest, in_phrase) = (after, false);
        } else if let Some((inner, after)) = split_quoted(first, after) {
            tokens.extend(tidy(inner).map(Token::Word));
            (rest, in_phrase) = (after, false);
        } else if ends_word(first) && !is_minus(line, rest) {
            rest = after;
        } else {
            let end = word_end(rest, first.len_utf8());
            let word;
            (word, rest) = rest.split_at(end);
            // A word that touches a bracket is a program's, like `array(` or `vec![`.
            let Some(word) = tidy(word).filter(|_| !rest.starts_with(OPENING)) else { continue };
            let leads_on = word.chars().nth(1).is_some() && word.starts_with(char::is_alphabetic);
            match tokens.last_mut() {
                Some(Token::Word(phrase)) if in_phrase => phrase.extend([" ", &word]),
                _ => tokens.push(Token::Word(word)),
            }
            in_phrase = columns >= COLUMNS_FOR_PHRASES && (in_phrase || leads_on);
        }
    }
    tokens
}

fn punctuation(character: char) -> Option<Token> {
    match character {
        _ if DELIMITERS.contains(&character) => Some(Token::Delimiter),
        _ if OPENING.contains(&character) => Some(Token::Open),
        _ if CLOSING.contains(&character) => Some(Token::Close),
        _ if COLONS.contains(&character) => Some(Token::Colon),
        _ => None,
    }
}

/// Punctuation, spaces, dashes, bullets, and the strokes of drawn boxes.
pub fn ends_word(character: char) -> bool {
    matches!(character, '-' | '–' | '—' | '/' | '+' | '*' | '`' | '•' | '>' | '─'..='╿')
        || character.is_whitespace()
        || DOUBLE_QUOTES.contains(&character)
        || punctuation(character).is_some()
}

/// Where the word that starts `text` ends, looking from byte `from`. `1.2e+01` is one word.
fn word_end(text: &str, from: usize) -> usize {
    let end = |from: usize| text[from..].find(ends_word).map_or(text.len(), |at| from + at);
    let (word, rest) = text.split_at(end(from));
    let is_mantissa =
        word.starts_with(|it: char| it.is_ascii_digit()) && word.ends_with(['e', 'E']);
    if is_mantissa && rest.starts_with('+') { end(word.len() + 1) } else { word.len() }
}

/// Whether `rest`, the end of `line`, starts with the sign of a number.
fn is_minus(line: &str, rest: &str) -> bool {
    rest.strip_prefix('-').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
        && !line[..line.len() - rest.len()].ends_with(char::is_alphanumeric)
}

fn is_comment(rest: &str) -> bool {
    rest == "#" || rest.starts_with("# ") || rest.starts_with("//")
}

/// The words inside quotation marks, and what follows them. Any mark of the same sort closes.
fn split_quoted(first: char, after: &str) -> Option<(&str, &str)> {
    let sorts: [&[char]; 2] = [&DOUBLE_QUOTES, &SINGLE_QUOTES];
    after.split_once(sorts.into_iter().find(|marks| marks.contains(&first))?)
}

/// Splits off a label that needs no colon, such as `1.`, `1)` or `Cube 1`, or that holds
/// brackets, such as `int cubes[4][6] =`.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let digit = |it: char| it.is_ascii_digit();
    let line = line.trim_start_matches([' ', '-', '*']);
    let number_end = |from: &str| line.len() - from.trim_start_matches(digit).len();
    if line.starts_with(digit) {
        let (number, rest) = line.split_at(number_end(line));
        let rest = rest
            .strip_prefix('.')
            .filter(|it| !it.starts_with(digit))
            .or_else(|| rest.strip_prefix(')').filter(|it| it.contains(char::is_alphanumeric)))?;
        return Some((number, rest));
    }
    let declared = |name: &str| name.starts_with(char::is_alphabetic) && name.ends_with(']');
    if let Some(parts) = line.split_once('=').filter(|(name, _)| declared(name.trim())) {
        return Some(parts);
    }
    let (item, rest) = line.split_once(' ')?;
    let number = rest.trim_start_matches([' ', '#']);
    (is_one_of(item, ITEMS) && number.starts_with(digit)).then(|| line.split_at(number_end(number)))
}

/// A word without invisible characters, full-width forms or a full stop.
fn tidy(word: &str) -> Option<String> {
    let visible = |character: char| match character {
        '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        _ => Some(character),
    };
    let word = crate::one_line(&word.chars().filter_map(visible).collect::<String>());
    let word = whole_number(&word).unwrap_or_else(|| word.trim_end_matches(['.', ' ']).into());
    (!word.is_empty()).then_some(word)
}

/// The digits of a whole number that a program wrote as `12.0` or `1.20e+01`.
fn whole_number(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    // With neither a point nor a sign, `1E2` is a colour's symbol.
    let signed = exponent.starts_with('+').then_some((mantissa, ""));
    let (whole, fraction) = mantissa.split_once('.').or(signed)?;
    let (places, fraction) =
        (usize::from(exponent.parse::<u8>().ok()?), fraction.trim_end_matches('0'));
    let digits = [whole, fraction, &"0".repeat(places.checked_sub(fraction.len())?)].concat();
    (is_number(whole) && is_number(&digits)).then_some(digits)
}
