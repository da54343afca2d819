use std::fmt;

/// A run of words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The words. They may be a user's, so they are never markup.
    pub text: String,
    /// Whether they are stressed.
    pub strong: bool,
}

/// A caption in which some words are stressed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<Span>);

impl Sentence {
    /// Starts with plain words.
    pub fn new(text: impl AsRef<str>) -> Self {
        Self::default().say(text)
    }

    /// Starts with stressed words.
    pub fn headed(text: impl AsRef<str>) -> Self {
        Self::default().stress(text)
    }

    /// Adds plain words.
    pub fn say(self, text: impl AsRef<str>) -> Self {
        self.add(text.as_ref(), false)
    }

    /// Adds stressed words.
    pub(crate) fn stress(self, text: impl AsRef<str>) -> Self {
        self.add(text.as_ref(), true)
    }

    fn add(mut self, text: &str, strong: bool) -> Self {
        self.0.push(Span { text: text.into(), strong });
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

/// What goes before item `at` in a list of `count`: nothing, a comma or "and".
pub(crate) fn joiner(at: usize, count: usize) -> &'static str {
    match at {
        0 => "",
        _ if at + 1 == count => " and ",
        _ => ", ",
    }
}

/// Such as "1, 2 and 3".
pub fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.iter().enumerate().flat_map(|(at, item)| [joiner(at, items.len()), item]).collect()
}
