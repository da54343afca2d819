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

    /// The point at which the curve comes within `distance` of its end.
    pub fn short_of_end(self, distance: f32) -> Vec2 {
        let (mut outside, mut inside) = (0.5_f32, 1.0_f32);
        for _ in 0..12 {
            let middle = outside.midpoint(inside);
            *if self.at(middle).distance(self.0[3]) > distance {
                &mut outside
            } else {
                &mut inside
            } = middle;
        }
        self.at(outside)
    }
}
