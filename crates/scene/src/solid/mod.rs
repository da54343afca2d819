//! One block, drawn in three ways: in 3D, in stereographic projection, and as a net.

mod face;
mod mesh;
pub(crate) mod net;
pub(crate) mod shaded;
pub(crate) mod stereographic;

pub(crate) use face::Face;
pub(crate) use mesh::Mesh;

/// How one block looks.
pub(crate) struct BlockStyle<'a> {
    pub faces: Vec<Face<'a>>,
    /// Whether the whole block is pointed at.
    pub lit: bool,
}
