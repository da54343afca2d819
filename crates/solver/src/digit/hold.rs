//! The 24 ways to hold a cube, and the twists between them.

use alloc::boxed::Box;

use once_cell::race::OnceBox;

use crate::{Placement, Solid};

const CUBE: Solid = Solid::Cube;
const FRONT: usize = 0;
const BACK: usize = 1;
const TOP: usize = 4;
const BOTTOM: usize = 5;

/// A quarter turn of the cube, named for where the front face goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// The right face comes to the front.
    Left,
    /// The left face comes to the front.
    Right,
    /// The bottom face comes to the front.
    Top,
    /// The top face comes to the front.
    Bottom,
}

impl Twist {
    /// Every twist, in the order of the faces that they are named for.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

    /// The rotation that carries the front to this twist's place, and leaves two faces where they are.
    fn rotation(self) -> &'static [usize] {
        let place = 2 + self as usize;
        let fits = |it: &&[usize]| it[place] == FRONT && it[FRONT] == CUBE.opposite(place);
        let mut rotations = (0..CUBE.rotations()).map(|it| CUBE.rotated(it));
        rotations.find(fits).expect("a cube can roll over each edge of its front")
    }
}

/// How the cube is held. The default is how it is held at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hold(u8);

impl Hold {
    pub(super) const COUNT: usize = 24;

    /// Every hold. The default comes first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The hold with these faces on top and in front, if they are neighbours.
    pub fn new(top: usize, front: usize) -> Option<Self> {
        Self::all().find(|it| (it.top(), it.front()) == (top, front))
    }

    /// The face in front.
    pub fn front(self) -> usize {
        self.index() / 4
    }

    /// Where "up" points on the front face, in quarter turns clockwise, as [`Mark::turns`](super::Mark::turns) counts them.
    pub fn tilt(self) -> u8 {
        self.0 % 4
    }

    /// The face on top.
    pub fn top(self) -> usize {
        let upright = match self.front() {
            TOP => BACK,
            BOTTOM => FRONT,
            _ => TOP,
        };
        // Neighbours are listed anticlockwise.
        let around = CUBE.neighbours(self.front());
        let at = around.iter().take_while(|&&it| it != upright).count();
        around[(at + 4 - usize::from(self.tilt())) % 4]
    }

    /// The same hold, as a member of the cube's rotation group.
    pub fn placement(self) -> Placement {
        CUBE.placement(self.top(), self.front()).unwrap_or_default()
    }

    /// The hold after a twist.
    pub fn twisted(self, twist: Twist) -> Self {
        static DERIVED: OnceBox<[[Hold; 4]; Hold::COUNT]> = OnceBox::new();
        let derive = |at: usize| {
            let before = CUBE.rotated(Self::at(at).placement().rotation);
            Twist::ALL.map(Twist::rotation).map(|twist| {
                Self::new(before[twist[TOP]], before[twist[FRONT]]).unwrap_or_default()
            })
        };
        DERIVED.get_or_init(|| Box::new(core::array::from_fn(derive)))[self.index()][twist as usize]
    }
}
