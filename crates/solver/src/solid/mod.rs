//! The solids that blocks come in, and the ways in which one can stand.

mod geometry;
mod shapes;

use alloc::{boxed::Box, vec::Vec};

use once_cell::race::OnceBox;

use geometry::Geometry;
use shapes::Shape;

/// The shape of a block. Its faces are numbered from 0, in the order given here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solid {
    /// Front, back, left, right, top, bottom.
    Cube,
    /// Top, bottom, then the six side faces clockwise seen from above, starting with one that
    /// shares an edge with the top.
    Octahedron,
}

/// How a block stands. The default is the block as it was written down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// An index into the solid's rotation group, below [`Solid::rotations`].
    pub rotation: usize,
    /// How many sides the rotated block is then turned to the right, below [`Solid::twists`].
    pub twist: usize,
}

impl Solid {
    /// Every solid.
    pub const ALL: &[Self] = &[Self::Cube, Self::Octahedron];

    /// The number of the front side. Sides count from 0: left, front, right and on round.
    pub const FRONT: usize = 1;

    fn shape(self) -> &'static Shape {
        match self {
            Self::Cube => &shapes::CUBE,
            Self::Octahedron => &shapes::OCTAHEDRON,
        }
    }

    fn geometry(self) -> &'static Geometry {
        static DERIVED: [OnceBox<Geometry>; Solid::ALL.len()] =
            [const { OnceBox::new() }; Solid::ALL.len()];
        DERIVED[self as usize].get_or_init(|| Box::new(Geometry::derive(self.shape())))
    }

    /// Its English name, such as "cube".
    pub fn name(self) -> &'static str {
        self.shape().name
    }

    /// Its English plural, such as "octahedra".
    pub fn plural(self) -> &'static str {
        self.shape().plural
    }

    /// Its vertices, centred on the origin, in right-handed coordinates.
    pub fn vertices(self) -> &'static [[i32; 3]] {
        self.shape().vertices
    }

    /// How many faces it has.
    pub fn faces(self) -> usize {
        self.shape().faces.len()
    }

    /// A face's vertices, anticlockwise seen from outside.
    pub fn corners(self, face: usize) -> &'static [usize] {
        &self.geometry().corners[face]
    }

    /// The faces beyond a face's edges. Edge `i` runs from corner `i` to the next.
    pub fn neighbours(self, face: usize) -> &'static [usize] {
        &self.geometry().neighbours[face]
    }

    /// Its pairs of opposite faces.
    pub fn axes(self) -> &'static [[usize; 2]] {
        &self.geometry().axes
    }

    /// The index in [`Solid::axes`] of the pair that holds this face.
    pub fn axis_of(self, face: usize) -> usize {
        self.geometry().axis_of[face]
    }

    /// The face opposite this one.
    pub fn opposite(self, face: usize) -> usize {
        let [one, other] = self.axes()[self.axis_of(face)];
        one + other - face
    }

    /// How many sides its towers have.
    pub fn sides(self) -> usize {
        self.shape().side_names.len()
    }

    /// The English name of a side, such as "front".
    pub fn side_name(self, side: usize) -> &'static str {
        self.shape().side_names[side]
    }

    /// How many rotations take it onto itself.
    pub fn rotations(self) -> usize {
        self.geometry().rotations.len()
    }

    /// How many twists there are. With two, blocks must alternate between them to meet face on face.
    pub fn twists(self) -> usize {
        self.geometry().twists
    }

    /// Every way in which a block can stand.
    pub fn placements(self) -> impl Iterator<Item = Placement> {
        let rotations = self.rotations();
        (0..rotations * self.twists())
            .map(move |at| Placement { rotation: at % rotations, twist: at / rotations })
    }

    /// The face that a placed block shows on a side.
    pub fn face_on(self, placement: Placement, side: usize) -> usize {
        let Geometry { rotations, ring, .. } = self.geometry();
        rotations[placement.rotation][ring[(side + ring.len() - placement.twist) % ring.len()]]
    }

    /// The face on top of a placed block.
    pub fn top(self, placement: Placement) -> usize {
        let Geometry { rotations, top, .. } = self.geometry();
        rotations[placement.rotation][*top]
    }

    /// The placement with these faces on top and in front, if there is one.
    pub fn placement(self, top: usize, front: usize) -> Option<Placement> {
        self.placements().find(|&it| self.top(it) == top && self.face_on(it, Self::FRONT) == front)
    }

    /// The faces of a rotated block, in the order in which they would be written down.
    pub(crate) fn rotated(self, rotation: usize) -> &'static [usize] {
        &self.geometry().rotations[rotation]
    }

    /// The tower's own symmetries, as permutations of its sides. The identity comes first.
    pub(crate) fn tower_symmetries(self) -> Vec<Vec<usize>> {
        let sides = self.sides();
        let turned = (0..sides).map(|by| (0..sides).map(|side| (side + by) % sides).collect());
        let flipped =
            (0..sides).map(|by| (0..sides).map(|side| (sides + by - side) % sides).collect());
        turned.chain(flipped).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotations_form_a_group_of_24() {
        for &solid in Solid::ALL {
            let group = &solid.geometry().rotations;
            assert_eq!(group.len(), 24);
            assert!(group[0].iter().copied().eq(0..solid.faces()));
            for a in group {
                assert_eq!(group.iter().filter(|&b| b == a).count(), 1);
                for b in group {
                    assert!(group.contains(&a.iter().map(|&face| b[face]).collect()));
                }
            }
        }
    }

    #[test]
    fn faces_come_in_the_written_order() {
        let ring = |solid: Solid| solid.geometry().ring.clone();
        assert_eq!(ring(Solid::Cube), [2, 0, 3, 1]);
        assert_eq!(Solid::Cube.axes(), [[0, 1], [2, 3], [4, 5]]);
        assert_eq!(ring(Solid::Octahedron), [3, 2, 7, 6, 5, 4]);
        assert_eq!(Solid::Octahedron.axes(), [[0, 1], [2, 5], [3, 6], [4, 7]]);
        assert!(Solid::Octahedron.neighbours(0).contains(&2));
        assert_eq!([Solid::Cube.twists(), Solid::Octahedron.twists()], [1, 2]);
    }

    #[test]
    fn top_and_front_name_a_placement() {
        for &solid in Solid::ALL {
            for it in solid.placements() {
                let named = solid.placement(solid.top(it), solid.face_on(it, Solid::FRONT));
                assert_eq!(named, Some(it));
            }
        }
    }
}
