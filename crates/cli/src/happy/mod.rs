//! Answers about Happy Cubes, laid out for people.

use tantalizer::happy::{Assembly, Set};
use tantalizer_notation::happy::{Puzzle, net_place};
use tantalizer_words::happy::{checked_set, name, size};
use tantalizer_words::{Text, text};

pub fn solve(puzzle: &Puzzle) -> Result<String, Text> {
    let set = &checked_set(puzzle)?;
    let answer = set
        .solutions()
        .first()
        .map_or(text!(pieces_command_no_solution).to_string(), |&it| net(set, it));
    Ok(format!("{}\n\n{answer}", heading(puzzle)))
}

pub fn count(puzzle: &Puzzle) -> Result<String, Text> {
    let it = checked_set(puzzle)?.analyse().indicators;
    let [cs1, cs2, cs3, cs4, cs5] = it.levels;
    let rows = [
        (it.solutions.to_string(), text!(pieces_command_solutions)),
        (format!("{}, {cs1}", it.c1), text!(happy_command_first)),
        (format!("{cs2}, {cs3}, {cs4}, {cs5}"), text!(happy_command_levels)),
        (it.dead_ends.to_string(), text!(happy_command_dead_ends)),
        (it.probability.to_string(), text!(happy_command_probability)),
        (it.steps.to_string(), text!(happy_command_steps)),
        (it.leaf_ratio().to_string(), text!(happy_command_leaf_ratio)),
    ];
    let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let lines = rows.map(|(value, name)| format!("{value:>width$}  {name}"));
    Ok(format!("{}\n\n{}", heading(puzzle), lines.join("\n")))
}

fn heading(puzzle: &Puzzle) -> Text {
    text!(pieces_command_heading, puzzle = name(puzzle), size = size(puzzle))
}

/// The net, with each cell as the number of its piece.
fn net(set: &Set, solution: Assembly) -> String {
    let last = set.side() - 1;
    let mut grid = vec![vec![' '; 4 * last + 1]; 3 * last + 1];
    let laid = |(face, on)| (net_place(face), set.silhouette(on), on);
    for ([across, down], piece, on) in solution.placed().map(laid) {
        for (row, column) in piece.full_cells() {
            grid[down * last + row][across * last + column] = char::from(b'1' + on.piece() as u8);
        }
    }
    let line = |row: &Vec<char>| {
        row.iter().flat_map(|&cell| [cell, ' ']).collect::<String>().trim_end().to_owned()
    };
    format!(
        "{}\n\n{}",
        text!(happy_fold_away),
        grid.iter().map(line).collect::<Vec<_>>().join("\n")
    )
}
