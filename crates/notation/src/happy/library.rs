//! The ready cubes. Twelve have the c1, cs1 and number of solutions of one of the paper's cubes,
//! but other pieces: the commercial shapes are not ours to ship.

use super::{Puzzle, text};

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../library/happy/", $name))
    };
}

const SOURCES: &[(&str, &str)] = &[
    (file!("amber.txt"), "Easy; a cousin of the Martin L. King cube"),
    (file!("sugar-lump.txt"), "Easy, and small"),
    (file!("pebble.txt"), "Easy"),
    (file!("chalk.txt"), "Easy"),
    (file!("flint.txt"), "Easy; a cousin of the Watt cube"),
    (file!("slate.txt"), "Easy; a cousin of the Newton cube"),
    (file!("jasper.txt"), "Easy; a cousin of the Albert Einstein cube"),
    (file!("garnet.txt"), "Medium; a cousin of the Buckminster Fuller cube"),
    (file!("opal.txt"), "Medium; a cousin of the Mahatma Gandhi cube"),
    (file!("topaz.txt"), "Medium; a cousin of the Marie Curie cube"),
    (file!("agate.txt"), "Medium; a cousin of the Omar Khayyam cube"),
    (file!("quartz.txt"), "Medium; a cousin of the Confusius cube"),
    (file!("basalt.txt"), "Medium; a cousin of the Marco Polo cube"),
    (file!("onyx.txt"), "Hard; a cousin of the Rubens cube"),
    (file!("obsidian.txt"), "Hard; a cousin of the Da Vinci cube"),
    (file!("granite.txt"), "Medium, and large"),
];

/// Every ready cube, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    SOURCES
        .iter()
        .filter_map(|&(source, about)| Some((text::read(source).ok()?.puzzle, about)))
        .collect()
}
