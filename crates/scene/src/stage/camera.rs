use glam::{Mat2, Quat, Vec2, Vec3, vec2};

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

    /// The directions of writing on a face: upright on the sides, and facing the viewer on top.
    pub(super) fn upright(self, normal: Vec3) -> Mat2 {
        let tilt = Quat::from_rotation_x(self.pitch);
        let (up, away) = (tilt * Vec3::Y, tilt * Vec3::NEG_Z);
        let right = (up + away * 2.0 * normal.dot(up).powi(3)).cross(normal).normalize_or(Vec3::X);
        Mat2::from_cols(flatten(right), flatten(right.cross(normal)))
    }
}

/// Drops the depth of a point as the viewer sees it, and points `y` down the page.
pub(crate) fn flatten(point: Vec3) -> Vec2 {
    vec2(point.x, -point.y)
}
