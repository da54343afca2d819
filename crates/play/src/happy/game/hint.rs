//! Whether a position can still be finished, and the next thing to do.

use tantalizer::happy::{Assembly, Face, Placement, Set};

/// What a hint has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The position can be finished, with this piece on this face.
    Place { face: Face, placement: Placement },
    /// It cannot. The nearest solution moves this piece, and `misplaced` pieces in all.
    Remove { placement: Placement, misplaced: usize },
    /// The set has no solution.
    Impossible,
}

impl crate::Advice for Advice {
    fn is_move(&self) -> bool {
        *self != Self::Impossible
    }
}

/// Aims at the solution, in any symmetry, that leaves the most pieces as they are. Silhouettes are
/// compared, since twin pieces, and the poses of a symmetric one, serve alike.
pub(super) fn advise(set: &Set, assembly: Assembly) -> Advice {
    let silhouette = |it: &Assembly, face: Face| it.on(face).map(|on| set.silhouette(on));
    let wrong = |target: Assembly| {
        assembly
            .placed()
            .filter(move |&(face, _)| silhouette(&assembly, face) != silhouette(&target, face))
    };
    let targets = set.solutions().into_iter().flat_map(Assembly::images);
    let Some(target) = targets.min_by_key(|&target| wrong(target).count()) else {
        return Advice::Impossible;
    };
    if let Some((_, placement)) = wrong(target).last() {
        return Advice::Remove { placement, misplaced: wrong(target).count() };
    }
    let face = Face::ALL.into_iter().find(|&it| assembly.on(it).is_none()).unwrap_or(Face::Front);
    let serves = |it: &Placement| {
        assembly.face_of(it.piece()).is_none()
            && Some(set.silhouette(*it)) == silhouette(&target, face)
    };
    Placement::all()
        .find(serves)
        .map_or(Advice::Impossible, |placement| Advice::Place { face, placement })
}
