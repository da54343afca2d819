use glam::Vec2;

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Curve(pub [Vec2; 4]);

impl Curve {
    pub fn at(self, t: f32) -> Vec2 {
        let ([start, first, second, end], s) = (self.0, 1.0 - t);
        start * s.powi(3) + (first * s + second * t) * (3.0 * s * t) + end * t.powi(3)
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// How far along it the point nearest to this one is, to a hundredth or so.
    pub fn place_of(self, point: Vec2) -> f32 {
        let distance = |t: &f32| self.at(*t).distance_squared(point);
        let steps = (0..=80_u8).map(|step| f32::from(step) / 80.0);
        steps.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }

    /// The way that it is heading.
    pub fn direction(self, t: f32) -> Vec2 {
        (self.at(t + 0.01) - self.at(t - 0.01)).normalize_or(Vec2::X)
    }
}
