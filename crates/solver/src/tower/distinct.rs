//! The solutions that look different from the side are counted by Burnside's lemma: the number of
//! orbits is the mean number of colourings that a symmetry of the tower leaves as they are.

use alloc::vec::Vec;

use super::Tower;
use super::rings::{Ring, pin, rings};

/// The rings from which to build the colourings that one symmetry fixes. `None` when some block has
/// no such ring, as is usual for all but the identity, which is number 0.
pub(super) fn rings_fixed_by(tower: &Tower, symmetry: usize) -> Option<Vec<Vec<Ring>>> {
    let symmetries = tower.solid().tower_symmetries();
    let takes = |sides: &[usize], from: &Ring, to: &Ring| {
        sides.iter().map(|&side| &from.colours[side]).eq(&to.colours)
    };
    let fixed = |block: usize| {
        let mut rings = rings(tower, block);
        rings.retain(|ring| takes(&symmetries[symmetry], ring, ring));
        Some(rings).filter(|rings| !rings.is_empty())
    };
    let mut rings: Vec<_> = (0..tower.height()).map(fixed).collect::<Option<_>>()?;
    if symmetry == 0 {
        let alike = |one: &Ring, other: &Ring| symmetries.iter().any(|it| takes(it, one, other));
        pin(tower, &mut rings, alike).for_each(|(ring, orbit)| ring.weight = orbit);
    }
    Some(rings)
}
