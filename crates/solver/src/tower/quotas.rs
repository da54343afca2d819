//! The quotas that the tower searches share.

use alloc::vec::Vec;

use super::Tower;
use crate::search::{Options, Quota};

/// The set of a block's first `count` options.
pub(super) fn first_options(count: usize) -> Options {
    Options::MAX.checked_shr(Options::BITS - count as u32).unwrap_or(0)
}

/// One quota for each colour of the tower.
pub(super) struct ColourQuotas(Vec<Quota>);

impl ColourQuotas {
    /// For the faces on this many sides, each of which may show a colour once.
    pub fn shown(tower: &Tower, sides: usize) -> Self {
        let least = if tower.is_tight() { sides } else { 0 };
        let quota = |&faces: &usize| Quota::new(least.min(faces * sides)..=sides);
        Self(tower.faces_of().iter().map(quota).collect())
    }

    /// For the faces on top and underneath. This follows from the other quotas, but prunes sooner.
    pub fn hidden(tower: &Tower) -> Self {
        let tight = tower.is_tight();
        let quota = |colour| Quota::new(tower.hidden_faces(colour, tight));
        Self((0..tower.faces_of().len()).map(quota).collect())
    }

    /// Records that an option of a block takes faces of these colours. Blocks must come in order.
    pub fn charge(&mut self, block: usize, option: usize, colours: &[usize]) {
        for &colour in colours {
            self.0[colour].charge(block, option);
        }
    }

    pub fn into_quotas(self) -> impl Iterator<Item = Quota> {
        self.0.into_iter()
    }
}
