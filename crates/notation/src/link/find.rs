//! Finds links among other text, such as pasted mails.
//!
//! A checksum vouches for a whole fragment, whatever comes before it. A damaged one is known by its
//! looks, or by the `#` before it.

use serde::{Deserialize, Serialize};

use super::{Link, LinkError, envelope};

/// A `#`, and what mail scanners and HTML make of one. `%2523` has been escaped twice.
const HASHES: [&str; 8] = ["#", "%23", "%2523", "-23", "-2523", "*", "*23", "&#35;"];
/// After a `#` outside an address, a shorter word is more likely a hashtag than a damaged link.
const SHORTEST: usize = 20;
/// Trying to mend a link takes some milliseconds, so only this many are tried.
const MOST_TO_MEND: usize = 10;

/// A link, or what is left of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Its fragment, on one line and in lower case.
    pub fragment: String,
}

/// Every link in a text, in order. Links that were wrapped over several lines are joined again.
pub fn find(text: &str) -> Vec<Found> {
    // Web mail lets a long link break with this tag.
    let text = text.replace("<wbr/>", "").replace("<wbr>", "");
    let (mut found, mut line, mut in_address, mut taken) = (Vec::new(), 1, false, 0);
    for (at, character) in text.char_indices() {
        line += usize::from(character == '\n');
        in_address = character == '/'
            || in_address && !character.is_whitespace() && !"<>\"".contains(character);
        let may_start = at >= taken && character.is_ascii_alphanumeric();
        if let Some(fragment) = may_start.then(|| fragment_at(&text, at, in_address)).flatten() {
            taken = at + fragment.len();
            found.push(Found { line, fragment: fragment.to_ascii_lowercase() });
        }
    }
    found
}

/// What each link opens.
pub fn open_all(found: &[Found]) -> impl Iterator<Item = Result<Link, LinkError>> {
    found.iter().scan(0, |damaged, Found { fragment, .. }| {
        let is_whole = envelope::unseal(fragment).is_some();
        *damaged += usize::from(!is_whole);
        Some(match is_whole || *damaged <= MOST_TO_MEND {
            true => Link::open(fragment),
            false => Err(envelope::misfit(fragment)),
        })
    })
}

/// What mail programs put in when they wrap or quote a line.
fn is_break(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '=' | '-' | '\u{ad}' | '\u{200b}')
}

fn fragment_at(text: &str, at: usize, in_address: bool) -> Option<String> {
    let (before, rest) = text.split_at(at);
    let has_version = rest.starts_with(envelope::VERSION);
    let joined = if has_version { joined(rest) } else { String::new() };
    let stated = (joined.len() >= SHORTEST)
        .then(|| joined.get(..envelope::stated_length(&joined)?))
        .flatten();
    if let Some(whole) = stated.filter(|it| envelope::unseal(it).is_some()) {
        return Some(whole.into());
    }

    let word = || rest.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or_default();
    let starts_word = || !before.ends_with(|it: char| it.is_ascii_alphanumeric());
    let is_ours = if before.ends_with('#') {
        has_version && in_address && joined.starts_with(word())
            || word().len() >= SHORTEST && word().contains(|it: char| it.is_ascii_digit())
    } else if has_version && HASHES.iter().any(|hash| before.ends_with(hash)) {
        joined.len() >= SHORTEST && word().len() >= SHORTEST
    } else {
        // Other programs' codes mix their cases, or have digits that ours lack.
        has_version && starts_word() && word().len() >= SHORTEST && joined.starts_with(word())
    };
    // A wrapped link that is damaged must end where one of its pieces does.
    let ends_at = |length: usize| {
        let mut from_last = rest.char_indices().filter(|it| !is_break(it.1)).skip(length - 1);
        from_last
            .next()
            .is_some_and(|(last, _)| !rest[last + 1..].starts_with(char::is_alphanumeric))
    };
    let wrapped = || stated.filter(|it| word().len() >= SHORTEST && ends_at(it.len()));
    is_ours.then(|| wrapped().unwrap_or_else(word).into())
}

/// The fragment that a text starts with, and any words that follow it, without their breaks.
/// It stops at the next `1`, so no part of a text is joined twice.
fn joined(text: &str) -> String {
    let characters = text.chars().skip(1).filter(|&it| !is_break(it));
    let letters =
        characters.map(|it| it.to_ascii_lowercase()).take_while(|&it| envelope::is_letter(it));
    [envelope::VERSION].into_iter().chain(letters).collect()
}
