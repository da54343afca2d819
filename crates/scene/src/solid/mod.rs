//! One block, drawn in three ways: in 3D, in stereographic projection, and as a net.

mod mesh;
pub(crate) mod net;
pub(crate) mod shaded;
pub(crate) mod stereographic;

pub(crate) use mesh::Mesh;
use tantalizer_notation::colour::Colour;
use tantalizer_play::Spot;

/// How one face looks.
#[derive(Clone, Copy)]
pub(crate) struct Face<'a> {
    pub colour: &'a Colour,
    pub spot: Spot,
    /// Whether it is pointed at.
    pub lit: bool,
    /// Whether its colour is repeated on its side.
    pub repeated: bool,
}

/// How one block looks.
pub(crate) struct Skin<'a> {
    pub faces: Vec<Face<'a>>,
    /// Whether the whole block is pointed at.
    pub lit: bool,
}
