//! The rules: pieces in the cube, and what is wrong with them.

use alloc::{vec, vec::Vec};

use super::cells::{coordinates, share_a_plane, symmetries, third, touch};
use super::{CELLS, COLOURS, PIECES, Position, Set, Shape};

/// Where the pieces of a set are. They never overlap, and each has its own shape.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    /// For each piece, the cell of each of its cubes; none while it is out of the cube.
    pub(super) cells: Vec<Vec<usize>>,
}

/// Two cubes of one colour in one plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// The colour.
    pub colour: usize,
    /// Their cells.
    pub cells: [usize; 2],
}

impl Default for Board {
    /// The empty cube.
    fn default() -> Self {
        Self { cells: vec![Vec::new(); PIECES] }
    }
}

impl Board {
    /// The cells of a piece's cubes, in the order of its colours. There are none if it is out.
    pub fn cells(&self, piece: usize) -> &[usize] {
        &self.cells[piece]
    }

    /// The piece in a cell, and which of its cubes is there.
    #[doc(hidden)]
    pub fn occupant(&self, cell: usize) -> Option<(usize, usize)> {
        (0..PIECES)
            .find_map(|piece| Some((piece, self.cells[piece].iter().position(|&it| it == cell)?)))
    }

    /// The board with a piece in these cells, or taken out if there are none. It is `None` if the
    /// piece has another shape, or another piece is in the way.
    #[doc(hidden)]
    pub fn with(&self, shape: Shape, piece: usize, cells: &[usize]) -> Option<Self> {
        let free =
            |&cell: &usize| cell < CELLS && self.occupant(cell).is_none_or(|it| it.0 == piece);
        let fits = match *cells {
            _ if piece >= PIECES || !cells.iter().all(free) => false,
            [] => true,
            [a, b] => piece > 0 && touch(a, b),
            [a, b, c] => {
                let straight = a + c == 2 * b;
                piece == 0
                    && a != c
                    && touch(a, b)
                    && touch(b, c)
                    && straight == (shape == Shape::Straight)
            }
            _ => false,
        };
        fits.then(|| {
            let mut next = self.clone();
            next.cells[piece] = cells.to_vec();
            next
        })
    }

    /// Every place where a piece fits, whatever its colours.
    #[doc(hidden)]
    pub fn places(&self, shape: Shape, piece: usize) -> Vec<Vec<usize>> {
        let mut runs: Vec<Vec<usize>> = (0..CELLS).map(|cell| vec![cell]).collect();
        for last in 0..if piece == 0 { 2 } else { 1 } {
            let longer = |run: &Vec<usize>| -> Vec<Vec<usize>> {
                (0..CELLS)
                    .filter(|&next| touch(run[last], next))
                    .map(|next| [&run[..], &[next]].concat())
                    .collect()
            };
            runs = runs.iter().flat_map(longer).collect();
        }
        runs.retain(|cells| self.with(shape, piece, cells).is_some());
        runs
    }

    /// Each cell's colour.
    pub fn colours(&self, set: &Set) -> [Option<usize>; CELLS] {
        let mut colours = [None; CELLS];
        for (piece, cells) in self.cells.iter().enumerate() {
            for (&cell, &colour) in cells.iter().zip(set.pieces().piece(piece)) {
                colours[cell] = Some(colour);
            }
        }
        colours
    }

    /// Every pair of cubes of one colour, with that colour.
    fn pairs(&self, set: &Set) -> impl Iterator<Item = Repeat> + use<> {
        let colours = self.colours(set);
        let pairs = (0..CELLS).flat_map(|b| (0..b).map(move |a| [a, b]));
        pairs.filter_map(move |cells| {
            let colour = colours[cells[0]].filter(|&it| colours[cells[1]] == Some(it))?;
            Some(Repeat { colour, cells })
        })
    }

    /// Everything that is wrong with it. A full board with no repeats is a solution.
    #[doc(hidden)]
    pub fn repeats(&self, set: &Set) -> Vec<Repeat> {
        self.pairs(set).filter(|pair| share_a_plane(pair.cells[0], pair.cells[1])).collect()
    }

    /// For each colour with just two cubes in, and those in no common plane: the cell that its
    /// third must go in, and the colour.
    #[doc(hidden)]
    pub fn forced(&self, set: &Set) -> Vec<(usize, usize)> {
        let colours = self.colours(set);
        let twice = |colour: usize| colours.iter().filter(|&&it| it == Some(colour)).count() == 2;
        let apart = self
            .pairs(set)
            .filter(|it| twice(it.colour) && !share_a_plane(it.cells[0], it.cells[1]));
        apart.map(|pair| (third(pair.cells[0], pair.cells[1]), pair.colour)).collect()
    }

    /// Whether every piece is in, and no plane repeats a colour.
    pub fn is_solved(&self, set: &Set) -> bool {
        self.cells.iter().all(|cells| !cells.is_empty()) && self.repeats(set).is_empty()
    }

    /// A solution's identifier in Farhi's paper: the buried colour, then the two that lie only on
    /// edges.
    #[doc(hidden)]
    pub fn identifier(&self, set: &Set) -> Option<[usize; 3]> {
        let colours = self.colours(set);
        let on_an_edge = |cell: usize| coordinates(cell).iter().filter(|&&at| at == 1).count() == 1;
        let mut edgy = (0..COLOURS)
            .filter(|&it| (0..CELLS).all(|cell| colours[cell] != Some(it) || on_an_edge(cell)));
        Some([colours[CELLS / 2]?, edgy.next()?, edgy.next()?]).filter(|_| self.is_solved(set))
    }

    /// The board under each of the cube's 48 symmetries.
    #[doc(hidden)]
    pub fn images(&self) -> Vec<Self> {
        symmetries().iter().map(|symmetry| self.moved(symmetry)).collect()
    }

    /// The image that [`Set::solutions`] lists, if the tricube lies where a solution's can.
    #[doc(hidden)]
    pub fn standard(&self) -> Option<Self> {
        let standing =
            |it: &Self| Position::ALL.iter().any(|position| position.cells() == *it.cells[0]);
        self.images().into_iter().filter(standing).min()
    }

    pub(super) fn moved(&self, to: &[usize; CELLS]) -> Self {
        Self {
            cells: self
                .cells
                .iter()
                .map(|cells| cells.iter().map(|&cell| to[cell]).collect())
                .collect(),
        }
    }
}
