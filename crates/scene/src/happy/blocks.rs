//! Thick pieces. Those that interlock hide each other in turn, so each cell is a block of its own.

use glam::{Affine3A, Mat2, Quat, Vec2, Vec3, vec3};
use tantalizer::Solid;
use tantalizer::happy::{Face, Fault, Piece};
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_play::Spot;

use super::colours::colour;
use super::flat::{full_cells, is_full};
use crate::marks::symbol;
use crate::picture::Picture;
use crate::solid::{self, BlockStyle, Mesh};
use crate::stage::{Block, Contact, Stage, flatten};

const OVERLAP: Rgb = Rgb::hex(0x007c_2ff0);

/// A piece on its face.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub face: Face,
    pub piece: Piece,
    pub number: usize,
    /// From 0 when it is in place, to 1 when it has drawn off and faded away.
    pub away: f32,
}

pub(super) struct ThickPieces<'a> {
    pub stage: Stage,
    pub side: usize,
    pub faults: &'a [Fault],
    pub lit: Option<usize>,
    /// Whether the cube is whole, so that only its outside can be seen.
    pub sealed: bool,
}

impl ThickPieces<'_> {
    /// Draws pieces, each with the frame that takes its own cells to the world's.
    pub fn draw(&self, picture: &mut Picture, walls: &[(Wall, Affine3A)]) {
        let (mesh, middle) = (Mesh::new(Solid::Cube), (self.side - 1) as f32 / 2.0);
        let unlettered = |hue: Rgb| Colour { symbol: String::new(), name: String::new(), hue };
        let colours: Vec<Colour> =
            walls.iter().map(|(wall, _)| unlettered(colour(wall.number).hue)).collect();
        let overlap = unlettered(OVERLAP);
        // Each number is written once the nearest of the cells under it has been painted.
        let (mut blocks, mut numbered) = (Vec::new(), Vec::new());
        for ((wall, frame), own) in walls.iter().zip(&colours) {
            let mut nearest = (f32::MIN, None);
            for cell in full_cells(wall.piece) {
                let centre = frame.transform_point3(local(cell - middle));
                if self.sealed && !self.is_in_view(centre, middle) {
                    continue;
                }
                let nearness = self.stage.nearness(centre);
                if (cell - middle).abs().max_element() < 1.0 && nearness >= nearest.0 {
                    nearest = (nearness, Some(blocks.len()));
                }
                let place = wall.face.cell(self.side, cell.y as usize, cell.x as usize);
                let colour =
                    if self.faults.contains(&Fault::Overlap(place)) { &overlap } else { own };
                let spot = Spot::Block(wall.number);
                let face = solid::Face { colour, spot, lit: false, repeated: false };
                let lit = self.lit == Some(wall.number);
                let contact =
                    |face: usize| self.contact(wall.piece, cell, mesh.normal(face).round());
                blocks.push(Block {
                    rotation: Quat::from_affine3a(frame),
                    opacity: 1.0 - wall.away.powi(2),
                    contacts: (0..mesh.solid.faces()).map(contact).collect(),
                    ..Block::new(BlockStyle { lit, ..BlockStyle::plain_cube(face) }, centre)
                });
            }
            numbered.push(nearest.1);
        }
        self.stage.draw_decorated(picture, &mesh, &blocks, &|picture, block| {
            if let Some(at) = numbered.iter().position(|&it| it == Some(block)) {
                self.draw_number(picture, &walls[at]);
            }
        });
    }

    /// Whether a cell of the whole cube is on one of the sides that look towards the viewer.
    fn is_in_view(&self, centre: Vec3, middle: f32) -> bool {
        let towards = |axis: Vec3| axis * self.stage.nearness(axis).signum();
        Vec3::AXES.into_iter().any(|axis| centre.dot(towards(axis)) > middle - 0.5)
    }

    /// What lies next to a cell, one step `out` in its piece's own frame.
    fn contact(&self, piece: Piece, cell: Vec2, out: Vec3) -> Contact {
        let beyond = cell + flatten(out);
        let within = beyond.min_element() >= 0.0 && (beyond.max_element() as usize) < self.side;
        if out.z == 0.0 && is_full(piece, beyond) {
            Contact::Joined
        } else if self.sealed && within && out.z <= 0.0 {
            Contact::Covered
        } else {
            Contact::Open
        }
    }

    /// Writes a piece's number on whichever of its sides shows.
    fn draw_number(&self, picture: &mut Picture, (wall, frame): &(Wall, Affine3A)) {
        let seen =
            |direction: Vec3| self.stage.camera.rotation() * frame.transform_vector3(direction);
        let facing = seen(Vec3::Z).z;
        let [right, down] = [Vec3::X * facing.signum(), Vec3::NEG_Y].map(|it| flatten(seen(it)));
        // On the top and the bottom it turns, by quarters, to stay the right way up.
        let turns = [(right, down), (down, -right), (-right, -down), (-down, right)];
        let lies_flat = matches!(wall.face, Face::Top | Face::Bottom);
        let (right, down) = turns.into_iter().fold(turns[0], |best, it| {
            if lies_flat && it.0.x > best.0.x + 0.2 { it } else { best }
        });
        let at = self.stage.project(frame.transform_point3(Vec3::Z * facing.signum() / 2.0));
        // It must keep within the middle cell, since the cells round that may be painted after it.
        let number = symbol(&colour(wall.number), at, self.stage.unit * 1.12);
        let clear = (facing.abs() * 8.0 - 0.8).min(1.0);
        picture.add(number.laid_on(Mat2::from_cols(right, down)).faded(clear));
    }
}

/// Columns and rows, as a point of a piece's own frame.
fn local(cells: Vec2) -> Vec3 {
    vec3(cells.x, -cells.y, 0.0)
}
