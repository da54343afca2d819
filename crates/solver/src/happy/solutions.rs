//! Which pieces can go on a face, and every way to fill all six.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::fit::Edge;
use super::{Assembly, Face, PIECES, Placement, Set};

/// What the searches need of a set, worked out once.
pub(super) struct Fitter<'a> {
    pub set: &'a Set,
    neighbours: [[(Face, usize); 4]; 6],
    /// Each piece's different silhouettes, with their four edges.
    silhouettes: Vec<(Placement, [Edge; 4])>,
}

impl<'a> Fitter<'a> {
    pub fn new(set: &'a Set) -> Self {
        let edges = |(placement, piece)| (placement, [0, 1, 2, 3].map(|at| Edge::of(piece, at)));
        let silhouettes = set.silhouettes().map(edges).collect();
        Self { set, neighbours: Face::ALL.map(Face::neighbours), silhouettes }
    }

    /// Whether a face touches two placed faces that touch each other.
    pub fn is_cornered(&self, assembly: &Assembly, face: Face) -> bool {
        let placed = self.neighbours[face as usize].map(|(it, _)| assembly.on(it).is_some());
        (0..4).any(|edge| placed[edge] && placed[(edge + 1) % 4])
    }

    /// The silhouettes of unused pieces that fit every neighbour of a face, and fill each corner
    /// that they complete.
    pub fn candidates(&self, assembly: &Assembly, face: Face) -> impl Iterator<Item = Placement> {
        let walls = self.neighbours[face as usize].map(|(other, edge)| {
            assembly.on(other).map(|it| Edge::of(self.set.silhouette(it), edge).reversed())
        });
        let open_corners = [0, 1, 2, 3].map(|edge| {
            let pair = walls[(edge + 3) % 4].zip(walls[edge]);
            pair.is_some_and(|(before, after)| !before.ends_full() && !after.starts_full())
        });
        let used = assembly.placed().fold(0_u8, |used, (_, on)| used | 1 << on.piece());
        let suits = move |at: usize, edge: Edge| {
            walls[at].is_none_or(|wall| edge.misfit(wall).is_none())
                && (edge.starts_full() || !open_corners[at])
        };
        self.silhouettes.iter().filter_map(move |&(placement, edges)| {
            let free = used >> placement.piece() & 1 == 0;
            (free && (0..4).all(|at| suits(at, edges[at]))).then_some(placement)
        })
    }

    /// Fills the faces in order. After the first two, each has a corner to fit into.
    fn complete(&self, assembly: Assembly, filled: usize, found: &mut Vec<Assembly>) {
        let Some(&face) = Face::ALL.get(filled) else { return found.push(assembly) };
        for placement in self.candidates(&assembly, face) {
            self.complete(assembly.with(face, placement), filled + 1, found);
        }
    }
}

impl Set {
    /// Every way to make the cube, once each. Two are the same if one of the cube's 48 symmetries
    /// takes the silhouettes of one to those of the other.
    pub fn solutions(&self) -> Vec<Assembly> {
        // Pinning a piece to the front uses up the symmetries, unless it has some of its own or a twin.
        let looks = |piece: &usize| self.pieces()[*piece].silhouettes().count();
        let pinned = (0..PIECES).rev().max_by_key(looks).unwrap_or(0);
        let start = Assembly::default().with(Face::Front, Placement::of(pinned, <_>::default()));
        let mut found = Vec::new();
        Fitter::new(self).complete(start, 1, &mut found);
        if found.len() > 1 {
            let symmetries: Vec<_> = Face::symmetries().collect();
            let look = |it: Assembly| it.faces.map(|on| on.map(|on| self.silhouette(on)));
            let mut seen = BTreeSet::new();
            found.retain(|it| seen.insert(symmetries.iter().map(|by| look(it.under(by))).min()));
        }
        found
    }
}
