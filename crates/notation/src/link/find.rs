//! Finds links among other text, such as pasted mails.

use super::{Link, LinkError, envelope};

/// The characters at the start of a fragment that are sure to hold its length.
const HEAD: usize = 9;
/// Outside an address, a shorter word after a `#` is more likely a hashtag than a damaged link.
const SHORTEST: usize = 20;
/// Trying to mend a link takes some milliseconds, so only this many are tried.
const MOST_TO_MEND: usize = 10;

/// A link, or what is left of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What it opens.
    pub link: Result<Link, LinkError>,
}

/// Every link in a text, in order. Links that were wrapped over several lines are joined again.
pub fn find(text: &str) -> Vec<Found> {
    // Mail scanners put a link inside one of their own, with its `#` escaped.
    let text = text.replace("%23", "#");
    let mut parts = text.split('#');
    let mut before = parts.next().unwrap_or_default();
    let (mut found, mut line, mut damaged) = (Vec::new(), 1, 0);
    for after in parts {
        line += before.matches('\n').count();
        if let Some(fragment) = fragment_between(before, after) {
            let whole = envelope::unseal(&fragment).is_some();
            damaged += usize::from(!whole);
            let link = match whole || damaged <= MOST_TO_MEND {
                true => Link::open(&fragment),
                false => Err(envelope::misfit(&fragment)),
            };
            found.push(Found { line, link });
        }
        before = after;
    }
    found
}

/// What mail programs put in when they wrap or quote a line.
fn is_break(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '=' | '-' | '\u{ad}' | '\u{200b}')
}

/// The fragment after a `#`, if that looks like one of ours.
fn fragment_between(before: &str, after: &str) -> Option<String> {
    let end = after.find(|it: char| !it.is_ascii_alphanumeric() && !is_break(it));
    let after = after[..end.unwrap_or(after.len())].to_ascii_lowercase();
    let pieces = || after.split(is_break).filter(|piece| !piece.is_empty());
    let (first, joined) = (pieces().next()?, pieces().collect::<String>());

    let stated = envelope::stated_length(&joined[..joined.len().min(HEAD)]);
    if let Some(fragment) = stated.and_then(|length| joined.get(..length)) {
        // The checksum vouches for a whole link. A damaged one must end where a piece does.
        let mut ends = pieces().scan(0, |end, piece| {
            *end += piece.len();
            Some(*end)
        });
        let fits = first.len() >= SHORTEST && ends.any(|end| end == fragment.len());
        if fits || envelope::unseal(fragment).is_some() {
            return Some(fragment.into());
        }
    }
    let in_address = before.rsplit(char::is_whitespace).next().is_some_and(|it| it.contains('/'));
    let long = first.len() >= SHORTEST && first.contains(|it: char| it.is_ascii_digit());
    (long || in_address && first.starts_with(envelope::VERSION)).then(|| first.into())
}
