//! The colour graph: a vertex for each colour, and an edge for each dicube.

use std::f32::consts::TAU;

use glam::Vec2;
use tantalizer::nine::{COLOURS, Set, Shape as Bend};
use tantalizer_notation::nine::Puzzle;
use tantalizer_play::Spot;

use crate::area::Area;
use crate::figure::{EdgeStyle, Figure, NamedEdge, NamedGraph, Slides};
use crate::graph::{Band, Layout, neighbourly_order};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// The band whose line is dashed.
const TRICUBE: Band = Band(1);

const LINE: f32 = 2.2;

/// A set's graph, laid out.
struct Graph {
    /// The colours, in their order round the ring.
    ring: Vec<usize>,
    /// Each edge's piece, and the places on the ring that it joins.
    edges: Vec<(usize, [usize; 2])>,
    layout: Layout,
}

impl Graph {
    fn new(puzzle: &Puzzle, area: Area) -> Self {
        let (pieces, mut ring) = (&puzzle.pieces, (0..COLOURS).collect::<Vec<_>>());
        let joints = pieces.tricube.windows(2).map(|joint| (0, [joint[0], joint[1]]));
        let (pieces, ends): (Vec<usize>, Vec<[usize; 2]>) =
            joints.chain((1..).zip(pieces.dicubes)).unzip();
        neighbourly_order(&mut ring, &ends);
        let place = |colour: usize| ring.iter().take_while(|&&it| it != colour).count();
        let joins: Vec<_> = ends.iter().map(|it| it.map(place)).collect();
        let layout = Layout::new(COLOURS, &joins, area, &|_| false);
        Self { ring, edges: pieces.into_iter().zip(joins).collect(), layout }
    }
}

/// The tricube's two joints wear a band.
pub(super) fn draw(picture: &mut Picture, puzzle: &Puzzle, pointed: Option<Spot>, area: Area) {
    let Graph { ring, edges, layout } = Graph::new(puzzle, area);
    for ((piece, ends), curve) in edges.into_iter().zip(&layout.curves) {
        let lit = ends.iter().any(|&end| super::cube::is_lit(pointed, piece, ring[end]));
        let (paint, width) = if lit { (Paint::Accent, 4.0) } else { (Paint::Ink, 2.0) };
        let path = Path::cubic(curve.0);
        if piece == 0 {
            picture.add(TRICUBE.along(path.clone(), LINE, lit));
            TRICUBE.draw_line(picture, &path, paint, width);
        } else {
            picture.add(Shape::stroked(path.clone(), paint, width));
        }
        picture.add(Shape::stroked(path, Paint::Clear, 14.0).of(Spot::Block(piece)));
    }
    for (&colour, &at) in ring.iter().zip(&layout.vertices) {
        picture.disc(&puzzle.colours[colour], at, layout.vertex_radius, Spot::Colour(colour));
    }
}

pub(super) fn figure(puzzle: &Puzzle, area: Area) -> Figure {
    let Graph { ring, edges, layout } = Graph::new(puzzle, area);
    let edge = |(at, (piece, ends)): (usize, (usize, [usize; 2]))| NamedEdge {
        name: format!("edge{}", at + 1),
        ends,
        curve: layout.curves[at],
        style: if piece == 0 { EdgeStyle::Banded(TRICUBE) } else { EdgeStyle::Plain },
        label: None,
        arrow: None,
        slide: 1,
        starts_unused: false,
    };
    let colours = ring.iter().map(|&it| puzzle.colours[it].clone());
    let edges = edges.into_iter().enumerate().map(edge).collect();
    let (mut figure, mut picture) = (Figure::default(), Picture::new(area.size));
    draw(&mut picture, puzzle, None, area);
    figure.add_graph(Slides::From(1), picture, NamedGraph::new(colours, edges, &layout, LINE));
    figure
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
