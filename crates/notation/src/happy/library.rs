//! The ready cubes. Twelve have the c1, cs1 and number of solutions of one of the paper's cubes,
//! but other pieces: the commercial shapes are not ours to ship.

use super::{Puzzle, text};

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../library/happy/", $name))
    };
}

const SOURCES: &[(&str, &str)] = &[
    (file!("amber.txt"), "Easy; it starts like Martin L. King"),
    (file!("sugar-lump.txt"), "Easy, and small"),
    (file!("pebble.txt"), "Easy"),
    (file!("chalk.txt"), "Easy"),
    (file!("flint.txt"), "Easy; it starts like Watt"),
    (file!("slate.txt"), "Easy; it starts like Newton"),
    (file!("jasper.txt"), "Easy; it starts like Albert Einstein"),
    (file!("garnet.txt"), "Medium; it starts like Buckminster Fuller"),
    (file!("opal.txt"), "Medium; it starts like Mahatma Gandhi"),
    (file!("topaz.txt"), "Medium; it starts like Marie Curie"),
    (file!("agate.txt"), "Medium; it starts like Omar Khayyam"),
    (file!("quartz.txt"), "Medium; it starts like Confusius"),
    (file!("basalt.txt"), "Medium; it starts like Marco Polo"),
    (file!("onyx.txt"), "Hard; it starts like Rubens"),
    (file!("obsidian.txt"), "Hard; it starts like Da Vinci"),
    (file!("granite.txt"), "Medium, and large"),
];

/// Every ready cube, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    SOURCES
        .iter()
        .filter_map(|&(source, about)| Some((text::read(source).ok()?.puzzle, about)))
        .collect()
}
