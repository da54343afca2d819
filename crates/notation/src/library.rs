//! The ready puzzles are text files, which are built in.

/// The text of a file in the crate's `library` folder.
macro_rules! source_file {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/library/", $path))
    };
}
pub(crate) use source_file;
