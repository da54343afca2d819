//! The cube in 3D.

use glam::{Quat, Vec2, Vec3, vec3};
use tantalizer::Solid;
use tantalizer::nine::{Board, PIECES, coordinates};
use tantalizer_notation::colour::Colour;
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;

use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::shaded::{self, Camera, flatten};
use crate::solid::{BlockStyle, Face, Mesh};

/// How far pieces stand off from the centre even at rest, so that their seams show, and when exploded.
const SEAM: f32 = 0.09;
const EXPLODED: f32 = 0.75;

/// One small cube, as both the 3D view and the layers draw it.
#[derive(Clone, Copy)]
pub(super) struct Cube<'a> {
    pub cell: usize,
    pub piece: usize,
    pub colour: &'a Colour,
    pub spot: Option<Spot>,
    pub lit: bool,
    pub repeated: bool,
    pub opacity: f32,
    /// How far it is from its cell.
    pub shift: Vec3,
    /// The middle of its piece, which is what moves when the cube is exploded.
    pub anchor: Vec3,
}

impl<'a> Cube<'a> {
    pub fn lone(cell: usize, piece: usize, colour: &'a Colour) -> Self {
        let (shift, anchor) = (Vec3::ZERO, Vec3::ZERO);
        Self {
            cell,
            piece,
            colour,
            spot: None,
            lit: false,
            repeated: false,
            opacity: 1.0,
            shift,
            anchor,
        }
    }
}

/// Rows run towards the viewer and layers upwards, so a layer is drawn as seen from above.
pub(super) fn centre_of(cell: usize) -> Vec3 {
    let [x, y, z] = coordinates(cell).map(|at| at as f32 - 1.0);
    vec3(x, z, y)
}

pub(super) fn is_lit(pointed: Option<Spot>, piece: usize, colour: usize) -> bool {
    pointed.is_some_and(|spot| spot.block() == Some(piece) || spot == Spot::Colour(colour))
}

pub(super) fn cubes_of<'a>(
    puzzle: &'a Puzzle,
    board: &Board,
    pointed: Option<Spot>,
) -> Vec<Cube<'a>> {
    let pointed = match pointed {
        Some(Spot::Cell(cell)) => board.occupant(cell).map(|(piece, _)| Spot::Block(piece)),
        other => other,
    };
    let mut cubes = Vec::new();
    for piece in 0..PIECES {
        let cells = board.cells(piece);
        let anchor =
            cells.iter().map(|&cell| centre_of(cell)).sum::<Vec3>() / cells.len().max(1) as f32;
        for (at, (&cell, &colour)) in cells.iter().zip(puzzle.pieces.piece(piece)).enumerate() {
            let (spot, lit) = (Some(Spot::Face(piece, at)), is_lit(pointed, piece, colour));
            cubes.push(Cube {
                spot,
                lit,
                anchor,
                ..Cube::lone(cell, piece, &puzzle.colours[colour])
            });
        }
    }
    cubes
}

pub(super) fn camera(dragged: Vec2) -> Camera {
    Camera { yaw: -0.55 + dragged.x / 90.0, pitch: 0.48 + dragged.y / 160.0 }
}

/// `spread` runs from 0 for the cube at rest, to 1 for the exploded view.
pub(super) fn draw(picture: &mut Picture, cubes: &[Cube], camera: Camera, area: Area, spread: f32) {
    let (mesh, view, apart) =
        (Mesh::new(Solid::Cube), camera.rotation(), SEAM + (EXPLODED - SEAM) * spread);
    let unit = area.size.min_element() / (4.9 + 3.2 * (apart - SEAM));
    let project = |point: Vec3| area.centre() + flatten(view * point) * unit;
    if spread == 0.0 && cubes.iter().filter(|cube| cube.opacity >= 1.0).count() < 27 {
        picture.add(Shape::stroked(far_walls(&mesh, view, &project), Paint::Faint, 1.0));
    }
    let place = |cube: &Cube| centre_of(cube.cell) + cube.shift + cube.anchor * apart;
    let mut far_first: Vec<&Cube> = Vec::new();
    for cube in cubes {
        far_first.insert(
            far_first.partition_point(|it| (view * place(it)).z <= (view * place(cube)).z),
            cube,
        );
    }
    for cube in far_first {
        let face = Face {
            colour: cube.colour,
            spot: cube.spot.unwrap_or(Spot::Cell(cube.cell)),
            lit: cube.lit,
            repeated: cube.repeated,
        };
        let style = BlockStyle { faces: vec![face; Solid::Cube.faces()], lit: false };
        picture.fading(cube.opacity, |picture| {
            shaded::draw(
                picture,
                &mesh,
                &style,
                (camera, Quat::IDENTITY),
                project(place(cube)),
                unit,
            );
        });
    }
}

/// The grid on the three faces of the whole cube that look away from the viewer.
fn far_walls(mesh: &Mesh, view: Quat, project: &dyn Fn(Vec3) -> Vec2) -> Path {
    let mut grid = Path::default();
    for face in (0..Solid::Cube.faces()).filter(|&face| (view * mesh.normal(face)).z < 0.0) {
        let corners: Vec<Vec3> =
            mesh.corners(face).map(|corner| corner * (3.0 + 2.0 * SEAM)).collect();
        for [a, b, c, d] in [[0, 1, 3, 2], [0, 3, 1, 2]].map(|order| order.map(|at| corners[at])) {
            for t in [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0] {
                grid = grid.and_line(&[project(a.lerp(b, t)), project(c.lerp(d, t))]);
            }
        }
    }
    grid
}
