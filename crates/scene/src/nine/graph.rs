//! The colour graph: a vertex for each colour, and an edge for each dicube.

use std::f32::consts::TAU;

use glam::Vec2;
use tantalizer::nine::{COLOURS, Set, Shape as Bend};
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;

use crate::area::Area;
use crate::graph::{Band, Layout, neighbourly_order};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// The band whose line is dashed.
const TRICUBE: Band = Band(1);

/// The tricube's two joints wear a band.
pub(super) fn draw(picture: &mut Picture, puzzle: &Puzzle, pointed: Option<Spot>, area: Area) {
    let (pieces, mut ring) = (&puzzle.pieces, (0..COLOURS).collect::<Vec<_>>());
    let joints = pieces.tricube.windows(2).map(|joint| (0, [joint[0], joint[1]]));
    let edges: Vec<(usize, [usize; 2])> = joints.chain((1..).zip(pieces.dicubes)).collect();
    let ends: Vec<[usize; 2]> = edges.iter().map(|edge| edge.1).collect();
    neighbourly_order(&mut ring, &ends);
    let place = |colour: usize| ring.iter().take_while(|&&it| it != colour).count();
    let joins: Vec<_> = ends.iter().map(|it| it.map(place)).collect();
    let layout = Layout::new(COLOURS, &joins, area, &|_| false);
    for ((piece, ends), curve) in edges.into_iter().zip(&layout.curves) {
        let lit = ends.iter().any(|&colour| super::cube::is_lit(pointed, piece, colour));
        let (paint, width) = if lit { (Paint::Accent, 4.0) } else { (Paint::Ink, 2.0) };
        let path = Path::cubic(curve.0);
        if piece == 0 {
            picture.add(TRICUBE.along(path.clone(), 2.2, lit));
            TRICUBE.draw_line(picture, path.clone(), paint, width);
        } else {
            picture.add(Shape::stroked(path.clone(), paint, width));
        }
        picture.add(Shape::stroked(path, Paint::Clear, 14.0).of(Spot::Block(piece)));
    }
    for (&colour, &at) in ring.iter().zip(&layout.vertices) {
        picture.disc(&puzzle.colours[colour], at, layout.vertex_radius, Spot::Colour(colour));
    }
}

/// The graph of the set with a name, small enough for a row of the table. The tricube's colours are open dots.
pub fn small_graph(name: &str) -> Picture {
    let mut picture = Picture::new(Vec2::splat(44.0));
    let dicubes =
        Set::from_name(name, Bend::Straight).map(|set| set.pieces().dicubes).unwrap_or_default();
    let at = |colour: usize| {
        22.0 + Vec2::from_angle((colour as f32 - 3.25) * TAU / COLOURS as f32) * 18.5
    };
    let edges = dicubes.iter().fold(Path::default(), |path, ends| path.and_line(&ends.map(at)));
    // A round cap on a line of no length is a dot, so one path holds many.
    let dots = |count: usize| {
        (0..count).fold(Path::default(), |path, colour| path.and_line(&[at(colour); 2]))
    };
    picture.add(Shape::stroked(edges, Paint::Muted, 1.0));
    picture.add(Shape::stroked(dots(COLOURS), Paint::Ink, 5.5));
    picture.add(Shape::stroked(dots(3), Paint::Paper, 3.0));
    picture
}
