//! From the bytes of a file to its text.

use super::{ReadError, check_size};

/// Windows-1252 from 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// How the files of word processors and spreadsheets begin.
const DOCUMENTS: &[&[u8]] = &[b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];

/// Reads a file as UTF-8 or UTF-16, with or without a byte-order mark, or else as Windows-1252.
///
/// ```
/// assert_eq!(tantalizer_notation::text::decode(b"gr\xfcn").as_deref(), Ok("grün"));
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    check_size(bytes.len())?;
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(ReadError::new(
            "This is a document or a spreadsheet, not plain text. Save it as text or CSV first.",
        ));
    }
    // In UTF-16, every space, digit and Latin letter has a zero for its high byte.
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&it| it == 0).count();
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > zeros(0) + bytes.len() / 8 => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > zeros(1) + bytes.len() / 8 => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            Some(str::from_utf8(rest).map_or_else(|_| windows_1252(rest), String::from))
        }
    };
    // Old programs pad a file with zeros, or end it with Ctrl-Z.
    let text = text.as_deref().map(|text| text.trim_end_matches(['\0', '\x1a']));
    let binary = |it: char| it.is_ascii_control() && !it.is_whitespace();
    text.filter(|text| !text.contains(binary))
        .map(String::from)
        .ok_or_else(|| ReadError::new("This file is not text. Choose a text, CSV or JSON file."))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let character = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    bytes.iter().map(character).collect()
}
