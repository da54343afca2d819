//! Holding a cube's pieces apart, to see how they fit.

const SECONDS: f32 = 0.55;

/// Whether the pieces are wanted apart, and how far they have got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Explosion {
    /// Whether they are wanted apart.
    pub is_on: bool,
    /// How far apart they are, from 0 to 1.
    pub spread: f32,
}

impl Explosion {
    /// At rest, with the pieces apart or together.
    pub(crate) fn at_rest(is_on: bool) -> Self {
        Self { is_on, spread: is_on.into() }
    }

    pub(crate) fn is_moving(self) -> bool {
        self != Self::at_rest(self.is_on)
    }

    pub(crate) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        let travel = if reduced_motion { 1.0 } else { seconds / SECONDS };
        self.spread = (self.spread + if self.is_on { travel } else { -travel }).clamp(0.0, 1.0);
    }
}
