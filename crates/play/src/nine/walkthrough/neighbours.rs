//! The ways from one solution to others.

use tantalizer::nine::{Board, Set, Transformation};
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::piece_symbols;
use tantalizer_words::{Text, text};

/// A solution that one transformation leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// What the transformation does, and which solution it gives.
    pub label: Text,
    /// The pieces that it moves.
    pub(super) pieces: Vec<usize>,
    pub(super) board: Board,
}

/// Which of `all` the solutions a board is, however it is turned.
pub(super) fn index_of(board: &Board, all: &[Board]) -> Option<usize> {
    let standard = board.standard()?;
    all.iter().position(|it| *it == standard)
}

pub(super) fn neighbours(puzzle: &Puzzle, set: &Set, of: &Board, all: &[Board]) -> Vec<Neighbour> {
    let symbols = |pair: [usize; 2]| Text::commas(pair.map(|it| piece_symbols(puzzle, it)));
    let neighbour = |(transformation, board): (Transformation, Board)| {
        let number = index_of(&board, all)? + 1;
        let (label, pieces) = match transformation {
            Transformation::Swap(these, those) => (
                text!(nine_swap, these = symbols(these), those = symbols(those), number),
                [these, those].concat(),
            ),
            Transformation::Slide { pieces } => (text!(nine_slide, number), pieces),
            _ => return None,
        };
        Some(Neighbour { label, pieces, board })
    };
    of.transformations(set).into_iter().filter_map(neighbour).collect()
}

/// The solutions that any number of transformations lead to from one, with that one first.
pub(super) fn joined_to(start: usize, set: &Set, all: &[Board]) -> Vec<usize> {
    let (mut joined, mut done) = (vec![start], 0);
    while let Some(&next) = joined.get(done) {
        for (_, board) in all[next].transformations(set) {
            joined.extend(index_of(&board, all).filter(|it| !joined.contains(it)));
        }
        done += 1;
    }
    joined
}
