//! Pictures of the nine-colour cube.

mod cube;
mod graph;
mod layers;
mod play;
pub mod print;
mod tray;

use glam::{Vec2, Vec3, vec2};
use tantalizer::nine::Board;
use tantalizer_notation::colour::{Colour, Rgb};
use tantalizer_notation::link::Mode;
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::nine::{Figure, Session};

use crate::area::{Area, Grid};
use crate::motion::phase;
use crate::picture::Picture;
use cube::{Cube, camera, cubes_of};
pub use graph::small_graph;
use layers::Marks;

/// In cells: how far above its place a piece appears.
const DROP: f32 = 1.4;

/// One of the pictures of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The one that its mode is about.
    Main,
    /// The colour graph.
    Graph,
    /// The cube and its layers alone, to keep.
    Portrait,
}

impl View {
    /// Draws it at this size, with the cube turned by a drag of this many pixels.
    pub fn draw(self, session: &Session, size: Vec2, dragged: Vec2) -> Picture {
        let (mut picture, area, puzzle) =
            (Picture::new(size), Area::of(size).inset(4.0), session.puzzle());
        match (self, session.mode()) {
            (Self::Graph, _) => graph::draw(&mut picture, puzzle, session.pointed, area),
            (_, Mode::Solve) => draw_solution(&mut picture, session, area, dragged),
            (Self::Portrait, _) => {
                draw_both(
                    &mut picture,
                    &cubes_of(puzzle, session.game.position(), None),
                    &Marks::default(),
                    area,
                    dragged,
                );
            }
            (_, Mode::Play) => play::draw(&mut picture, session, area, dragged),
            (_, Mode::Learn) => draw_figure(&mut picture, session, area, dragged),
            (_, Mode::Edit) => {
                tray::draw_to_paint(&mut picture, puzzle, session.pointed, area);
            }
        }
        picture
    }
}

/// A set's pieces, as a picture with nothing to press.
pub fn pieces(puzzle: &Puzzle) -> Picture {
    let mut picture = Picture::new(vec2(400.0, 230.0));
    tray::draw_to_paint(&mut picture, puzzle, None, Area::of(vec2(400.0, 230.0)));
    picture.shapes.retain(|shape| shape.button.is_none());
    picture
}

/// The tricube over a few of the dicubes.
pub(crate) fn thumbnail(puzzle: &Puzzle) -> Picture {
    let shape = puzzle.pieces.shape;
    let tricube = if Board::default().with(shape, 0, &[6, 15, 24]).is_some() {
        [6, 15, 24]
    } else {
        [7, 6, 15]
    };
    let places: [(usize, &[usize]); 5] =
        [(0, &tricube), (3, &[0, 1]), (6, &[3, 4]), (9, &[2, 5]), (12, &[9, 18])];
    let board = places
        .iter()
        .try_fold(Board::default(), |board, (piece, cells)| board.with(shape, *piece, cells));
    let mut picture = Picture::new(vec2(72.0, 80.0));
    let cubes = cubes_of(puzzle, &board.unwrap_or_default(), None);
    cube::draw(&mut picture, &cubes, camera(Vec2::ZERO), Area::of(vec2(72.0, 80.0)), 0.0);
    picture
}

/// Room for the cube, and for each of its layers. Those get more if their cells are to be `pressed`.
fn arrange(area: Area, pressed: bool) -> (Area, Vec<Area>) {
    let grid = Grid::new(area, 4);
    let row = (area.size.x / 3.0).min(area.size.y * if pressed { 0.44 } else { 0.36 });
    if area.size.x > area.size.y * 1.9 {
        let (cube, layers) = area.split_x(area.size.x * 0.32);
        (cube, layers.columns(3))
    } else if area.size.x > area.size.y * 1.1 && !pressed {
        let both = Area::around(area.centre(), area.size.min(Vec2::splat(area.size.y * 1.45)));
        let (cube, layers) = both.split_x(both.size.x - area.size.y / 3.0);
        (cube, layers.rows(3).into_iter().rev().collect())
    } else if area.size.y - row > grid.side && (area.size.x > 400.0 || !pressed) {
        let (cube, layers) = area.split_y(area.size.y - row);
        (cube, Area::around(layers.centre(), vec2(area.size.x.min(3.4 * row), row)).columns(3))
    } else {
        (grid.cell(0), (1..4).map(|at| grid.cell(at)).collect())
    }
}

fn draw_both(picture: &mut Picture, cubes: &[Cube], marks: &Marks, area: Area, dragged: Vec2) {
    let (whole, layers) = arrange(area, marks.buttons);
    let (_, whole) = whole.split_y(whole.size.y * 0.2 * marks.headroom);
    cube::draw(picture, cubes, camera(dragged), whole, marks.spread);
    for (layer, area) in layers.into_iter().enumerate() {
        layers::draw(picture, cubes, marks, layer, area);
    }
}

fn draw_solution(picture: &mut Picture, session: &Session, area: Area, dragged: Vec2) {
    let (walkthrough, puzzle) = (&session.walkthrough, session.puzzle());
    let Some(board) = &walkthrough.shown else {
        return tray::draw_plain(picture, puzzle, session.pointed, area);
    };
    let (order, timeline) = (walkthrough.assembly(), &walkthrough.timeline);
    let mut cubes = cubes_of(puzzle, board, session.pointed);
    let mut spread = phase(walkthrough.spread, 0.0, 1.0);
    for cube in &mut cubes {
        let turn = order.iter().take_while(|&&piece| piece != cube.piece).count();
        let t = (timeline.position() - turn as f32).clamp(0.0, 1.0);
        cube.opacity = phase(t, 0.0, 0.3);
        cube.shift = Vec3::Y * DROP * (1.0 - phase(t, 0.1, 0.9));
        cube.lit |= timeline.step() == turn + 1;
    }
    if let Some((from, pieces, t)) = &walkthrough.morph {
        // The cube opens, the pieces cross over, and it closes again.
        spread = spread.max(phase(*t, 0.0, 0.25) - phase(*t, 0.75, 1.0));
        let left = 1.0 - phase(*t, 0.2, 0.8);
        for (cube, old) in cubes.iter_mut().zip(cubes_of(puzzle, from, None)) {
            cube.lit = pieces.contains(&cube.piece);
            let swerve = if cube.lit { Vec3::Y * 6.0 * left * (1.0 - left) } else { Vec3::ZERO };
            cube.shift = (cube::centre_of(old.cell) - cube::centre_of(cube.cell)) * left + swerve;
            cube.anchor = cube.anchor.lerp(old.anchor, left);
        }
    }
    let headroom = 1.0 - phase(timeline.position() - order.len() as f32, 0.0, 1.0);
    draw_both(picture, &cubes, &Marks { spread, headroom, ..Marks::default() }, area, dragged);
}

fn draw_figure(picture: &mut Picture, session: &Session, area: Area, dragged: Vec2) {
    let plain =
        |hex: u32| Colour { symbol: String::new(), name: String::new(), hue: Rgb::hex(hex) };
    let shades = [plain(0x004a_5163), plain(0x00f3_f0e6)];
    let (mut cubes, mut marks) = (Vec::new(), Marks::default());
    match session.lesson.figure(session.puzzle().pieces.shape) {
        Figure::Checkered(cells) if cells.is_empty() => {
            cubes.extend((0..27).map(|cell| Cube::lone(cell, cell, &shades[cell % 2])));
        }
        Figure::Checkered(cells) => {
            marks.checkered = Some([shades[0].hue, shades[1].hue]);
            cubes.extend(
                cells
                    .iter()
                    .map(|&cell| Cube { lit: true, ..Cube::lone(cell, 0, &shades[cell % 2]) }),
            );
        }
        Figure::Colours(colours) => {
            for (colour, cells) in session.puzzle().colours.iter().zip(&colours) {
                cubes.extend(cells.iter().map(|&cell| Cube::lone(cell, cell, colour)));
            }
        }
        Figure::Funnel(_) | Figure::Table => {}
    }
    draw_both(picture, &cubes, &marks, area, dragged);
}
