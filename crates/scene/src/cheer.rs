//! Confetti, in the puzzle's own colours.

use glam::{Vec2, vec2};
use tantalizer_notation::colour::{Colour, Rgb};

use crate::motion::{ease_out, phase};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const PIECES: usize = 64;
/// It stands in for white and black, each of which is lost on one theme's page.
const GOLD: Rgb = Rgb::hex(0x00fb_c92d);

/// Draws the burst from `origin` at time `t`, from 0 to 1. It flies up and out, and flutters down.
pub(crate) fn draw(picture: &mut Picture, colours: &[Colour], origin: Vec2, t: f32) {
    let reach = picture.size.min(Vec2::splat(picture.size.min_element() * 1.5)) / 2.0;
    let length = (picture.size.min_element() / 70.0).clamp(4.5, 8.0);
    for (piece, colour) in colours.iter().cycle().take(PIECES).enumerate() {
        // Multiples of irrational numbers scatter evenly, and the same way every time.
        let [across, up, spin] =
            [0.618_034, 0.414_214, 0.732_051].map(|it| (piece as f32 * it).fract());
        let side = if across < 0.5 { -1.0 } else { 1.0 };
        let thrown = vec2(side * 0.2 + (across - 0.5) * 1.55, 0.4 - 1.2 * up) * ease_out(t * 3.0);
        let fallen = vec2(0.04 * (t * 9.0 + spin * 20.0).sin(), (0.45 + 0.5 * spin) * t * t);
        let at = origin + (thrown + fallen) * reach;
        let along = Vec2::from_angle(spin * 6.0 + t * (spin - 0.5) * 16.0) * length;
        let wide = along.perp() * (0.42 + 0.2 * (t * 22.0 + up * 9.0).cos());
        let corners = [along + wide, along - wide, -along - wide, wide - along];
        let size = phase(t, 0.0, 0.06) - phase(t, 0.7 + 0.15 * spin, 0.85 + 0.15 * spin);
        if size > 0.0 {
            let paper = Path::polygon(&corners.map(|it| at + it * size));
            picture.add(Shape::filled(paper, Paint::Hue(vivid(colour.hue))));
        }
    }
}

fn vivid(hue: Rgb) -> Rgb {
    let [red, green, blue] = hue.0;
    if red.max(green).max(blue) - red.min(green).min(blue) < 30 { GOLD } else { hue }
}
