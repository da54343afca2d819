//! Words that have not yet been looked up.

use std::fmt;
use std::sync::Arc;

use crate::text;

/// Something to say, in any language. Make one with [`text!`](crate::text!). Logic may compare
/// two, but never reads one: only what shows it calls `to_string` or [`Text::spans`].
// It is one pointer because thousands of places pass one on, and each would otherwise copy it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Option<Arc<Node>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Verbatim(String),
    Number {
        value: i64,
        grouped: bool,
    },
    /// A count that is too large to choose a plural form.
    Digits(String),
    Message {
        id: &'static str,
        arguments: Vec<(&'static str, Text)>,
    },
    Joined {
        parts: Vec<Text>,
        separator: &'static str,
    },
    Strong(Text),
}

impl Text {
    fn of(node: Node) -> Self {
        Self(Some(Arc::new(node)))
    }

    pub(crate) fn node(&self) -> Option<&Node> {
        self.0.as_deref()
    }

    #[doc(hidden)]
    pub fn message(id: &'static str) -> Self {
        Self::of(Node::Message { id, arguments: Vec::new() })
    }

    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, value: Self) -> Self {
        if let Some(Node::Message { arguments, .. }) = self.0.as_mut().map(Arc::make_mut) {
            arguments.push((name, value));
        }
        self
    }

    /// What no language changes: a user's own words, a symbol, a formula or a file's keyword.
    /// It is never markup. As an argument it can also choose between a message's variants.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self::of(Node::Verbatim(text.to_string()))
    }

    /// A count from its decimal digits, with its thousands grouped. It chooses plural forms.
    pub fn count(digits: impl fmt::Display) -> Self {
        Self::count_of(&digits.to_string(), Self::of(Node::Digits(digits.to_string())))
    }

    /// The same, but such as "1.9 × 10⁵⁴" when there are too many digits to read.
    pub fn rounded_count(digits: impl fmt::Display) -> Self {
        const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let digits = digits.to_string();
        let power = digits.len().saturating_sub(1).to_string();
        let power: String = power.bytes().map(|it| SUPERSCRIPTS[usize::from(it - b'0')]).collect();
        let [whole, tenths, power] = [digits.get(..1), digits.get(1..2), Some(&power)]
            .map(|it| Self::verbatim(it.unwrap_or_default()));
        Self::count_of(&digits, text!(number_scientific, whole, tenths, power))
    }

    fn count_of(digits: &str, if_huge: Self) -> Self {
        /// Fluent's numbers are floats, which hold this many digits exactly.
        const EXACT_DIGITS: usize = 15;
        let value = digits.parse().ok().filter(|_| digits.len() <= EXACT_DIGITS);
        value.map_or(if_huge, |value| Self::of(Node::Number { value, grouped: true }))
    }

    /// A number that is written with a point, such as "0.75", with the language's own mark.
    pub fn decimal(number: &str) -> Self {
        let Some((whole, decimals)) = number.split_once('.') else { return Self::verbatim(number) };
        Self::joined(
            [Self::verbatim(whole), text!(number_decimal_mark), Self::verbatim(decimals)],
            "",
        )
    }

    /// Whole sentences, one after another. Empty ones are left out.
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, " ")
    }

    /// Separate facts on one line, such as "4 cubes · 1 solution". Empty ones are left out.
    pub fn facts(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, " · ")
    }

    /// Such as "1, 2, 3".
    pub fn commas(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(items.into_iter().map(Into::into), ", ")
    }

    /// Such as "1, 2 and 3".
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(items.into_iter().map(Into::into).collect(), |before, last| {
            text!(list_and, before, last)
        })
    }

    /// Such as "1, 2 or 3".
    pub fn one_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(items.into_iter().map(Into::into).collect(), |before, last| {
            text!(list_or, before, last)
        })
    }

    fn list(mut items: Vec<Self>, end: fn(Self, Self) -> Self) -> Self {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { end(Self::commas(items), last) }
    }

    pub(crate) fn joined(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        let mut parts: Vec<Self> = parts.into_iter().filter(|it| !it.is_empty()).collect();
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self::of(Node::Joined { parts, separator }),
        }
    }

    /// The same, stressed: for an item of a list. Elsewhere the message says what is stressed, with `<b>`.
    pub fn strong(self) -> Self {
        Self::of(Node::Strong(self))
    }

    /// Whether it is the default, which says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                match i32::try_from(i128::try_from(number).unwrap_or(i128::MAX)) {
                    Ok(value) => Self::of(Node::Number { value: value.into(), grouped: false }),
                    Err(_) => Self::verbatim(number),
                }
            }
        }
    )*};
}
from_numbers!(u8, u32, u64, usize, i32);
