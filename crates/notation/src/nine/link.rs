//! A nine-colour set and its view, in a link.

use tantalizer::nine::{Board, CELLS, COLOURS, PIECES, Pieces, Shape};

use super::Puzzle;
use crate::MAX_TITLE;
use crate::link::bits::{Reader, Writer};
use crate::link::{LinkError, Mode, read_colours, write_colours};

/// Everything that a nine-colour link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct NineLink {
    /// The whole set, even if it breaks a rule.
    pub puzzle: Puzzle,
    /// The mode that it opens in.
    pub mode: Mode,
    /// Whether Solve and hints are hidden.
    pub challenge: bool,
    /// The player's position.
    pub position: Board,
    /// How many moves led to it.
    pub moves: usize,
    /// The solution that Solve shows.
    pub solution: Option<Board>,
    /// How many of its pieces are in, unless all are.
    pub step: Option<usize>,
    /// Whether they are held apart.
    pub exploded: bool,
    /// The part of the lesson, and the page of that part.
    pub page: [usize; 2],
}

/// Each optional field follows its tag. A release may add tags, and never changes one.
mod tag {
    pub const END: usize = 0;
    pub const MODE: usize = 1;
    pub const POSITION: usize = 2;
    pub const SOLUTION: usize = 3;
    pub const STEP: usize = 4;
    pub const TITLE: usize = 5;
    pub const MOVES: usize = 6;
    pub const EXPLODED: usize = 7;
    pub const PART: usize = 8;
    pub const PAGE: usize = 9;
    pub const CHALLENGE: usize = 10;
}

impl NineLink {
    /// A link to the set in its default view.
    pub fn new(puzzle: Puzzle) -> Self {
        let (mode, position) = (Mode::default(), Board::default());
        Self {
            puzzle,
            mode,
            challenge: false,
            position,
            moves: 0,
            solution: None,
            step: None,
            exploded: false,
            page: [0; 2],
        }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        let Puzzle { title, colours, pieces } = &self.puzzle;
        write_colours(writer, colours);
        writer.flag(pieces.shape == Shape::Bent);
        (0..PIECES)
            .flat_map(|piece| pieces.piece(piece))
            .for_each(|&colour| writer.below(COLOURS, colour));
        if !title.is_empty() {
            writer.number(tag::TITLE);
            writer.text(title);
        }
        let numbers = [
            (tag::MODE, self.mode.number()),
            (tag::MOVES, self.moves),
            (tag::PART, self.page[0]),
            (tag::PAGE, self.page[1]),
        ];
        for (tag, value) in
            numbers.into_iter().filter(|it| it.1 > 0).chain(self.step.map(|it| (tag::STEP, it)))
        {
            writer.number(tag);
            writer.number(value);
        }
        for (tag, _) in [(tag::EXPLODED, self.exploded), (tag::CHALLENGE, self.challenge)]
            .into_iter()
            .filter(|it| it.1)
        {
            writer.number(tag);
        }
        let position = Some(&self.position).filter(|&it| *it != Board::default());
        for (tag, board) in [(tag::POSITION, position), (tag::SOLUTION, self.solution.as_ref())] {
            if let Some(board) = board {
                writer.number(tag);
                write_board(writer, board);
            }
        }
        writer.number(tag::END);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        let mut link = Self::new(read_puzzle(reader)?);
        loop {
            reader.part = "view";
            match reader.number(usize::MAX)? {
                tag::END => return Ok(link),
                tag::TITLE => link.puzzle.title = reader.text(MAX_TITLE)?,
                tag::MODE => link.mode = Mode::read(reader)?,
                tag::MOVES => link.moves = reader.number(usize::MAX)?,
                tag::STEP => link.step = Some(reader.number(usize::MAX)?),
                tag::PART => link.page[0] = reader.number(usize::MAX)?,
                tag::PAGE => link.page[1] = reader.number(usize::MAX)?,
                tag::EXPLODED => link.exploded = true,
                tag::CHALLENGE => link.challenge = true,
                tag::POSITION => link.position = read_board(reader, &link.puzzle.pieces)?,
                tag::SOLUTION => {
                    let board = read_board(reader, &link.puzzle.pieces)?;
                    let solves = link.puzzle.set().is_ok_and(|set| board.is_solved(&set));
                    link.solution = Some(solves.then_some(board).ok_or(reader.invalid())?);
                }
                _ => return Err(LinkError::Newer),
            }
        }
    }
}

fn read_puzzle(reader: &mut Reader) -> Result<Puzzle, LinkError> {
    let colours = Some(read_colours(reader, COLOURS)?)
        .filter(|it| it.len() == COLOURS)
        .ok_or(reader.invalid())?;
    reader.part = "list of pieces";
    let shape = if reader.flag()? { Shape::Bent } else { Shape::Straight };
    let cubes = reader.list(CELLS, |it| it.below(COLOURS))?;
    let dicubes = std::array::from_fn(|at| [cubes[3 + 2 * at], cubes[4 + 2 * at]]);
    Ok(Puzzle {
        title: String::new(),
        colours,
        pieces: Pieces { shape, tricube: [cubes[0], cubes[1], cubes[2]], dicubes },
    })
}

fn write_board(writer: &mut Writer, board: &Board) {
    for cells in (0..PIECES).map(|piece| board.cells(piece)) {
        writer.flag(!cells.is_empty());
        for &cell in cells {
            writer.below(CELLS, cell);
        }
    }
}

fn read_board(reader: &mut Reader, pieces: &Pieces) -> Result<Board, LinkError> {
    reader.part = "position";
    let mut board = Board::default();
    for piece in 0..PIECES {
        let cells =
            reader.optional(|it| it.list(pieces.piece(piece).len(), |it| it.below(CELLS)))?;
        board =
            board.with(pieces.shape, piece, &cells.unwrap_or_default()).ok_or(reader.invalid())?;
    }
    Ok(board)
}
