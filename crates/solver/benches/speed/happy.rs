use std::hint::black_box;

use tantalizer::happy::{Difficulty, Piece, Set, generate};

use crate::{SEEDS, median, report, time};

/// The ready cube with the largest tree.
const OBSIDIAN: &str = "\
.#.#. ..#.. .#.## ##.## ..#.# .#.##
##### .#### .###. ##### .#### .####
.###. ####. ##### .###. ####. ####.
##### .#### .###. ##### .#### .####
..#.. ..#.. ..#.. #.#.# ##.#. ..#..";

pub fn run() {
    let rows: Vec<&[u8]> = OBSIDIAN.lines().map(str::as_bytes).collect();
    let piece = |at: usize| Piece::new(5, |row, column| rows[row][6 * at + column] == b'#');
    let set = Set::new(std::array::from_fn(|at| piece(at).expect("a side of 5"))).expect("a set");
    report(
        "All solutions of the Happy Cube Obsidian (median)",
        median(|| black_box(&set).solutions()),
        0.1,
    );
    report("Its greedy tree and indicators (median)", median(|| black_box(&set).analyse()), 10.0);
    let difficulties = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    let orders = Piece::SIDES.flat_map(|side| difficulties.map(|it| (side, it)));
    let times: Vec<_> = orders
        .flat_map(|(side, it)| (1..=SEEDS).map(move |seed| time(|| generate(side, it, seed))))
        .collect();
    let slowest = times.iter().max().copied().unwrap_or_default();
    report(&format!("Slowest of {} new Happy Cubes", times.len()), slowest, 1000.0);
}
