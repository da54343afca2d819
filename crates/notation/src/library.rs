//! The ready puzzles are text files, which are built in.

/// The text of a file in the crate's `library` folder.
macro_rules! source_file {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/library/", $path))
    };
}
pub(crate) use source_file;

/// A puzzle's text, and a line about it that gives no answer away.
pub(crate) type Source = (&'static str, &'static str);

/// Each puzzle with its line. Each family's tests see that none is left out.
pub(crate) fn load<Puzzle>(
    sources: &[Source],
    read: impl Fn(&str) -> Option<Puzzle>,
) -> Vec<(Puzzle, &'static str)> {
    sources.iter().filter_map(|&(text, about)| Some((read(text)?, about))).collect()
}
