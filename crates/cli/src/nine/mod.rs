//! Answers about nine-colour sets, laid out for people.

use tantalizer::nine::{Board, Classes, Position, Set};
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::{checked_set, name, size};
use tantalizer_words::{Text, text};

pub fn solve(puzzle: &Puzzle) -> Result<String, Text> {
    let set = &checked_set(puzzle)?;
    let found = set.solutions().into_iter().next();
    let answer = found.map_or(text!(pieces_command_no_solution).to_string(), |(_, board)| {
        layers(puzzle, set, &board)
    });
    Ok(format!("{}\n\n{answer}", heading(puzzle)))
}

pub fn count(puzzle: &Puzzle) -> Result<String, Text> {
    let set = &checked_set(puzzle)?;
    let (solutions, class) = (set.solutions(), Classes::new().number_of(set));
    let class = text!(nine_command_class, name = Text::verbatim(set.name()), class);
    let mut lines = vec![format!("{}\n{class}\n", heading(puzzle))];
    lines.push(format!("{:>5}  {}", solutions.len(), text!(pieces_command_solutions)));
    for position in Position::ALL.into_iter().filter(|it| it.shape() == set.pieces().shape) {
        let cells = Text::commas(position.cells().map(|cell| cell + 1));
        let count = solutions.iter().filter(|it| it.0 == position).count();
        lines.push(format!("{count:>5}  {}", text!(nine_command_position, cells)));
    }
    Ok(lines.join("\n"))
}

fn heading(puzzle: &Puzzle) -> Text {
    text!(pieces_command_heading, puzzle = name(puzzle), size = size(puzzle))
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
    format!("{}\n\n{rows}", text!(nine_command_layers))
}
