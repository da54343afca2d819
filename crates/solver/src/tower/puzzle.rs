use alloc::{vec, vec::Vec};

use num_bigint::BigUint;

use crate::{Count, Solid};

/// A set of coloured blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tower {
    solid: Solid,
    blocks: Vec<Vec<usize>>,
    /// How many faces each colour is on.
    faces_of: Vec<usize>,
}

/// Why some blocks do not make a [`Tower`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of the fields say it all")]
pub enum TowerError {
    /// There are no blocks.
    #[error("a tower needs at least one block")]
    Empty,
    /// There are more than [`Tower::MAX_BLOCKS`].
    #[error("{blocks} blocks are too many; the limit is {}", Tower::MAX_BLOCKS)]
    TooManyBlocks { blocks: usize },
    /// A block does not have one colour for each face of the solid.
    #[error("block {} has {found} faces, not {expected}", block + 1)]
    FaceCount { block: usize, found: usize, expected: usize },
    /// A colour is not below [`Tower::MAX_COLOURS`].
    #[error("block {} has colour {colour}; colours must be below {}", block + 1, Tower::MAX_COLOURS)]
    ColourTooLarge { block: usize, colour: usize },
}

impl Tower {
    /// The most blocks that a tower may have.
    pub const MAX_BLOCKS: usize = 500;
    /// Colours are numbered below this, which is enough for every face of every cube to differ.
    pub const MAX_COLOURS: usize = 4000;

    /// Makes a tower from each block's colours, in the face order of the [`Solid`].
    pub fn new(solid: Solid, blocks: Vec<Vec<usize>>) -> Result<Self, TowerError> {
        match blocks.len() {
            0 => return Err(TowerError::Empty),
            blocks if blocks > Self::MAX_BLOCKS => {
                return Err(TowerError::TooManyBlocks { blocks });
            }
            _ => {}
        }
        for (block, faces) in blocks.iter().enumerate() {
            let (found, expected) = (faces.len(), solid.faces());
            if found != expected {
                return Err(TowerError::FaceCount { block, found, expected });
            }
            if let Some(&colour) = faces.iter().find(|&&colour| colour >= Self::MAX_COLOURS) {
                return Err(TowerError::ColourTooLarge { block, colour });
            }
        }
        Ok(Self::from_checked(solid, blocks))
    }

    pub(super) fn from_checked(solid: Solid, blocks: Vec<Vec<usize>>) -> Self {
        let mut faces_of = vec![0; blocks.iter().flatten().max().map_or(0, |last| last + 1)];
        for &colour in blocks.iter().flatten() {
            faces_of[colour] += 1;
        }
        Self { solid, blocks, faces_of }
    }

    /// The shape of its blocks.
    pub fn solid(&self) -> Solid {
        self.solid
    }

    /// Each block's colours.
    pub fn blocks(&self) -> &[Vec<usize>] {
        &self.blocks
    }

    /// How many blocks it has.
    pub fn height(&self) -> usize {
        self.blocks.len()
    }

    /// The colours that are on at least one face, in order.
    pub fn colours(&self) -> impl Iterator<Item = usize> {
        (0..self.faces_of.len()).filter(|&colour| self.faces_of[colour] > 0)
    }

    /// The ways to orient the blocks, ignoring their order and the tower's own symmetries.
    pub fn arrangements(&self) -> Count {
        let height = self.height();
        let mut ways = BigUint::from(1_u8);
        if self.solid.twists() > 1 {
            for chosen in 0..height / 2 {
                ways = ways * (height - chosen) as u32 / (chosen + 1) as u32;
            }
            // With an odd number of blocks, either twist may have the extra one.
            ways *= 1 + height as u32 % 2;
        }
        for _ in 0..height {
            ways *= self.solid.rotations() as u32;
        }
        Count(ways / self.solid.tower_symmetries().len() as u32)
    }

    pub(super) fn faces_of(&self) -> &[usize] {
        &self.faces_of
    }

    /// With as many colours as blocks, every side must show every colour.
    pub(super) fn is_tight(&self) -> bool {
        self.colours().count() <= self.height()
    }

    /// The most blocks that may share a twist.
    pub(super) fn most_per_twist(&self) -> usize {
        self.height().div_ceil(self.solid.twists())
    }
}
