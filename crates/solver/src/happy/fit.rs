//! The paper's relation: when two pieces can meet along an edge.

use super::Piece;

/// Why two pieces cannot meet. Cells count from 0 along the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// Both have this cell.
    Overlap(usize),
    /// Neither has this cell, and it is not a corner.
    Gap(usize),
    /// Neither has this corner, and between them they wall it off from a third piece.
    Unreachable(usize),
}

/// The cells of a piece along an edge of the cube, with one more round each corner.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    cells: u32,
    side: usize,
}

impl Edge {
    /// One of a piece's four edges, clockwise from the top, read clockwise.
    pub fn of(piece: Piece, edge: usize) -> Self {
        Self { cells: piece.cells_along(edge), side: piece.side() }
    }

    /// The same edge as the neighbouring face reads it.
    pub fn reversed(self) -> Self {
        Self { cells: self.cells.reverse_bits() >> (30 - self.side), ..self }
    }

    /// Whether its first corner is full.
    pub fn starts_full(self) -> bool {
        self.cells & 0b10 != 0
    }

    /// Whether its last corner is full.
    pub fn ends_full(self) -> bool {
        self.cells >> self.side & 1 == 1
    }

    /// Why it cannot meet another that is read in the same direction.
    pub fn misfit(self, other: Self) -> Option<Misfit> {
        let (both, neither) = (self.cells & other.cells, !(self.cells | other.cells));
        let last = 1 << (self.side - 1);
        let overlaps = both >> 1 & (2 * last - 1);
        let gaps = neither >> 1 & (last - 2);
        let walled = neither >> 1 & (both & 1 | both >> 2 & last);
        let first = |cells: u32| (cells != 0).then(|| cells.trailing_zeros() as usize);
        (first(overlaps).map(Misfit::Overlap))
            .or_else(|| first(gaps).map(Misfit::Gap))
            .or_else(|| first(walled).map(Misfit::Unreachable))
    }
}

impl Piece {
    /// Why its first row cannot be joined to the first row of another piece of its size, column to
    /// column. `None` means that they fit.
    #[doc(hidden)]
    pub fn misfit(self, other: Self) -> Option<Misfit> {
        Edge::of(self, 0).misfit(Edge::of(other, 0))
    }
}
