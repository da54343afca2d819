//! The cube in 3D.

use glam::{Vec2, Vec3, vec3};
use tantalizer::Solid;
use tantalizer::nine::{Board, PIECES, coordinates};
use tantalizer_notation::colour::Colour;
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;

use crate::area::Area;
use crate::picture::Picture;
use crate::solid::{BlockStyle, Face, Mesh};
use crate::stage::{Block, Camera, Stage};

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

    /// The cube on the stage, with its piece moved out by `apart` of its distance from the centre.
    fn block(&self, apart: f32) -> Block<'a> {
        let spot = self.spot.unwrap_or(Spot::Cell(self.cell));
        let face = Face { colour: self.colour, spot, lit: self.lit, repeated: self.repeated };
        let centre = centre_of(self.cell) + self.shift + self.anchor * apart;
        Block { opacity: self.opacity, ..Block::new(BlockStyle::plain_cube(face), centre) }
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
    let apart = SEAM + (EXPLODED - SEAM) * spread;
    let unit = area.size.min_element() / (5.1 + 3.2 * (apart - SEAM));
    let (stage, side) = (Stage { camera, origin: area.centre(), unit }, 3.0 + 2.0 * SEAM);
    if spread == 0.0 && cubes.iter().filter(|cube| cube.opacity >= 1.0).count() < 27 {
        stage.draw_empty_cube(picture, side, 3);
    }
    let filled = cubes.iter().map(|cube| cube.opacity).sum::<f32>() / 27.0;
    picture.fading(filled * filled * (1.0 - spread), |picture| {
        stage.draw_ground(picture, Vec3::NEG_Y * side / 2.0, 0.54 * side);
    });
    let blocks: Vec<Block> = cubes.iter().map(|cube| cube.block(apart)).collect();
    stage.draw(picture, &Mesh::new(Solid::Cube), &blocks);
}
