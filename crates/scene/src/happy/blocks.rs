//! Thick pieces. Those that interlock hide each other in turn, so they are painted cell by cell.

use glam::{Affine3A, Mat2, Vec2, Vec3, vec3};
use tantalizer::happy::{Face, Fault, Piece};
use tantalizer_notation::colour::Rgb;
use tantalizer_play::Spot;

use super::colours::{SEAM, colour};
use super::flat::{STEPS, full_cells, is_full};
use crate::marks::symbol;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::shaded::{flatten, shade};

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

pub(super) struct Painter<'a> {
    pub screen: Screen,
    pub side: usize,
    pub faults: &'a [Fault],
    pub lit: Option<usize>,
    /// Whether the cube is whole, so that only its outside can be seen.
    pub sealed: bool,
}

impl Painter<'_> {
    /// Paints pieces, each with the frame that takes its own cells to the viewer's.
    pub fn draw(&self, picture: &mut Picture, walls: &[(Wall, Affine3A)]) {
        let middle = (self.side - 1) as f32 / 2.0;
        let mut blocks: Vec<Block> = Vec::new();
        for &(wall, frame) in walls {
            for cell in full_cells(wall.piece) {
                let centre = frame.transform_point3(local(cell - middle));
                let block = Block { wall, cell, frame, centre };
                blocks.insert(blocks.partition_point(|it| it.centre.z <= centre.z), block);
            }
        }
        for (at, block) in blocks.iter().enumerate() {
            picture.fading(1.0 - block.wall.away.powi(2), |picture| {
                self.draw_block(picture, block);
                let under_number = |it: &Block| {
                    it.wall.face == block.wall.face
                        && it.wall.number == block.wall.number
                        && (it.cell - middle).abs().max_element() < 1.0
                };
                if under_number(block) && !blocks[at + 1..].iter().any(under_number) {
                    draw_number(picture, self.screen, block);
                }
            });
        }
    }

    fn draw_block(&self, picture: &mut Picture, block: &Block) {
        let Block { wall, cell, frame, centre } = *block;
        let place = wall.face.cell(self.side, cell.y as usize, cell.x as usize);
        let hue = if self.faults.contains(&Fault::Overlap(place)) {
            OVERLAP
        } else {
            colour(wall.number).hue
        };
        // Whether the piece has the cell at this offset, in its own frame.
        let has = |offset: Vec3| offset.z == 0.0 && is_full(wall.piece, cell + flatten(offset));
        let mut creases = Path::default();
        for out in STEPS.map(local).into_iter().chain([Vec3::Z, Vec3::NEG_Z]) {
            let normal = frame.transform_vector3(out);
            let beyond = cell + flatten(out);
            let within = out.z <= 0.0
                && beyond.min_element() >= 0.0
                && (beyond.max_element() as usize) < self.side;
            if has(out) || normal.z < 0.003 || self.sealed && within {
                continue;
            }
            let first = if out.z == 0.0 { Vec3::Z } else { Vec3::X };
            let edges = [first, out.cross(first), -first, -out.cross(first)];
            let corner = |at: usize| {
                self.screen.at(centre
                    + frame.transform_vector3(out + edges[at % 4] + edges[(at + 1) % 4]) / 2.0)
            };
            // The stroke closes the hairline between neighbouring cells.
            let paint = Paint::Hue(shade(hue, normal));
            let quad = Shape::filled(Path::polygon(&[0, 1, 2, 3].map(corner)), paint);
            picture.add(quad.outlined(paint, 0.7).of(Spot::Block(wall.number)));
            for at in (0..4).filter(|&at| !has(edges[at]) || has(edges[at] + out)) {
                creases = creases.and_line(&[corner(at + 3), corner(at)]);
            }
        }
        if creases != Path::default() {
            let line = (self.screen.unit / 22.0).clamp(0.8, 2.2);
            let lit = self.lit == Some(wall.number);
            picture.add(if lit {
                Shape::stroked(creases, Paint::Accent, 3.0 * line)
            } else {
                Shape::stroked(creases, SEAM, line)
            });
        }
    }
}

/// One cell of a piece, as the viewer sees it.
#[derive(Clone, Copy)]
struct Block {
    wall: Wall,
    cell: Vec2,
    frame: Affine3A,
    centre: Vec3,
}

#[derive(Clone, Copy)]
pub(super) struct Screen {
    pub origin: Vec2,
    pub unit: f32,
}

impl Screen {
    fn at(self, point: Vec3) -> Vec2 {
        self.origin + flatten(point) * self.unit
    }

    pub fn wire_cube(self, view: Affine3A, half: f32) -> Path {
        let corner = |at: u8| {
            self.at(view.transform_point3(
                Vec3::from_array([0, 1, 2].map(|bit| f32::from(at >> bit & 1) * 2.0 - 1.0)) * half,
            ))
        };
        let edges = (0..8)
            .flat_map(|from| [1, 2, 4].map(|bit| (from, from | bit)))
            .filter(|(from, to)| from != to);
        edges.fold(Path::default(), |path, (from, to)| path.and_line(&[corner(from), corner(to)]))
    }
}

/// Columns and rows, as a point of a piece's own frame.
fn local(cells: Vec2) -> Vec3 {
    vec3(cells.x, -cells.y, 0.0)
}

/// Writes a piece's number on whichever of its sides shows.
fn draw_number(picture: &mut Picture, screen: Screen, Block { wall, frame, .. }: &Block) {
    let facing = frame.transform_vector3(Vec3::Z).z;
    let [right, down] =
        [Vec3::X * facing.signum(), Vec3::NEG_Y].map(|it| flatten(frame.transform_vector3(it)));
    // On the top and the bottom it turns, by quarters, to stay the right way up.
    let turns = [(right, down), (down, -right), (-right, -down), (-down, right)];
    let (right, down) = turns.into_iter().fold(turns[0], |best, it| {
        if it.0.x > best.0.x + 0.2 && matches!(wall.face, Face::Top | Face::Bottom) {
            it
        } else {
            best
        }
    });
    let at = screen.at(frame.transform_point3(Vec3::Z * facing.signum() / 2.0));
    // It must keep within the middle cell, since the cells round that may be painted after it.
    let number =
        symbol(&colour(wall.number), at, screen.unit * 1.12).laid_on(Mat2::from_cols(right, down));
    picture.add(number.faded((facing.abs() * 8.0 - 0.8).min(1.0)));
}
