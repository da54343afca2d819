//! Whether a position can still be finished, and the next thing to do.

use tantalizer::nine::{Board, PIECES};

use crate::Review;

/// What a hint has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The position can be finished, with this piece in these cells.
    Place { piece: usize, cells: Vec<usize> },
    /// It cannot. The nearest solution moves this piece, and `misplaced` pieces in all.
    Remove { piece: usize, misplaced: usize },
    /// The set has no solution.
    Impossible,
}

impl crate::Advice for Advice {
    fn is_move(&self) -> bool {
        *self != Self::Impossible
    }
}

impl Advice {
    /// "It can still be finished" asks for nothing, so any move ends it.
    pub(super) fn review(self, tells_move: bool, [before, now]: [&Board; 2]) -> Review<Self> {
        let stays = match &self {
            Self::Place { piece, cells } => tells_move && now.cells(*piece) != cells,
            Self::Remove { piece, .. } => !tells_move || now.cells(*piece) == before.cells(*piece),
            Self::Impossible => false,
        };
        if stays { Review::Doubtful(self) } else { Review::Ended }
    }

    /// The same advice for a position that has changed, if it is still good. Until it has named a
    /// piece, advice to take one out may turn to another.
    pub(super) fn renewed(
        self,
        tells_move: bool,
        board: &Board,
        solutions: &[Board],
    ) -> Option<Self> {
        let targets = || solutions.iter().flat_map(Board::images);
        match &self {
            Self::Place { piece, cells } => {
                let serves = |target: &Board| {
                    target.cells(*piece) == cells && misplaced(board, target).all(|it| it == *piece)
                };
                targets().any(|it| serves(&it)).then_some(self)
            }
            &Self::Remove { piece, .. } if tells_move => {
                let least = targets().map(|it| misplaced(board, &it).count()).min()?;
                let serves = |target: &Board| {
                    misplaced(board, target).count() == least
                        && misplaced(board, target).any(|it| it == piece)
                };
                targets().any(|it| serves(&it)).then_some(Self::Remove { piece, misplaced: least })
            }
            _ => Some(advise(board, solutions)).filter(|it| matches!(it, Self::Remove { .. })),
        }
    }
}

/// The pieces that are in the cube, and that a solution has elsewhere.
fn misplaced(board: &Board, target: &Board) -> impl Iterator<Item = usize> {
    (0..PIECES).filter(|&it| !board.cells(it).is_empty() && board.cells(it) != target.cells(it))
}

/// Aims at the solution, in any symmetry, that leaves the most pieces where they are.
pub(super) fn advise(board: &Board, solutions: &[Board]) -> Advice {
    let images = board.images();
    let distance =
        |solution: &&Board| images.iter().map(|it| misplaced(it, solution).count()).min();
    let nearest = solutions.iter().min_by_key(distance).into_iter().flat_map(Board::images);
    let Some(target) = nearest.min_by_key(|it| misplaced(board, it).count()) else {
        return Advice::Impossible;
    };
    if let Some(piece) = misplaced(board, &target).last() {
        return Advice::Remove { piece, misplaced: misplaced(board, &target).count() };
    }
    let piece = (0..PIECES).find(|&piece| board.cells(piece).is_empty()).unwrap_or(0);
    Advice::Place { piece, cells: target.cells(piece).to_vec() }
}
