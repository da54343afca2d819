//! The ready riddles.

use super::{Puzzle, text};

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../library/digit/", $name))
    };
}

const SOURCES: &[(&str, &str)] = &[(file!("enigma-362.txt"), "From New Scientist, 1986")];

/// Every ready riddle, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    SOURCES
        .iter()
        .filter_map(|&(source, about)| Some((text::read(source).ok()?.puzzle, about)))
        .collect()
}
