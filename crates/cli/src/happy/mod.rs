//! Answers about Happy Cubes, laid out for people.

use tantalizer::happy::{Assembly, Set};
use tantalizer_notation::happy::{Puzzle, net_place};

pub fn solve(puzzle: &Puzzle) -> Result<String, String> {
    let set = &puzzle.set()?;
    let answer = set.solutions().first().map_or("No solution.".into(), |&it| net(set, it));
    Ok(format!("{}\n\n{answer}", heading(puzzle)))
}

pub fn count(puzzle: &Puzzle) -> Result<String, String> {
    let it = puzzle.set()?.analyse().indicators;
    let [cs1, cs2, cs3, cs4, cs5] = it.levels;
    let rows = [
        (it.solutions.to_string(), "solutions"),
        (format!("{}, {cs1}", it.c1), "c1, cs1: the choices at the best start"),
        (
            format!("{cs2}, {cs3}, {cs4}, {cs5}"),
            "cs2 to cs5: the nodes on each level of the greedy tree",
        ),
        (it.dead_ends.to_string(), "cs6: its dead ends"),
        (it.probability.to_string(), "P: the chance of no backtracking"),
        (it.steps.to_string(), "expected steps"),
        (it.leaf_ratio().to_string(), "leaf ratio"),
    ];
    let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let lines = rows.map(|(value, name)| format!("{value:>width$}  {name}"));
    Ok(format!("{}\n\n{}", heading(puzzle), lines.join("\n")))
}

fn heading(puzzle: &Puzzle) -> String {
    format!("{}: {}", puzzle.name(), puzzle.size())
}

/// The net, with each cell as the number of its piece.
fn net(set: &Set, solution: Assembly) -> String {
    let last = set.side() - 1;
    let mut grid = vec![vec![' '; 4 * last + 1]; 3 * last + 1];
    let laid = |(face, on)| (net_place(face), set.silhouette(on), on);
    for ([across, down], piece, on) in solution.placed().map(laid) {
        let cells = (0..=last).flat_map(|row| (0..=last).map(move |column| (row, column)));
        for (row, column) in cells.filter(|&(row, column)| piece.has(row, column)) {
            grid[down * last + row][across * last + column] = char::from(b'1' + on.piece() as u8);
        }
    }
    let line = |row: &Vec<char>| {
        row.iter().flat_map(|&cell| [cell, ' ']).collect::<String>().trim_end().to_owned()
    };
    format!(
        "Lay the pieces out like this, and fold them away from you.\n\n{}",
        grid.iter().map(line).collect::<Vec<_>>().join("\n")
    )
}
