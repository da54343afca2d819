//! Lessons that are read like a book: in parts, each of one or more pages.

use tantalizer_words::Text;

/// One page of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<Content> {
    /// What it shows.
    pub content: Content,
    /// What it says.
    pub caption: Text,
    /// If that is a question: whether the right answer is yes.
    pub answer: Option<bool>,
}

impl<Content> Page<Content> {
    pub(crate) fn statement(content: Content, caption: Text) -> Self {
        Self { content, caption, answer: None }
    }

    pub(crate) fn question(content: Content, caption: Text, answer: bool) -> Self {
        Self { content, caption, answer: Some(answer) }
    }
}

/// Which page of a lesson is open. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageNumber<Part> {
    /// The part.
    pub part: Part,
    /// The page of that part, from 0.
    pub page: usize,
}

impl<Part: Copy + Ord> PageNumber<Part> {
    pub(crate) fn first_of(part: Part) -> Self {
        Self { part, page: 0 }
    }

    /// From a link's two numbers. A part beyond the last is the last.
    pub(crate) fn from_link(parts: &[Part], [part, page]: [usize; 2]) -> Self {
        Self { part: parts[part.min(parts.len() - 1)], page }
    }

    /// The page after or before this one, among these parts with their lengths.
    pub(crate) fn turned(
        self,
        forward: bool,
        parts: impl Iterator<Item = (Part, usize)>,
    ) -> Option<Self> {
        let mut all =
            parts.flat_map(|(part, pages)| (0..pages).map(move |page| Self { part, page }));
        if forward { all.find(|&it| it > self) } else { all.take_while(|&it| it < self).last() }
    }
}
