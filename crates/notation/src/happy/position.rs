use tantalizer::happy::{Assembly, Face, PIECES, Placement, Pose};

/// Where a player has each piece: on a face or in the tray, and how it lies there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    assembly: Assembly,
    poses: [Pose; PIECES],
}

impl From<Assembly> for Position {
    fn from(assembly: Assembly) -> Self {
        assembly.placed().fold(Self::default(), |it, (face, on)| it.with(Some(face), on))
    }
}

impl Position {
    /// The pieces that are on the cube.
    pub fn assembly(&self) -> Assembly {
        self.assembly
    }

    /// Each piece as it lies, with its face unless it is in the tray.
    pub fn pieces(&self) -> impl Iterator<Item = (Option<Face>, Placement)> + use<> {
        let Self { assembly, poses } = *self;
        let lying = Placement::all().filter(move |it| it.pose() == poses[it.piece()]);
        lying.map(move |it| (assembly.face_of(it.piece()), it))
    }

    /// With a piece moved to a face, or to the tray. What was on that face goes to the tray.
    pub fn with(mut self, face: Option<Face>, placement: Placement) -> Self {
        self.poses[placement.piece()] = placement.pose();
        self.assembly = match face {
            Some(face) => self.assembly.with(face, placement),
            None => self.assembly.without(placement.piece()),
        };
        self
    }
}
