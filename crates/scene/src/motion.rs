//! Easing.

/// How far `t` has come from `start` to `end`: from 0 to 1, gently at both ends.
pub(crate) fn phase(t: f32, start: f32, end: f32) -> f32 {
    let t = ((t - start) / (end - start)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// From 0 to 1, off at once and slowing down, so that a press shows in the very next frame.
pub(crate) fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}
