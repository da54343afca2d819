//! A set's pages: stickers for its pieces, and a solution by layers.

use std::rc::Rc;

use glam::{Vec2, vec2};
use tantalizer::nine::{Board, PIECES};
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::{name, piece_name, size};
use tantalizer_words::text;

use super::cube::cubes_of;
use super::layers::Marks;
use super::layout::draw_cube_and_layers;
use crate::area::Area;
use crate::marks::symbol;
use crate::path::Path;
use crate::picture::{Paint, Shape};
use crate::print::{MM, Page, Pages, Paper, paged};

const STICKER_MM: u8 = 18;
const STICKERS_A_ROW: usize = 10;
const PIECES_A_PAGE: usize = 7;

/// The colour of each sticker that a piece needs: one for every face that is not glued.
fn stickers_of(colours: &[usize]) -> Vec<usize> {
    let faces = |at: usize| if at == 0 || at + 1 == colours.len() { 5 } else { 4 };
    colours.iter().enumerate().flat_map(|(at, &colour)| vec![colour; faces(at)]).collect()
}

/// A sticker for every open face of the thirteen pieces.
pub fn stickers(puzzle: &Rc<Puzzle>, paper: Paper) -> Pages {
    let (puzzle, side) = (puzzle.clone(), f32::from(STICKER_MM) * MM);
    let about = text!(nine_sheet_stickers_about, size = size(&puzzle), millimetres = STICKER_MM);
    let draw = move |pieces: std::ops::Range<usize>| {
        let mut page = Page::new(paper);
        page.heading(&name(&puzzle).to_string(), &about.to_string());
        page.ruler();
        for piece in pieces {
            let stickers = stickers_of(puzzle.pieces.piece(piece));
            let (label, strip) = page
                .take(7.5 * MM + side * stickers.len().div_ceil(STICKERS_A_ROW) as f32)
                .split_y(6.0 * MM);
            let title = text!(nine_sheet_piece, piece = piece_name(&puzzle, piece));
            page.picture.heading(label, &title.to_string(), 13.0, "");
            for (at, colour) in stickers.into_iter().map(|it| &puzzle.colours[it]).enumerate() {
                let place = vec2((at % STICKERS_A_ROW) as f32, (at / STICKERS_A_ROW) as f32);
                let square = Area { corner: strip.corner + place * side, size: Vec2::splat(side) };
                page.picture.add(
                    Shape::filled(Path::rounded(square, 0.0), Paint::Hue(colour.hue))
                        .outlined(Paint::Ink, 0.8),
                );
                page.picture.add(symbol(colour, square.centre(), side * 0.5));
            }
        }
        page.picture
    };
    paged(PIECES, PIECES_A_PAGE, Rc::new(draw))
}

/// A solution, whole and by layers.
pub fn solution(puzzle: &Rc<Puzzle>, board: Board, paper: Paper) -> Pages {
    let puzzle = puzzle.clone();
    vec![Box::new(move || {
        let mut page = Page::new(paper);
        let title = text!(pieces_sheet_solution_title, puzzle = name(&puzzle));
        page.heading(&title.to_string(), &text!(nine_sheet_solution_about).to_string());
        draw_cube_and_layers(
            &mut page.picture,
            &cubes_of(&puzzle, &board, None),
            &Marks::default(),
            page.rest,
            Vec2::ZERO,
        );
        page.picture
    })]
}

#[test]
fn every_open_face_has_a_sticker_on_the_page() {
    let puzzle = Rc::new(tantalizer_notation::nine::library::all().swap_remove(1));
    for paper in [Paper::A4, Paper::Letter] {
        let shapes: Vec<Shape> =
            stickers(&puzzle, paper).iter().flat_map(|page| page().shapes).collect();
        let symbols = shapes.iter().filter_map(|shape| match (&shape.form, shape.fill) {
            (crate::picture::Form::Text { at, .. }, Some(Paint::Hue(_))) => Some(*at),
            _ => None,
        });
        // 27 cubes have 162 faces, and each of the 14 joints hides two.
        assert_eq!(symbols.clone().count(), 162 - 28);
        assert!(
            symbols
                .clone()
                .all(|at| at.y < paper.size().y - 30.0 * MM && at.x < paper.size().x - 20.0 * MM)
        );
    }
}
