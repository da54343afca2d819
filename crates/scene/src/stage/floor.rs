//! What blocks stand on, and the box that they are to fill.

use glam::{Vec3, vec2};

use super::Stage;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

impl Stage {
    /// The shadow on the ground round something that stands at `foot`, and covers this radius.
    pub fn draw_ground(self, picture: &mut Picture, foot: Vec3, radius: f32) {
        let radii = vec2(1.0, self.camera.pitch.sin().abs()) * radius * self.unit;
        // The lamp is to the left, and the ground is not seen from below.
        let centre = self.project(foot) + radii * vec2(0.1, 0.0);
        picture.fading((self.camera.pitch * 10.0).min(1.0), |picture| {
            picture.add(Shape::filled(Path::ellipse(centre, radii * 1.5), Paint::Ground));
        });
    }

    /// The far walls of a cube round the origin, each a square of so many `cells` a side.
    pub fn draw_empty_cube(self, picture: &mut Picture, side: f32, cells: u8) {
        const CORNERS: [(f32, f32); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let cell = side / f32::from(cells);
        let half = cell / 2.0 - side * 0.014;
        for axis in 0..3 {
            let [out, across, along] = [0, 1, 2].map(|step| Vec3::AXES[(axis + step) % 3]);
            let wall = out * -self.nearness(out).signum() * side / 2.0;
            let add_tile = |path: Path, at: u8| {
                let [x, y] =
                    [at % cells, at / cells].map(|it| (f32::from(it) + 0.5) * cell - side / 2.0);
                let corner = |(right, down): (f32, f32)| {
                    let point = wall + across * (x + right * half) + along * (y + down * half);
                    (self.project(point), 0.04 * side / cell)
                };
                path.and_rounded_polygon(&CORNERS.map(corner))
            };
            let tiles = (0..cells * cells).fold(Path::default(), add_tile);
            let strength = [0.3, 0.45, 0.2][axis];
            picture.add(Shape::filled(tiles.clone(), Paint::Faint).faded(strength));
            picture.add(Shape::stroked(tiles, Paint::Faint, (self.unit / 20.0).min(1.0)));
        }
    }
}
