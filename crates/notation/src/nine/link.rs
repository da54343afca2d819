//! A nine-colour set and its view, in a link.

use tantalizer::nine::{Board, CELLS, COLOURS, PIECES, Pieces, Shape};

use super::Puzzle;
use crate::link::bits::{Reader, Writer};
use crate::link::{LinkError, Part, View, read_colours, write_colours};

/// Everything that a nine-colour link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct NineLink {
    /// The whole set, even if it breaks a rule.
    pub puzzle: Puzzle,
    /// How it is shown. A step is a piece put in.
    pub view: View,
    /// The player's position.
    pub position: Board,
    /// The solution that Solve shows.
    pub solution: Option<Board>,
    /// Whether its pieces are held apart.
    pub exploded: bool,
    /// How Farhi's table is shown, if the lesson is there.
    pub table: TableView,
}

/// How Farhi's table is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableView {
    /// The column that it is sorted by, from 0, unless it is in the paper's order.
    pub sorted_by: Option<usize>,
    /// Whether that order is turned round.
    pub reversed: bool,
    /// Whether the paper's numbers show where they differ.
    pub compare: bool,
    /// The class that was last opened from it, from 0.
    pub chosen: Option<usize>,
}

/// The tags of this family's own fields.
mod tag {
    pub const POSITION: usize = 2;
    pub const SOLUTION: usize = 3;
    pub const EXPLODED: usize = 7;
    pub const TABLE: usize = 11;
}

impl NineLink {
    /// A link to the set in its default view.
    pub fn new(puzzle: Puzzle) -> Self {
        let (view, position) = (View::default(), Board::default());
        Self {
            puzzle,
            view,
            position,
            solution: None,
            exploded: false,
            table: TableView::default(),
        }
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        let Puzzle { title, colours, pieces } = &self.puzzle;
        write_colours(writer, colours);
        writer.flag(pieces.shape == Shape::Bent);
        (0..PIECES)
            .flat_map(|piece| pieces.piece(piece))
            .for_each(|&colour| writer.below(COLOURS, colour));
        self.view.write(writer, title, |writer| {
            writer.flag_field(tag::EXPLODED, self.exploded);
            let position = Some(&self.position).filter(|&it| *it != Board::default());
            writer.field(tag::POSITION, position, write_board);
            writer.field(tag::SOLUTION, self.solution.as_ref(), write_board);
            let table = Some(self.table).filter(|&it| it != TableView::default());
            writer.field(tag::TABLE, table, write_table);
        });
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        let mut link = Self::new(read_puzzle(reader)?);
        (link.puzzle.title, link.view) =
            View::read(reader, &mut |tag, it| link.read_field(tag, it))?;
        Ok(link)
    }

    fn read_field(&mut self, tag: usize, reader: &mut Reader) -> Result<bool, LinkError> {
        match tag {
            tag::EXPLODED => self.exploded = true,
            tag::TABLE => self.table = read_table(reader)?,
            tag::POSITION => self.position = read_board(reader, &self.puzzle.pieces)?,
            tag::SOLUTION => {
                let board = read_board(reader, &self.puzzle.pieces)?;
                let solves = self.puzzle.set().is_ok_and(|set| board.is_solved(&set));
                self.solution = Some(solves.then_some(board).ok_or(reader.invalid())?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn read_puzzle(reader: &mut Reader) -> Result<Puzzle, LinkError> {
    let colours = Some(read_colours(reader, COLOURS)?)
        .filter(|it| it.len() == COLOURS)
        .ok_or(reader.invalid())?;
    reader.part = Part::ListOfPieces;
    let shape = if reader.flag()? { Shape::Bent } else { Shape::Straight };
    let cubes = reader.list(CELLS, |it| it.below(COLOURS))?;
    let dicubes = std::array::from_fn(|at| [cubes[3 + 2 * at], cubes[4 + 2 * at]]);
    Ok(Puzzle {
        title: String::new(),
        colours,
        pieces: Pieces { shape, tricube: [cubes[0], cubes[1], cubes[2]], dicubes },
    })
}

fn write_table(writer: &mut Writer, table: TableView) {
    writer.flag(table.reversed);
    writer.flag(table.compare);
    for index in [table.sorted_by, table.chosen] {
        writer.number(index.map_or(0, |it| it + 1));
    }
}

fn read_table(reader: &mut Reader) -> Result<TableView, LinkError> {
    let (reversed, compare) = (reader.flag()?, reader.flag()?);
    let mut index = || reader.number(usize::MAX).map(|it| it.checked_sub(1));
    Ok(TableView { sorted_by: index()?, chosen: index()?, reversed, compare })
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
    reader.part = Part::Position;
    let mut board = Board::default();
    for piece in 0..PIECES {
        let cells =
            reader.optional(|it| it.list(pieces.piece(piece).len(), |it| it.below(CELLS)))?;
        board =
            board.with(pieces.shape, piece, &cells.unwrap_or_default()).ok_or(reader.invalid())?;
    }
    Ok(board)
}
