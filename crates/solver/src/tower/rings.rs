//! Searches over what blocks show, with directions and twists settled as the search goes.

use alloc::vec::Vec;

use super::Tower;
use super::quotas::ColourQuotas;
use crate::Placement;
use crate::search::Quota;

/// The colours that a block can show round the tower.
#[derive(Clone)]
pub(super) struct Ring {
    pub colours: Vec<usize>,
    /// A placement that shows them.
    pub placement: Placement,
    /// Whether a placement with the other twist shows them too, and this ring stands for both.
    pub either_twist: bool,
}

/// A block's rings, each once for each twist that can show it.
pub(super) fn rings_by_twist(tower: &Tower, block: usize) -> Vec<Ring> {
    let mut rings: Vec<Ring> = Vec::new();
    for placement in tower.solid().placements() {
        let colours = tower.sides(block, placement);
        let same = |ring: &Ring| ring.placement.twist == placement.twist && ring.colours == colours;
        if !rings.iter().any(same) {
            rings.push(Ring { colours, placement, either_twist: false });
        }
    }
    rings
}

/// A block's rings, each once.
pub(super) fn rings(tower: &Tower, block: usize) -> Vec<Ring> {
    let mut rings: Vec<Ring> = Vec::new();
    for ring in rings_by_twist(tower, block) {
        match rings.iter_mut().find(|known| known.colours == ring.colours) {
            Some(known) => known.either_twist = true,
            None => rings.push(ring),
        }
    }
    rings
}

/// The quotas of a solution in which each block picks one of its `rings`, and at most
/// `per_twist[t]` blocks need twist `t`.
///
/// Pairs of opposite sides are settled before single sides, so this too is the graph method:
/// it finds a map, and only then directs it.
pub(super) fn solution_quotas(
    tower: &Tower,
    rings: &[Vec<Ring>],
    per_twist: [usize; 2],
) -> Vec<Quota> {
    let solid = tower.solid();
    let half = if solid.has_opposite_faces() { solid.sides() / 2 } else { 0 };
    let mut pairs: Vec<_> = (0..half).map(|_| ColourQuotas::shown(tower, 2)).collect();
    let mut sides: Vec<_> = (0..solid.sides()).map(|_| ColourQuotas::shown(tower, 1)).collect();
    // An option takes at most two units of a quota, and an icosahedron hides ten faces.
    let mut hidden = (solid.faces() - solid.sides() <= 2).then(|| ColourQuotas::hidden(tower));
    let mut twists = per_twist.map(|most| Quota::new(0..=most));
    for (block, rings) in rings.iter().enumerate() {
        for (option, ring) in rings.iter().enumerate() {
            for (side, &colour) in ring.colours.iter().enumerate() {
                if let Some(pair) = side.checked_rem(half) {
                    pairs[pair].charge(block, option, &[colour]);
                }
                sides[side].charge(block, option, &[colour]);
            }
            if let Some(hidden) = &mut hidden {
                for face in solid.hidden(ring.placement) {
                    hidden.charge(block, option, &[tower.blocks()[block][face]]);
                }
            }
            if solid.twists() > 1 && !ring.either_twist {
                twists[ring.placement.twist].charge(block, option);
            }
        }
    }
    let maps = pairs.into_iter().chain(hidden).flat_map(ColourQuotas::into_quotas);
    let directions = sides.into_iter().flat_map(ColourQuotas::into_quotas).chain(twists);
    maps.chain(directions.map(Quota::deferred)).collect()
}

/// How many different rings the tower's symmetries make of this one, or 0 unless it is the least
/// of them. Pinning one block to its least rings meets every solution's orbit.
pub(super) fn orbit_if_least(colours: &[usize], symmetries: &[Vec<usize>]) -> usize {
    let image = |symmetry: &Vec<usize>| -> Vec<usize> {
        symmetry.iter().map(|&side| colours[side]).collect()
    };
    if symmetries.iter().any(|symmetry| image(symmetry).as_slice() < colours) {
        return 0;
    }
    symmetries.len() / symmetries.iter().filter(|symmetry| image(symmetry) == colours).count()
}
