//! One block: its shape, its looks, and its flat views. [`crate::stage`] draws it in 3D.

mod face;
mod mesh;
pub(crate) mod net;
pub(crate) mod stereographic;

pub(crate) use face::Face;
pub(crate) use mesh::Mesh;

/// How one block looks.
#[derive(Clone)]
pub(crate) struct BlockStyle<'a> {
    pub faces: Vec<Face<'a>>,
    /// Whether the whole block is pointed at.
    pub lit: bool,
}

impl<'a> BlockStyle<'a> {
    /// A cube that is the same all over.
    pub fn plain_cube(face: Face<'a>) -> Self {
        Self { faces: vec![face; tantalizer::Solid::Cube.faces()], lit: false }
    }
}
