//! Answers about nine-colour sets, laid out for people.

use tantalizer::nine::{Board, Classes, Position, Set};
use tantalizer_notation::nine::Puzzle;

pub fn solve(puzzle: &Puzzle) -> Result<String, String> {
    let set = &puzzle.set()?;
    let found = set.solutions().into_iter().next();
    let answer = found.map_or("No solution.".into(), |(_, board)| layers(puzzle, set, &board));
    Ok(format!("{}\n\n{answer}", heading(puzzle)))
}

pub fn count(puzzle: &Puzzle) -> Result<String, String> {
    let set = &puzzle.set()?;
    let (solutions, class) = (set.solutions(), Classes::new().number_of(set));
    let mut lines = vec![heading(puzzle), format!("Name {}, class {class}\n", set.name())];
    lines.push(format!("{:>5}  solutions", solutions.len()));
    for position in Position::ALL.into_iter().filter(|it| it.shape() == set.pieces().shape) {
        let cells = position.cells().map(|cell| (cell + 1).to_string()).join(", ");
        let count = solutions.iter().filter(|it| it.0 == position).count();
        lines.push(format!("{count:>5}  with the tricube in cells {cells}"));
    }
    Ok(lines.join("\n"))
}

fn heading(puzzle: &Puzzle) -> String {
    format!("{}: {}", puzzle.name(), puzzle.size())
}

/// The three layers side by side. Each cube is its colour, and a letter for its piece.
fn layers(puzzle: &Puzzle, set: &Set, board: &Board) -> String {
    let width = puzzle.colours.iter().map(|it| it.symbol.chars().count()).max().unwrap_or(1);
    let colours = board.colours(set);
    let cube = |cell: usize| {
        let piece = board.occupant(cell).map_or('?', |(piece, _)| char::from(b'a' + piece as u8));
        format!("{:>width$}{piece}", colours[cell].map_or("", |it| &puzzle.colours[it].symbol))
    };
    let row = |y: usize| {
        [0, 9, 18].map(|layer| [0, 1, 2].map(|x| cube(layer + 3 * y + x)).join(" ")).join("    ")
    };
    let rows = [0, 1, 2].map(row).join("\n");
    format!(
        "The bottom, middle and top layers. Cubes with the same small letter are one piece.\n\n{rows}"
    )
}
