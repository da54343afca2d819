//! The solids as data. Everything else about them is derived from what stands here.

pub(super) type Point = [i32; 3];

/// Where a face lies on a block that stands as it was written down.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Top,
    Bottom,
    /// Counted left, front, right and on round.
    Side(usize),
}

pub(super) struct Shape {
    pub name: &'static str,
    pub plural: &'static str,
    /// Centred on the origin, in right-handed coordinates.
    pub vertices: &'static [Point],
    /// The direction of the tower's axis, and that of the front face.
    pub up: Point,
    pub front: Point,
    /// The order in which puzzles list the faces.
    pub faces: &'static [Place],
    pub side_names: &'static [&'static str],
}

use Place::{Bottom, Side, Top};

pub(super) const CUBE: Shape = Shape {
    name: "cube",
    plural: "cubes",
    vertices: &[
        [-1, -1, -1],
        [-1, -1, 1],
        [-1, 1, -1],
        [-1, 1, 1],
        [1, -1, -1],
        [1, -1, 1],
        [1, 1, -1],
        [1, 1, 1],
    ],
    up: [0, 1, 0],
    front: [0, 0, 1],
    faces: &[Side(1), Side(3), Side(0), Side(2), Top, Bottom],
    side_names: &["left", "front", "right", "back"],
};

pub(super) const OCTAHEDRON: Shape = Shape {
    name: "octahedron",
    plural: "octahedra",
    vertices: &[[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]],
    up: [1, 1, 1],
    front: [1, 1, -1],
    faces: &[Top, Bottom, Side(1), Side(0), Side(5), Side(4), Side(3), Side(2)],
    side_names: &["left", "front", "right", "back right", "back", "back left"],
};
