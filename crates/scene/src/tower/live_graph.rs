//! The graph beside the player's tower, with a band on the edges that each pair of sides shows now.

use std::rc::Rc;

use glam::{Vec2, vec2};
use tantalizer::tower::Stack;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{Session, ShownEdges};

use super::look::Look;
use super::multigraph::{Multigraph, add_buttons};
use super::styles::Highlights;
use crate::area::Area;
use crate::graph::{Band, Layout};
use crate::marks::ink_on;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// The room round the graph for the badges on its vertices.
const MARGIN: f32 = 7.0;

/// All that the live graph depends on. No solution is among it.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveGraph {
    puzzle: Rc<Puzzle>,
    stack: Rc<Stack>,
    /// The block that turns, until the tower is solved.
    selected: Option<usize>,
    highlights: Highlights,
}

impl LiveGraph {
    /// The graph of the player's tower.
    pub fn of(session: &Session) -> Self {
        let game = &session.game;
        Self {
            puzzle: session.puzzle().clone(),
            stack: game.position().clone(),
            selected: Some(game.selected).filter(|_| !game.is_solved()),
            highlights: Highlights::of([session.pointed]),
        }
    }

    /// Draws it at this size, or larger if its edges could not be pressed at that.
    pub fn draw(&self, size: Vec2) -> Picture {
        let (puzzle, mut picture) = (self.puzzle.as_ref(), Picture::new(size));
        let (shown, graph) = (ShownEdges::of(puzzle, &self.stack), Multigraph::new(puzzle));
        let arrows = (0..shown.arrows.faces.len())
            .flat_map(|component| Look::component(puzzle, &shown.arrows, component));
        let lit = |look: Look| match self.highlights.0.is_empty() {
            true => look.lit_if(look.directed && self.selected == Some(look.edge.block)),
            false => look.lit_by(puzzle, &self.highlights),
        };
        let looks: Vec<Look> = Look::all_with(puzzle, arrows).into_iter().map(lit).collect();
        let area = picture.make_room(graph.least_size(&looks, true), MARGIN);
        let layout = graph.draw(&mut picture, &looks, area);
        for (&colour, &at) in graph.ring.iter().zip(&layout.vertices) {
            draw_badges(&mut picture, &layout, at, &shown.crowding(colour));
        }
        add_buttons(&mut picture, &looks, &layout, &|look| shown.describe(look.edge));
        picture
    }
}

/// Marks the vertex at a point once for each of these components, on its outer rim.
fn draw_badges(picture: &mut Picture, layout: &Layout, at: Vec2, components: &[usize]) {
    let centre = layout.vertices.iter().sum::<Vec2>() / layout.vertices.len() as f32;
    let radius = (layout.vertex_radius * 0.45).max(7.0);
    let reach = layout.vertex_radius + radius * 0.1;
    for (place, &component) in components.iter().enumerate() {
        let turn = (place as f32 - (components.len() - 1) as f32 / 2.0) * 2.0 * radius / reach;
        let outward = (at - centre).normalize_or(Vec2::NEG_Y).rotate(Vec2::from_angle(turn));
        let (band, at) = (Band(component), at + outward * reach);
        let badge = Shape::filled(Path::circle(at, radius), band.paint());
        picture.add(badge.outlined(Paint::Paper, radius / 5.0));
        picture.add(Shape::text("!", at, radius * 1.5, Paint::Hue(ink_on(band.hue()))).bold());
    }
}

/// A short stretch of a component's band, as a key to it.
pub fn band_sample(component: usize) -> Picture {
    let mut picture = Picture::new(vec2(28.0, 12.0));
    let (band, area) = (Band(component), Area::of(picture.size));
    let path = Path::line(&[area.at(0.2, 0.5), area.at(0.8, 0.5)]);
    picture.add(band.along(path.clone(), 1.7, true));
    band.draw_line(&mut picture, &path, Paint::Ink, 2.0);
    picture
}
