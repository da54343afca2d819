//! Solid, shaded blocks. They are convex, so hiding the faces that look away is all that it takes.

use glam::{Mat2, Quat, Vec2, Vec3, vec2, vec3};
use tantalizer_notation::colour::Rgb;

use super::{BlockStyle, Mesh};
use crate::marks::symbol;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// Where the light comes from, as the viewer sees it: above, to the left and in front.
const LIGHT: Vec3 = vec3(-0.25, 0.62, 0.74);

/// Where the viewer stands. The view has no perspective, so all levels of a tower look alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// How far the scene is turned to the right, in radians.
    pub yaw: f32,
    /// How far the viewer looks down on it.
    pub pitch: f32,
}

impl Camera {
    pub fn rotation(self) -> Quat {
        Quat::from_rotation_x(self.pitch) * Quat::from_rotation_y(self.yaw)
    }
}

/// Drops the depth of a point as the viewer sees it, and points `y` down the page.
pub(crate) fn flatten(point: Vec3) -> Vec2 {
    vec2(point.x, -point.y)
}

pub(crate) fn shade(hue: Rgb, normal: Vec3) -> Rgb {
    let light = normal.dot(LIGHT).clamp(0.0, 1.0);
    // The added light keeps black faces apart.
    Rgb(hue
        .0
        .map(|channel| (f32::from(channel) * (0.78 + 0.24 * light) + 22.0 * light - 4.0) as u8))
}

/// Draws a block with its middle at `at`, `unit` pixels to a level.
pub(crate) fn draw(
    picture: &mut Picture,
    mesh: &Mesh,
    style: &BlockStyle,
    (camera, rotation): (Camera, Quat),
    at: Vec2,
    unit: f32,
) {
    let view = camera.rotation() * rotation;
    let at = at - flatten(camera.rotation() * mesh.middle(rotation)) * unit;
    let project = |point: Vec3| at + flatten(view * point) * unit;
    let outline = |face: usize, scale: f32| {
        let inward = |corner: Vec3| project(mesh.centre(face).lerp(corner, scale));
        Path::polygon(&mesh.corners(face).map(inward).collect::<Vec<_>>())
    };
    let visible = (0..style.faces.len()).filter(|&face| (view * mesh.normal(face)).z > 0.005);
    // Least for the top right corner of a face.
    let high = |corner: Vec2| corner.y - 0.7 * corner.x;
    let line = (unit / 55.0).clamp(0.4, 1.8);
    if style.lit {
        for face in visible.clone() {
            picture.add(Shape::stroked(outline(face, 1.0), Paint::Accent, 5.0 * line));
        }
    }
    for face in visible {
        let (look, normal) = (style.faces[face], view * mesh.normal(face));
        let fill = Shape::filled(outline(face, 1.0), Paint::Hue(shade(look.colour.hue, normal)));
        picture.add(fill.outlined(Paint::Outline, line).of(look.spot));
        if look.lit {
            picture.add(Shape::stroked(outline(face, 0.8), Paint::Paper, 4.0 * line));
            picture.add(Shape::stroked(outline(face, 0.8), Paint::Accent, 2.4 * line));
        }
        let (centre, frame) = (project(mesh.centre(face)), upright(camera, normal));
        let size = (0.18 + 0.36 * mesh.face_radius()).min(1.25 * mesh.face_radius()) * unit;
        picture.fading((normal.z * 8.0 - 0.8).min(1.0), |picture| {
            picture.add(symbol(look.colour, centre, size).laid_on(frame));
            if look.repeated {
                let corner =
                    mesh.corners(face).map(project).min_by(|a, b| high(*a).total_cmp(&high(*b)));
                picture.alert(centre.lerp(corner.unwrap_or(centre), 0.6), size * 0.23);
            }
        });
    }
}

/// The directions of writing on a face: upright on the sides, and facing the viewer on top.
fn upright(camera: Camera, normal: Vec3) -> Mat2 {
    let tilt = Quat::from_rotation_x(camera.pitch);
    let (up, away) = (tilt * Vec3::Y, tilt * Vec3::NEG_Z);
    let right = (up + away * 2.0 * normal.dot(up).powi(3)).cross(normal).normalize_or(Vec3::X);
    Mat2::from_cols(flatten(right), flatten(right.cross(normal)))
}
