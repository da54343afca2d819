//! The tones of a face: how the lamp falls on it, and how its neighbours shade it.

use glam::{Vec3, vec3};
use tantalizer_notation::colour::Rgb;

use super::Block;

/// Where the light comes from, as the viewer sees it: above, to the left and in front.
const LAMP: Vec3 = vec3(-0.3, 0.58, 0.76);
/// In blocks: the widest gap across which one shades another.
const SHADOW_REACH: f32 = 0.6;
/// How much light a face loses when a block lies flat on it.
const DEEPEST_SHADOW: f32 = 0.56;

pub(super) struct Tones {
    /// The flat middle of the face.
    pub panel: Rgb,
    /// The line of light where that begins to curve away.
    pub gleam: Rgb,
    /// The rounded edge.
    pub edge: Rgb,
}

impl Tones {
    /// For a face that looks along `normal`, as the viewer sees it, with `shadow` from 0 to 1.
    pub fn new(hue: Rgb, normal: Vec3, shadow: f32) -> Self {
        let light = normal.dot(LAMP).clamp(0.0, 1.0);
        let own = Vec3::from(hue.0.map(f32::from));
        // A black face cannot get darker, so only the light that it reflects shows its shape.
        let blackness = (1.0 - own.max_element() / 130.0).max(0.0);
        let panel = dimmed(own, 0.85 + 0.18 * light) + (12.0 + 22.0 * blackness) * light;
        let tone = |value: Vec3| {
            Rgb(dimmed(value, 1.0 - DEEPEST_SHADOW * shadow).to_array().map(|it| it as u8))
        };
        Self {
            panel: tone(panel),
            gleam: tone(panel.lerp(Vec3::splat(255.0), 0.16 + 0.16 * light)),
            edge: tone(dimmed(panel, 0.82) + 36.0 * blackness),
        }
    }
}

/// A colour in a share of the light. Its weaker channels fade faster, or yellow would turn olive.
fn dimmed(colour: Vec3, share: f32) -> Vec3 {
    let weakness = (1.0 - colour / colour.max_element().max(1.0)).map(f32::sqrt);
    colour * (share - 0.6 * (1.0 - share) * weakness)
}

/// From 0 to 1: how nearly one of the blocks lies against the face with this centre and normal.
/// A block's faces are `inradius` from its centre, before it is scaled.
pub(super) fn shadow(blocks: &[Block], inradius: f32, centre: Vec3, normal: Vec3) -> f32 {
    let cast = |block: &Block| {
        let offset = block.centre - centre;
        let ahead = offset.dot(normal);
        let (gap, aside) = (ahead - inradius * block.scale, (offset - normal * ahead).length());
        let near = (1.0 - gap / SHADOW_REACH).clamp(0.0, 1.0);
        if ahead > 0.0 { near * (1.0 - aside * aside * 1.5) * block.opacity } else { 0.0 }
    };
    blocks.iter().map(cast).fold(0.0, f32::max)
}
