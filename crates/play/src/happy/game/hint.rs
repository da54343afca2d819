//! Whether a position can still be finished, and the next thing to do.

use tantalizer::happy::{Assembly, Face, Piece, Placement, Set};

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

impl Advice {
    /// The same advice after a move, unless that has followed it or made it wrong. Until it has
    /// named a piece, advice to take one off may turn to another.
    pub(super) fn renewed(self, tells_move: bool, set: &Set, assembly: Assembly) -> Option<Self> {
        match (self, tells_move) {
            (Self::Place { face, placement }, true) => {
                let wanted = assembly.with(face, placement);
                let is_followed = silhouette(set, assembly, face) == silhouette(set, wanted, face);
                let serves = |target| misplaced(set, wanted, target).next().is_none();
                (!is_followed && targets(set).any(serves)).then_some(self)
            }
            (Self::Remove { placement, .. }, true) => {
                let wrong = |target| misplaced(set, assembly, target);
                let least = targets(set).map(|it| wrong(it).count()).min()?;
                let nearest = targets(set).filter(|&it| wrong(it).count() == least);
                let placement =
                    nearest.flat_map(wrong).find(|it| it.piece() == placement.piece())?;
                Some(Self::Remove { placement, misplaced: least })
            }
            (Self::Remove { .. }, false) => {
                Some(advise(set, assembly)).filter(|it| matches!(it, Self::Remove { .. }))
            }
            // These ask for nothing.
            (Self::Place { .. }, false) | (Self::Impossible, _) => None,
        }
    }
}

/// Every solution, in every symmetry.
fn targets(set: &Set) -> impl Iterator<Item = Assembly> {
    set.solutions().into_iter().flat_map(Assembly::images)
}

/// Silhouettes are what is compared, since twin pieces, and the poses of a symmetric one, serve alike.
fn silhouette(set: &Set, assembly: Assembly, face: Face) -> Option<Piece> {
    assembly.on(face).map(|on| set.silhouette(on))
}

/// The pieces that are on the cube, where a solution has something else.
fn misplaced(set: &Set, assembly: Assembly, target: Assembly) -> impl Iterator<Item = Placement> {
    let differs = move |&(face, on): &(Face, Placement)| {
        Some(set.silhouette(on)) != silhouette(set, target, face)
    };
    assembly.placed().filter(differs).map(|(_, on)| on)
}

/// Aims at the solution that leaves the most pieces as they are.
pub(super) fn advise(set: &Set, assembly: Assembly) -> Advice {
    let wrong = |target| misplaced(set, assembly, target);
    let Some(target) = targets(set).min_by_key(|&target| wrong(target).count()) else {
        return Advice::Impossible;
    };
    if let Some(placement) = wrong(target).last() {
        return Advice::Remove { placement, misplaced: wrong(target).count() };
    }
    let face = Face::ALL.into_iter().find(|&it| assembly.on(it).is_none()).unwrap_or(Face::Front);
    let serves = |it: &Placement| {
        assembly.face_of(it.piece()).is_none()
            && Some(set.silhouette(*it)) == silhouette(set, target, face)
    };
    Placement::all()
        .find(serves)
        .map_or(Advice::Impossible, |placement| Advice::Place { face, placement })
}
