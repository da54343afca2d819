//! Wraps bytes as a fragment: `1`, then base 32 of their length, themselves and a CRC-32.

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::LinkError;
use super::bits::{Reader, Writer};

pub(super) const VERSION: char = '1';
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz234567";
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const CRC_BYTES: usize = 4;
/// The characters at the start of a fragment that are sure to hold its length.
const HEAD: usize = 9;

/// The most characters in a fragment. The largest puzzle with the longest names needs fewer.
pub const MAX_LENGTH: usize = 1_300_000;
/// Finding one wrong character takes time that grows with the square of the length.
const LONGEST_TO_MEND: usize = 240;

pub(crate) fn seal(payload: &[u8]) -> String {
    let mut bytes = header(payload.len());
    bytes.extend(payload);
    bytes.extend(CRC.checksum(&bytes).to_be_bytes());
    format!("{VERSION}{}", base32::encode(ALPHABET, &bytes))
}

fn header(length: usize) -> Vec<u8> {
    let mut header = Writer::default();
    header.number(length);
    header.bytes
}

pub(crate) fn open(fragment: &str) -> Result<Vec<u8>, LinkError> {
    if fragment.len() > MAX_LENGTH {
        return Err(LinkError::TooLong);
    }
    // A link at the end of a sentence often takes the full stop or the bracket with it.
    let fragment = fragment.trim_end_matches(|it: char| !it.is_alphanumeric());
    let fragment = fragment.to_ascii_lowercase();
    // Mail and chat programs add such things as `%20` and `?utm_source=x`.
    let fragment = match stated_length(&fragment).and_then(|it| fragment.split_at_checked(it)) {
        Some((own, added)) if !added.starts_with(char::is_alphanumeric) => own,
        _ => &fragment,
    };
    unseal(fragment).ok_or_else(|| diagnose(fragment))
}

/// Whether a fragment may hold this after its version.
pub(super) fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | '2'..='7')
}

/// The stated length of the payload, and the bytes from there on.
fn decode(fragment: &str) -> Option<(usize, Vec<u8>)> {
    let mut bytes = base32::decode(ALPHABET, fragment.strip_prefix(VERSION)?)?;
    let length = Reader::new(&bytes).number(MAX_LENGTH).ok()?;
    bytes.drain(..header(length).len());
    Some((length, bytes))
}

pub(super) fn unseal(fragment: &str) -> Option<Vec<u8>> {
    let (length, mut bytes) = decode(fragment)?;
    bytes.truncate(length);
    (seal(&bytes) == fragment).then_some(bytes)
}

fn diagnose(fragment: &str) -> LinkError {
    if let Some((at, mended)) = mend(fragment) {
        return LinkError::Changed { position: at + 1, mended };
    }
    match fragment.chars().next() {
        Some(VERSION) => {}
        Some('2'..='9') => return LinkError::Newer,
        _ => return LinkError::NotOurs,
    }
    if let Some((at, found)) = fragment.chars().enumerate().skip(1).find(|it| !is_letter(it.1)) {
        return LinkError::Character { position: at + 1, found };
    }
    misfit(fragment)
}

/// How many characters a fragment should have, going by its first few.
pub(super) fn stated_length(fragment: &str) -> Option<usize> {
    let (length, _) = decode(fragment.get(..HEAD).unwrap_or(fragment))?;
    Some(1 + ((header(length).len() + length + CRC_BYTES) * 8).div_ceil(5))
}

/// What can be said of a damaged fragment without trying to mend it.
pub(super) fn misfit(fragment: &str) -> LinkError {
    match (fragment.len(), stated_length(fragment)) {
        (found, Some(expected)) if found != expected => LinkError::Length { found, expected },
        (found, None) => LinkError::Stub { found },
        _ => LinkError::Checksum,
    }
}

/// The one character, and the fragment with it put right, if that is all the damage.
fn mend(fragment: &str) -> Option<(usize, String)> {
    if fragment.len() > LONGEST_TO_MEND {
        return None;
    }
    fragment.char_indices().enumerate().find_map(|(at, (start, old))| {
        let (before, after) = (&fragment[..start], &fragment[start + old.len_utf8()..]);
        let candidates =
            LETTERS.chars().chain([VERSION]).map(|new| format!("{before}{new}{after}"));
        candidates.into_iter().find(|it| unseal(it).is_some()).map(|mended| (at, mended))
    })
}
