//! The pieces, laid out side by side.

use glam::{Vec2, vec2, vec3};
use tantalizer::Solid;
use tantalizer::nine::{PIECES, Shape as Bend};
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::nine::Game;
use tantalizer_words::nine::{cube_colour, piece_name};
use tantalizer_words::text;

use super::cube::is_lit;
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::solid::{BlockStyle, Face, Mesh};
use crate::stage::{Block, Camera, Stage};

/// In cubes: the room for one dicube. The tricube takes two such slots.
const SLOT: Vec2 = vec2(2.45, 1.7);

/// Nearly head on, so that each cube keeps to its square and shows one letter.
const CAMERA: Camera = Camera { yaw: -0.17, pitch: 0.19 };

/// Each piece's slot, and the side of a cube.
fn slots(area: Area, largest: f32) -> (Vec<Area>, f32) {
    let shape = |columns: usize| vec2(columns as f32, (PIECES + 1).div_ceil(columns) as f32);
    let side = |columns: usize| (area.size / shape(columns) / SLOT).min_element();
    let columns =
        [2, 3, 4, 5, 7].into_iter().max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(5);
    let side = side(columns).min(largest);
    let slot = (area.size / shape(columns)).min(SLOT * side * 1.25);
    let corner = area.centre() - slot * shape(columns) / 2.0;
    let at =
        |place: usize| corner + slot * vec2((place % columns) as f32, (place / columns) as f32);
    let dicubes = (2..=PIECES).map(|place| Area { corner: at(place), size: slot });
    ([Area { corner, size: slot * vec2(2.0, 1.0) }].into_iter().chain(dicubes).collect(), side)
}

/// The squares of a piece's cubes. A bent tricube is drawn as an L, small enough for its slot.
fn squares(puzzle: &Puzzle, piece: usize, slot: Area, side: f32) -> Vec<Area> {
    let (places, side): (&[Vec2], f32) = match (piece, puzzle.pieces.shape) {
        (0, Bend::Straight) => (&[vec2(-1.0, 0.0), Vec2::ZERO, vec2(1.0, 0.0)], side),
        (0, Bend::Bent) => {
            (&[vec2(-0.5, -0.5), vec2(-0.5, 0.5), vec2(0.5, 0.5)], side.min(slot.size.y * 0.44))
        }
        _ => (&[vec2(-0.5, 0.0), vec2(0.5, 0.0)], side),
    };
    places
        .iter()
        .map(|&place| Area::around(slot.centre() + place * side, Vec2::splat(side)))
        .collect()
}

fn draw_piece(
    picture: &mut Picture,
    puzzle: &Puzzle,
    piece: usize,
    squares: &[Area],
    lit: impl Fn(usize, usize) -> bool,
) {
    let middle = Area::bounding(squares.iter().map(|it| it.centre())).centre();
    let side = squares[0].size.x;
    let block = |(at, (square, &colour)): (usize, (&Area, &usize))| {
        let (spot, lit) = (Spot::Face(piece, at), lit(at, colour));
        let face = Face { colour: &puzzle.colours[colour], spot, lit, repeated: false };
        let place = (square.centre() - middle) / side;
        Block::new(BlockStyle::plain_cube(face), vec3(place.x, -place.y, 0.0))
    };
    let blocks: Vec<Block> =
        squares.iter().zip(puzzle.pieces.piece(piece)).enumerate().map(block).collect();
    let stage = Stage { camera: CAMERA, origin: middle, unit: side * 0.97 };
    stage.draw(picture, &Mesh::new(Solid::Cube), &blocks);
}

pub(super) fn draw_plain(
    picture: &mut Picture,
    puzzle: &Puzzle,
    pointed: Option<Spot>,
    area: Area,
) {
    let (slots, side) = slots(area, 72.0);
    for (piece, &slot) in slots.iter().enumerate() {
        draw_piece(picture, puzzle, piece, &squares(puzzle, piece, slot, side), |_, colour| {
            is_lit(pointed, piece, colour)
        });
    }
}

/// Each cube is a button.
pub(super) fn draw_to_paint(
    picture: &mut Picture,
    puzzle: &Puzzle,
    pointed: Option<Spot>,
    area: Area,
) {
    draw_plain(picture, puzzle, pointed.filter(|spot| spot.block().is_none()), area);
    let (slots, side) = slots(area, 72.0);
    for (piece, &slot) in slots.iter().enumerate() {
        for (at, square) in squares(puzzle, piece, slot, side).into_iter().enumerate() {
            let (cube, colour) = (at + 1, cube_colour(puzzle, piece, at));
            let name = match piece {
                0 => text!(nine_button_tricube, cube, colour),
                number => text!(nine_button_dicube, number, cube, colour),
            };
            picture.button(Path::rounded(square, 0.0), Spot::Face(piece, at), name.to_string());
        }
    }
}

/// Each piece is a button. Those in the cube leave a shadow of themselves.
pub(super) fn draw_to_play(
    picture: &mut Picture,
    puzzle: &Puzzle,
    game: &Game,
    lit: &[Spot],
    area: Area,
) {
    let (slots, side) = slots(area, 46.0);
    for (piece, &slot) in slots.iter().enumerate() {
        let (placed, held) = (!game.position().cells(piece).is_empty(), game.hand == Some(piece));
        let hinted = lit.iter().any(|spot| spot.block() == Some(piece));
        if held || hinted {
            let (paint, dash) =
                if held { (Paint::Ink, Dash::Solid) } else { (Paint::Accent, Dash::Dashed) };
            picture.add(
                Shape::stroked(Path::rounded(slot.inset(1.5), side * 0.3), paint, 2.0).dashed(dash),
            );
        }
        picture.fading(if placed { 0.16 } else { 1.0 }, |picture| {
            draw_piece(picture, puzzle, piece, &squares(puzzle, piece, slot, side), |at, _| {
                held && at == game.cubes_picked()
            });
        });
        let name = match (held, placed, piece_name(puzzle, piece)) {
            (true, _, piece) => text!(nine_button_in_hand, piece),
            (_, true, piece) => text!(nine_button_in_cube, piece),
            (.., piece) => text!(nine_button_in_tray, piece),
        };
        picture.button(Path::rounded(slot, 0.0), Spot::Block(piece), name.to_string());
    }
}
