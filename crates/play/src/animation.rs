/// A short animation that plays once, such as confetti or a piece on its way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Animation {
    seconds: f32,
    progress: Option<f32>,
}

impl Animation {
    /// One that starts now, and lasts this long.
    pub(crate) fn lasting(seconds: f32) -> Self {
        Self { seconds, progress: Some(0.0) }
    }

    /// How far it has got, from 0 to 1, while it plays.
    pub fn progress(self) -> Option<f32> {
        self.progress
    }

    /// Lets time pass. With `reduced_motion` it ends at once.
    pub(crate) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        self.progress = self
            .progress
            .map(|t| t + seconds / self.seconds)
            .filter(|&t| t < 1.0 && !reduced_motion);
    }
}
