//! Confetti, in the puzzle's own colours.

use glam::{Vec2, vec2};
use tantalizer_notation::colour::Colour;

use crate::motion::{ease_out, phase};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const PIECES: usize = 70;

/// Draws the burst from `origin` at time `t`, from 0 to 1.
pub(crate) fn draw(picture: &mut Picture, colours: &[Colour], origin: Vec2, t: f32) {
    let reach = picture.size.min_element() * 0.6;
    picture.fading(1.0 - phase(t, 0.7, 1.0), |picture| {
        for (piece, colour) in colours.iter().cycle().take(PIECES).enumerate() {
            // Multiples of irrational numbers scatter evenly, and the same way every time.
            let [heading, speed, spin] =
                [0.618_034, 0.414_214, 0.732_051].map(|it| (piece as f32 * it).fract());
            let flight = Vec2::from_angle(heading * std::f32::consts::TAU) * (0.25 + 0.75 * speed);
            let at = origin + (flight * ease_out(t * 1.3) + vec2(0.0, 0.5 * t * t)) * reach;
            let along = Vec2::from_angle(spin * 6.0 + t * (spin - 0.5) * 24.0) * 7.0;
            let across = along.perp() * 0.55 * (t * 14.0 + spin * 9.0).cos();
            let corners = [along + across, along - across, -along - across, across - along];
            let paper =
                Shape::filled(Path::polygon(&corners.map(|it| at + it)), Paint::Hue(colour.hue));
            picture.add(paper.outlined(Paint::Outline, 0.5));
        }
    });
}
