//! The ready cubes. Twelve have the c1, cs1 and number of solutions of one of the paper's cubes,
//! but other pieces: the commercial shapes are not ours to ship.

use super::{Puzzle, text};
use crate::library::{Source, load, source_file};

const SOURCES: &[Source] = &[
    (source_file!("happy/amber.txt"), "Easy; a cousin of the Martin L. King cube"),
    (source_file!("happy/sugar-lump.txt"), "Easy, and small"),
    (source_file!("happy/pebble.txt"), "Easy"),
    (source_file!("happy/chalk.txt"), "Easy"),
    (source_file!("happy/flint.txt"), "Easy; a cousin of the Watt cube"),
    (source_file!("happy/slate.txt"), "Easy; a cousin of the Newton cube"),
    (source_file!("happy/jasper.txt"), "Easy; a cousin of the Albert Einstein cube"),
    (source_file!("happy/garnet.txt"), "Medium; a cousin of the Buckminster Fuller cube"),
    (source_file!("happy/opal.txt"), "Medium; a cousin of the Mahatma Gandhi cube"),
    (source_file!("happy/topaz.txt"), "Medium; a cousin of the Marie Curie cube"),
    (source_file!("happy/agate.txt"), "Medium; a cousin of the Omar Khayyam cube"),
    (source_file!("happy/quartz.txt"), "Medium; a cousin of the Confusius cube"),
    (source_file!("happy/basalt.txt"), "Medium; a cousin of the Marco Polo cube"),
    (source_file!("happy/onyx.txt"), "Hard; a cousin of the Rubens cube"),
    (source_file!("happy/obsidian.txt"), "Hard; a cousin of the Da Vinci cube"),
    (source_file!("happy/granite.txt"), "Medium, and large"),
];

/// Every ready cube, with a line about it. The family opens on the first.
pub fn all() -> Vec<(Puzzle, &'static str)> {
    load(SOURCES, |source| Some(text::read(source).ok()?.puzzle))
}
