//! The ready puzzles. Each is written as a text file in the crate's `library` folder, and built in as
//! a link, from `library/links.txt`, so that the app can show one without the readers of text.

use crate::link::Link;

/// The text of a file in that folder.
macro_rules! source_file {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/library/", $path))
    };
}
pub(crate) use source_file;

fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    source_file!("links.txt")
        .lines()
        .filter(|line| !line.starts_with("//"))
        .filter_map(|line| line.split_once(' '))
}

/// The puzzles of one subfolder, in order, each with its file's path.
pub(crate) fn links(folder: &'static str) -> impl Iterator<Item = (&'static str, Link)> {
    let own = entries().filter(move |(path, _)| path.starts_with(folder));
    own.filter_map(|(path, fragment)| Some((path, Link::open(fragment).ok()?)))
}

#[test]
fn each_link_is_to_the_puzzle_in_its_file() {
    for (path, fragment) in entries() {
        let text = std::fs::read_to_string(format!("library/{path}")).unwrap();
        let expected = crate::Reading::of(&text, None).unwrap().link().fragment();
        let found = Link::open(fragment).unwrap().untouched().fragment();
        assert_eq!(found, expected, "{path} in library/links.txt");
    }
}
