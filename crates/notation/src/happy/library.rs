//! The ready cubes. Twelve have the c1, cs1 and number of solutions of one of the paper's cubes,
//! but other pieces: the commercial shapes are not ours to ship.

use super::{Puzzle, text};
use crate::library::source_file;

const SOURCES: &[&str] = &[
    source_file!("happy/amber.txt"),
    source_file!("happy/sugar-lump.txt"),
    source_file!("happy/pebble.txt"),
    source_file!("happy/chalk.txt"),
    source_file!("happy/flint.txt"),
    source_file!("happy/slate.txt"),
    source_file!("happy/jasper.txt"),
    source_file!("happy/garnet.txt"),
    source_file!("happy/opal.txt"),
    source_file!("happy/topaz.txt"),
    source_file!("happy/agate.txt"),
    source_file!("happy/quartz.txt"),
    source_file!("happy/basalt.txt"),
    source_file!("happy/onyx.txt"),
    source_file!("happy/obsidian.txt"),
    source_file!("happy/granite.txt"),
];

/// Every ready cube. The family opens on the first.
pub fn all() -> Vec<Puzzle> {
    SOURCES.iter().filter_map(|source| Some(text::read(source).ok()?.puzzle)).collect()
}
