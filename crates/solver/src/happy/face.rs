//! The six faces, as they lie in a net that is seen from outside the cube:
//!
//! ```text
//!        top
//! left  front   right  back
//!       bottom
//! ```

use super::Pose;

/// A unit step: `x` is to the right, `y` is up and `z` is towards the viewer.
type Direction = [i8; 3];

/// A face of the cube. In the net, left, front, right and back make a row, with top over front
/// and bottom under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    /// The middle of the cross in the net.
    Front,
    /// Over the front.
    Top,
    /// To the right of the front.
    Right,
    /// Under the front.
    Bottom,
    /// To the left of the front.
    Left,
    /// At the far right of the net.
    Back,
}

const fn opposite([x, y, z]: Direction) -> Direction {
    [-x, -y, -z]
}

impl Face {
    /// Every face, in the order of their numbers.
    #[doc(hidden)]
    pub const ALL: [Self; 6] =
        [Self::Front, Self::Top, Self::Right, Self::Bottom, Self::Left, Self::Back];

    /// The directions out of the face, up it and to its right.
    fn frame(self) -> [Direction; 3] {
        let [x, y, z] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
        match self {
            Self::Front => [z, y, x],
            Self::Top => [y, opposite(z), x],
            Self::Right => [x, y, opposite(z)],
            Self::Bottom => [opposite(y), z, x],
            Self::Left => [opposite(x), y, z],
            Self::Back => [opposite(z), y, opposite(x)],
        }
    }

    /// Where one of its cells is in a cube of this side: its `x`, `y` and `z`, each from 0, counted
    /// to the right, upwards and towards the viewer.
    pub fn cell(self, side: usize, row: usize, column: usize) -> [usize; 3] {
        let ([out, up, right], last) = (self.frame(), side.saturating_sub(1));
        let along = |sign: i8, at: usize| if sign > 0 { at } else { last.saturating_sub(at) };
        [0, 1, 2].map(|axis| match (out[axis], up[axis], right[axis]) {
            (0, 0, sign) => along(sign, column),
            (0, sign, _) => along(-sign, row),
            (sign, ..) => along(sign, last),
        })
    }

    /// The directions across its four edges, clockwise from the top.
    fn exits(self) -> [Direction; 4] {
        let [_, up, right] = self.frame();
        [up, right, opposite(up), opposite(right)]
    }

    fn facing(out: Direction) -> Self {
        Self::ALL.into_iter().find(|face| face.frame()[0] == out).unwrap_or(Self::Front)
    }

    fn edge_towards(self, exit: Direction) -> usize {
        self.exits().iter().take_while(|&&it| it != exit).count()
    }

    /// For each of its edges, the face across it, and which of that face's edges it is.
    pub(super) fn neighbours(self) -> [(Self, usize); 4] {
        let across = |face: Self| (face, face.edge_towards(self.frame()[0]));
        self.exits().map(Self::facing).map(across)
    }

    /// The cube's 48 symmetries. Each says where the piece on each face goes, and how its pose changes.
    pub(super) fn symmetries() -> impl Iterator<Item = [(Self, Pose); 6]> {
        // A symmetry is fixed by where it sends the front, and in what pose.
        let symmetry = |face: Self, pose: Pose| {
            let (exits, turns) = (face.exits(), pose.turns());
            let right = exits[(turns + if pose.is_flipped() { 3 } else { 1 }) % 4];
            let (up, out) = (exits[turns], face.frame()[0]);
            let send = |[x, y, z]: Direction| {
                [0, 1, 2].map(|axis| x * right[axis] + y * up[axis] + z * out[axis])
            };
            Self::ALL.map(|from| {
                let to = Self::facing(send(from.frame()[0]));
                (to, Pose::new(pose.is_flipped(), to.edge_towards(send(from.frame()[1]))))
            })
        };
        Self::ALL.into_iter().flat_map(move |face| Pose::ALL.map(|pose| symmetry(face, pose)))
    }
}
