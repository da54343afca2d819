//! Finds what students handed in, in pasted text and in saved mails.

use std::collections::BTreeSet;

use mailparse::{MailHeaderMap, parse_mail};
use serde::{Deserialize, Serialize};

use crate::link::{self, Found};

/// The most bytes in a paste or a saved mail: 4 MB.
pub const MAX_BYTES: usize = 4 << 20;
/// The most links in one.
pub const MAX_LINKS: usize = 5000;
/// How often a mail may have been forwarded as an attachment.
const MOST_NESTED_MAILS: usize = 4;

/// What hides a link from us, in lower case.
const COVERS: [(&str, Cover); 4] = [
    (".mimecast.com/s/", Cover::Scanner),
    (".mimecastprotect.com/s/", Cover::Scanner),
    (".protection.sophos.com", Cover::Scanner),
    ("content-transfer-encoding: base64", Cover::Encoding),
];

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
    /// A mail scanner has put an address of its own in its place.
    Scanner,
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
pub fn read(pasted: &str) -> Result<HandIns, HandInError> {
    if pasted.len() > MAX_BYTES {
        return Err(HandInError::TooLarge);
    }
    let hiding = |(text, line): (&str, usize)| {
        COVERS.iter().find(|it| text.contains(it.0)).map(|&(_, cover)| Hidden { line, cover })
    };
    let lower = pasted.to_ascii_lowercase();
    let hidden = lower.lines().zip(1..).filter_map(hiding).take(MAX_LINKS).collect();
    Ok(HandIns { links: within_limit(link::find(pasted))?, hidden })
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
