//! Searches over what blocks show, with directions and twists settled as the search goes.

use alloc::vec::Vec;

use super::Tower;
use super::quotas::ColourQuotas;
use crate::search::Quota;
use crate::{Placement, Solid};

/// The colours that a block can show round the tower.
#[derive(Clone)]
pub(super) struct Ring {
    pub colours: Vec<usize>,
    /// A placement that shows them.
    pub placement: Placement,
    /// Whether a placement with the other twist shows them too, and this ring stands for both.
    pub either_twist: bool,
    /// How many times a solution with this ring is counted.
    pub weight: u32,
}

impl Ring {
    pub fn new(tower: &Tower, block: usize, placement: Placement) -> Self {
        Self { colours: tower.sides(block, placement), placement, either_twist: false, weight: 1 }
    }
}

/// A ring for every placement, but for one block that is pinned: each solution is met once, up to
/// the tower's symmetries.
pub(super) fn pinned_placements(tower: &Tower) -> Vec<Vec<Ring>> {
    let solid = tower.solid();
    let all = |block| solid.placements().map(|it| Ring::new(tower, block, it)).collect();
    let mut rings: Vec<Vec<Ring>> = (0..tower.height()).map(all).collect();
    let hides = |ring: &Ring| solid.hidden(ring.placement).map(|face| 1_u32 << face).sum::<u32>();
    _ = pin(tower, &mut rings, |one, other| hides(one) == hides(other));
    rings
}

/// Keeps one of each set of the pivot block's rings that are `alike`, and gives the sets' sizes.
/// It keeps those with the pivot on the first side where it can, so that few layers start them all.
pub(super) fn pin<'a>(
    tower: &Tower,
    rings: &'a mut [Vec<Ring>],
    alike: impl Fn(&Ring, &Ring) -> bool,
) -> impl Iterator<Item = (&'a mut Ring, u32)> {
    let (solid, pivot) = (tower.solid(), tower.pivot());
    let rank = |ring: &Ring| {
        let axis =
            solid.has_opposite_faces().then(|| solid.axis_of(solid.face_on(ring.placement, 0)));
        axis.filter(|&axis| axis != pivot.axis)
    };
    let (kept, mut sizes) = (&mut rings[pivot.block], Vec::new());
    for ring in core::mem::take(kept) {
        if let Some(at) = kept.iter().position(|known| alike(known, &ring)) {
            sizes[at] += 1;
            if rank(&ring) < rank(&kept[at]) {
                kept[at] = ring;
            }
        } else {
            kept.push(ring);
            sizes.push(1);
        }
    }
    kept.iter_mut().zip(sizes)
}

/// A block's rings, each once for each twist that can show it.
pub(super) fn rings_by_twist(tower: &Tower, block: usize) -> Vec<Ring> {
    let mut rings: Vec<Ring> = Vec::new();
    for placement in tower.solid().placements() {
        let new = Ring::new(tower, block, placement);
        let same =
            |ring: &Ring| ring.placement.twist == placement.twist && ring.colours == new.colours;
        if !rings.iter().any(same) {
            rings.push(new);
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
/// For cubes, pairs of opposite sides are settled before single sides, so this too is the
/// graph method: it finds a map, and only then directs it.
pub(super) fn solution_quotas(
    tower: &Tower,
    rings: &[Vec<Ring>],
    per_twist: [usize; 2],
) -> Vec<Quota> {
    let solid = tower.solid();
    let half = if solid == Solid::Cube { 2 } else { 0 };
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
    let directions = sides.into_iter().flat_map(ColourQuotas::into_quotas);
    let later = |quota: Quota| if half > 0 { quota.deferred() } else { quota };
    maps.chain(directions.map(later)).chain(twists.map(Quota::deferred)).collect()
}
