//! Numbers and text, packed bit by bit, highest bit first.

use super::{LinkError, Part};
use crate::one_line;

const CAPITALS_AND_DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

fn width(bound: usize) -> u32 {
    usize::BITS - bound.saturating_sub(1).leading_zeros()
}

#[derive(Default)]
pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    bits: usize,
}

impl Writer {
    pub fn flag(&mut self, set: bool) {
        if self.bits.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.bits / 8] |= u8::from(set) << (7 - self.bits % 8);
        self.bits += 1;
    }

    /// A value below `bound`, in as few bits as that bound needs.
    pub fn below(&mut self, bound: usize, value: usize) {
        for bit in (0..width(bound)).rev() {
            self.flag(value >> bit & 1 == 1);
        }
    }

    /// Any number: three bits at a time, lowest first, each three with a flag for "more".
    pub fn number(&mut self, mut value: usize) {
        loop {
            self.below(8, value % 8);
            value /= 8;
            self.flag(value > 0);
            if value == 0 {
                return;
            }
        }
    }

    /// An item's place in a list that later releases may add to.
    pub fn one_of<T: PartialEq>(&mut self, list: &[T], item: &T) {
        self.number(list.iter().take_while(|&it| it != item).count());
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        text.bytes().for_each(|byte| self.below(256, byte.into()));
    }

    /// Text that is most often one capital or digit.
    pub fn symbol(&mut self, symbol: &str) {
        let common = CAPITALS_AND_DIGITS.iter().position(|&it| [it] == symbol.as_bytes());
        self.below(CAPITALS_AND_DIGITS.len() + 1, common.unwrap_or(CAPITALS_AND_DIGITS.len()));
        if common.is_none() {
            self.text(symbol);
        }
    }

    pub fn optional<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            write(self, value);
        }
    }
}

/// Reads what a [`Writer`] wrote. Every error names the part of the link that was being read.
pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    bits: usize,
    pub part: Part,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits: 0, part: Part::Puzzle }
    }

    pub fn invalid(&self) -> LinkError {
        LinkError::Invalid { part: self.part }
    }

    pub fn flag(&mut self) -> Result<bool, LinkError> {
        let byte = self.bytes.get(self.bits / 8).ok_or(self.invalid())?;
        self.bits += 1;
        Ok(byte >> (7 - (self.bits - 1) % 8) & 1 == 1)
    }

    pub fn below(&mut self, bound: usize) -> Result<usize, LinkError> {
        let mut value = 0;
        for _ in 0..width(bound) {
            value = value << 1 | usize::from(self.flag()?);
        }
        if value < bound { Ok(value) } else { Err(self.invalid()) }
    }

    /// A number no greater than `most`.
    pub fn number(&mut self, most: usize) -> Result<usize, LinkError> {
        let mut value = 0;
        for shift in (0..30).step_by(3) {
            value |= self.below(8)? << shift;
            if !self.flag()? {
                return if value <= most { Ok(value) } else { Err(self.invalid()) };
            }
        }
        Err(self.invalid())
    }

    /// An item of a list. One beyond its end comes from a later release.
    pub fn one_of<T: Copy>(&mut self, list: &[T]) -> Result<T, LinkError> {
        list.get(self.number(usize::MAX)?).copied().ok_or(LinkError::Newer)
    }

    /// Any text of at most this many bytes.
    pub fn lines(&mut self, most: usize) -> Result<String, LinkError> {
        let length = self.number(most)?;
        String::from_utf8(self.list(length, |it| Ok(it.below(256)? as u8))?).or(Err(self.invalid()))
    }

    /// One line of at most this many characters.
    pub fn text(&mut self, most: usize) -> Result<String, LinkError> {
        let tidy = |text: &String| text.chars().count() <= most && one_line(text) == *text;
        Some(self.lines(4 * most)?).filter(tidy).ok_or(self.invalid())
    }

    pub fn symbol(&mut self, most: usize) -> Result<String, LinkError> {
        match CAPITALS_AND_DIGITS.get(self.below(CAPITALS_AND_DIGITS.len() + 1)?) {
            Some(&common) => Ok(char::from(common).into()),
            None => self.text(most),
        }
    }

    pub fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        self.flag()?.then(|| read(self)).transpose()
    }

    pub fn list<T>(
        &mut self,
        length: usize,
        mut read: impl FnMut(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Vec<T>, LinkError> {
        let mut items = Vec::new();
        for _ in 0..length {
            items.push(read(self)?);
        }
        Ok(items)
    }
}
