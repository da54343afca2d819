use glam::{Quat, Vec3};

use crate::solid::BlockStyle;

/// What a face of a block lies against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    Open,
    /// More of the same piece. The two are one surface, with no edge between them.
    Joined,
    /// Another piece, so that it is seen only down the groove between them.
    Covered,
}

/// One block at one moment.
pub(crate) struct Block<'a> {
    pub style: BlockStyle<'a>,
    pub centre: Vec3,
    pub rotation: Quat,
    pub scale: f32,
    pub opacity: f32,
    /// Whether it glows, as the one that the player is turning.
    pub selected: bool,
    /// For one cell of a larger piece: what each face lies against. Empty for a whole block.
    pub contacts: Vec<Contact>,
}

impl<'a> Block<'a> {
    pub fn new(style: BlockStyle<'a>, centre: Vec3) -> Self {
        Self {
            style,
            centre,
            rotation: Quat::IDENTITY,
            scale: 1.0,
            opacity: 1.0,
            selected: false,
            contacts: Vec::new(),
        }
    }

    pub(super) fn is_cell(&self) -> bool {
        !self.contacts.is_empty()
    }

    pub(super) fn contact(&self, face: usize) -> Contact {
        self.contacts.get(face).copied().unwrap_or(Contact::Open)
    }
}
