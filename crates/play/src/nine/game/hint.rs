//! Whether a position can still be finished, and the next thing to do.

use tantalizer::nine::{Board, PIECES};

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

/// Aims at the solution, in any symmetry, that leaves the most pieces where they are.
pub(super) fn advise(board: &Board, solutions: &[Board]) -> Advice {
    let kept = |a: &Board, b: &Board| (0..PIECES).filter(|&it| a.cells(it) == b.cells(it)).count();
    let images = board.images();
    let nearest =
        solutions.iter().rev().max_by_key(|it| images.iter().map(|image| kept(image, it)).max());
    let Some(target) =
        nearest.and_then(|it| it.images().into_iter().rev().max_by_key(|it| kept(board, it)))
    else {
        return Advice::Impossible;
    };
    let wrong = |piece: &usize| {
        !board.cells(*piece).is_empty() && board.cells(*piece) != target.cells(*piece)
    };
    if let Some(piece) = (0..PIECES).rfind(wrong) {
        return Advice::Remove { piece, misplaced: (0..PIECES).filter(wrong).count() };
    }
    let piece = (0..PIECES).find(|&piece| board.cells(piece).is_empty()).unwrap_or(0);
    Advice::Place { piece, cells: target.cells(piece).to_vec() }
}
