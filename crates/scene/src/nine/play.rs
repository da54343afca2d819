//! The game: the cube, its layers and the tray.

use glam::{Vec2, vec2};
use tantalizer_play::Spot;
use tantalizer_play::nine::Session;

use super::cube::{self, cubes_of};
use super::layers::Marks;
use super::layout::draw_cube_and_layers;
use super::tray;
use crate::area::Area;
use crate::cheer;
use crate::picture::Picture;

/// In pixels: a picture that is narrower or shorter than this is a phone's.
const SMALL: f32 = 430.0;

pub(super) fn draw(picture: &mut Picture, session: &Session, area: Area, dragged: Vec2) {
    let (puzzle, game) = (session.puzzle(), &session.game);
    let Some(set) = session.set() else { return tray::draw_plain(picture, puzzle, None, area) };
    let preview = game.hand.zip(game.preview(&set));
    let with_preview = preview
        .as_ref()
        .and_then(|(piece, cells)| game.position().with(set.pieces().shape, *piece, cells));
    let board = with_preview.as_ref().unwrap_or(game.position());

    let (hinted, repeats) = (game.hinted(), board.repeats(&set));
    let mut cubes = cubes_of(puzzle, board, session.pointed);
    for cube in &mut cubes {
        cube.repeated = repeats.iter().any(|repeat| repeat.cells.contains(&cube.cell));
        cube.lit |= hinted.contains(&Spot::Block(cube.piece));
        if let Some((_, cells)) = preview.as_ref().filter(|(piece, _)| *piece == cube.piece) {
            // Pressing the preview picks its cell, and does not take the piece again.
            cube.spot = None;
            cube.opacity =
                if cells[..game.cubes_picked()].contains(&cube.cell) { 0.99 } else { 0.5 };
        }
    }
    // A small screen shares its room with the result card, and the finished cube deserves the rest.
    if game.is_solved() && area.size.min_element() < SMALL {
        cube::draw(picture, &cubes, cube::camera(dragged), area, 0.0);
        return draw_cheer(picture, session, area);
    }
    let marks = Marks {
        offered: game.offered(&set),
        forced: game
            .position()
            .forced(&set)
            .into_iter()
            .map(|(cell, colour)| (cell, &puzzle.colours[colour]))
            .collect(),
        lit: hinted
            .iter()
            .filter_map(|spot| if let Spot::Cell(cell) = spot { Some(*cell) } else { None })
            .collect(),
        cursor: game.cursor,
        buttons: true,
        ..Marks::default()
    };
    let (cube, rest) = if area.size.x > area.size.y {
        area.split_x(area.size.x - (area.size.x * 0.27).min(340.0))
    } else {
        area.split_y(area.size.y - (area.size.y * 0.3).max(135.0_f32.min(area.size.y / 2.0)))
    };
    tray::draw_to_play(
        picture,
        puzzle,
        game,
        &hinted,
        Area::around(rest.centre(), rest.size.min(vec2(560.0, 640.0))),
    );
    draw_cube_and_layers(picture, &cubes, &marks, cube, dragged);
    draw_cheer(picture, session, cube);
}

fn draw_cheer(picture: &mut Picture, session: &Session, over: Area) {
    if let Some(t) = session.game.cheer.progress() {
        cheer::draw(picture, &session.puzzle().colours, over.at(0.5, 0.3), t);
    }
}
