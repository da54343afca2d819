//! Finds what students handed in, in pasted text and in saved mails.

use std::collections::BTreeSet;

use mailparse::{MailHeaderMap, parse_mail};
use serde::{Deserialize, Serialize};

use crate::link::{self, Found};
use crate::text::is_one_of;

/// The most bytes in a paste or a saved mail: 4 MB.
pub const MAX_BYTES: usize = 4 << 20;
/// The most links in one.
pub const MAX_LINKS: usize = 5000;
/// How often a mail may have been forwarded as an attachment.
const MOST_NESTED_MAILS: usize = 4;

/// Services that shorten a link to any words that a person chooses.
const SHORTENERS: &[&str] =
    &["bit.ly", "tinyurl.com", "is.gd", "cutt.ly", "rb.gy", "t.ly", "shorturl.at", "rebrand.ly"];
const ENCODED: &str = "content-transfer-encoding: base64";

/// What a paste holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIns {
    /// Its links, whole or damaged.
    pub links: Vec<Found>,
    /// Its lines that may hide more.
    pub hidden: Vec<Hidden>,
}

/// A line that may hide a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hidden {
    /// From 1.
    pub line: usize,
    /// What hides it.
    pub cover: Cover,
}

/// What can hide a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    /// A mail scanner or a shortener has put an address of its own in its place.
    Address,
    /// A mail's source was pasted, with its text still encoded.
    Encoding,
}

/// Why a paste or a file is not marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandInError {
    /// It has more than [`MAX_BYTES`].
    TooLarge,
    /// It has more than [`MAX_LINKS`].
    TooManyLinks,
    /// A file has none.
    NoLink,
}

/// Looks through a paste.
pub fn read<'a>(pasted: &'a str) -> Result<HandIns, HandInError> {
    if pasted.len() > MAX_BYTES {
        return Err(HandInError::TooLarge);
    }
    let (links, mut seen) = (within_limit(link::find(pasted))?, BTreeSet::new());
    let hiding = |(text, line): (&'a str, usize)| {
        // A wrapped address may have its fragment on a later line.
        let next = links.get(links.partition_point(|it| it.line < line));
        let is_open = |address: &str| {
            let is_wrapped = address.len() > 60 && text.trim_end().ends_with(address);
            next.is_some_and(|it| it.line == line || is_wrapped && it.line <= line + 2)
        };
        let mut words = text.split(|it: char| it.is_whitespace() || "<>\"()".contains(it));
        // A signature's address comes with every mail, and is worth one look at most.
        let cover = match words.any(|it| is_coded_address(it) && !is_open(it) && seen.insert(it)) {
            true => Some(Cover::Address),
            false => text.to_ascii_lowercase().contains(ENCODED).then_some(Cover::Encoding),
        };
        cover.map(|cover| Hidden { line, cover })
    };
    let hidden = pasted.lines().zip(1..).filter_map(hiding).take(MAX_LINKS).collect();
    Ok(HandIns { links, hidden })
}

/// Whether a word is an address that has a code for its path, and so does not show where it leads.
fn is_coded_address(word: &str) -> bool {
    let Some((host, path)) = word.split_once("://").map_or(word, |it| it.1).split_once(['/', '?'])
    else {
        return false;
    };
    let is_code = |part: &str| {
        let mut rest = part.chars().skip(1);
        part.contains(char::is_alphabetic)
            && rest.any(|it| it.is_ascii_digit() || it.is_ascii_uppercase())
    };
    let is_host = host
        .rsplit_once('.')
        .is_some_and(|it| it.1.len() > 1 && it.1.chars().all(char::is_alphabetic));
    is_host
        && (is_one_of(host, SHORTENERS)
            || path.split(|it: char| !it.is_alphanumeric()).any(is_code))
}

/// The fragments in a saved mail, a mailbox or any other file, each once.
pub fn read_file(bytes: &[u8]) -> Result<Vec<String>, HandInError> {
    if bytes.len() > MAX_BYTES {
        return Err(HandInError::TooLarge);
    }
    // Links are ASCII, so this finds them in any encoding, and in the UTF-16 of Outlook's own files.
    let file = String::from_utf8_lossy(bytes).replace('\0', "");
    let mails =
        if file.starts_with("From ") { file.split("\nFrom ").collect() } else { vec![&*file] };
    let texts = mails.into_iter().flat_map(|mail| texts_of(mail, MOST_NESTED_MAILS));
    let found = within_limit(link::find(&texts.collect::<Vec<_>>().join("\n.\n")))?;
    let mut seen = BTreeSet::new();
    let fragments = found.into_iter().map(|it| it.fragment).filter(|it| seen.insert(it.clone()));
    Some(fragments.collect::<Vec<_>>()).filter(|it| !it.is_empty()).ok_or(HandInError::NoLink)
}

fn within_limit(links: Vec<Found>) -> Result<Vec<Found>, HandInError> {
    if links.len() > MAX_LINKS { Err(HandInError::TooManyLinks) } else { Ok(links) }
}

/// The subject and the decoded parts of a mail. Anything else is taken as it is.
fn texts_of(file: &str, depth: usize) -> Vec<String> {
    let mail = parse_mail(file.as_bytes()).ok().filter(|mail| {
        let has = |name: &str| mail.headers.get_first_header(name).is_some();
        depth > 0 && (has("Content-Type") || has("Content-Transfer-Encoding"))
    });
    let Some(mail) = mail else { return vec![file.into()] };
    let mut texts = Vec::from_iter(mail.headers.get_first_value("Subject"));
    for part in mail.parts() {
        let body =
            || part.get_body().unwrap_or_else(|_| String::from_utf8_lossy(part.raw_bytes).into());
        match part.ctype.mimetype.split('/').next() {
            Some("message") => texts.extend(texts_of(&body(), depth - 1)),
            Some("text" | "multipart") => texts.push(body()),
            _ => {}
        }
    }
    texts
}
