//! Figures of the graph, in the layout that it has on screen.

use glam::{Vec2, vec2};
use tantalizer::tower::{Arrow, Component};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{Plan, has_big_graph};
use tantalizer_words::tower::component_name;

use crate::area::Area;
use crate::figure::{Figure, NamedGraph, SLIDE, Slides};
use crate::picture::{Paint, Picture, Shape};
use crate::tower::chains;
use crate::tower::look::Look;
use crate::tower::multigraph::{Multigraph, NAME_HEIGHT};

/// The width of a big graph, for each of its colours.
const ROOM_A_COLOUR: f32 = 18.0;
/// The width of a component that is one of several, unless it needs more.
const APART: f32 = 160.0;
const GAP: f32 = 24.0;

/// Each block's edges arrive on a slide of their own.
pub(super) fn whole(puzzle: &Puzzle) -> Figure {
    let looks: Vec<Look> = puzzle.tower.edges().map(|edge| Look::plain(puzzle, edge)).collect();
    block_by_block(puzzle, &Multigraph::new(puzzle), &looks)
}

pub(super) fn component(puzzle: &Puzzle, component: &Component) -> Figure {
    let looks: Vec<Look> =
        component.edges().map(|edge| Look::plain(puzzle, edge).in_component(0)).collect();
    block_by_block(puzzle, &ring_for(puzzle, component), &looks)
}

/// The whole graph is there from the start, and each slide picks out one more component.
pub(super) fn map(puzzle: &Puzzle, plan: &Plan) -> Figure {
    let sides = 0..plan.components().len();
    let mut looks =
        Look::all_with(puzzle, sides.flat_map(|side| Look::component(puzzle, &plan.arrows, side)));
    for look in &mut looks {
        look.numbered = look.band.is_some() || !has_big_graph(&puzzle.tower);
    }
    let (picture, mut graph) = alone(puzzle, &ring_for(puzzle, &plan.components()[0]), &looks);
    for (edge, look) in graph.edges.iter_mut().zip(&looks) {
        (edge.slide, edge.starts_unused) = (look.band.map_or(1, |band| band.0 + 2), true);
    }
    figure_of(picture, graph)
}

/// A slide for each component.
pub(super) fn map_apart(puzzle: &Puzzle, plan: &Plan) -> Figure {
    if has_big_graph(&puzzle.tower) {
        return map_as_chains(puzzle, plan);
    }
    let (graph, count) = (Multigraph::new(puzzle), plan.components().len());
    let all: Vec<_> = (0..count).map(|side| Look::component(puzzle, &plan.arrows, side)).collect();
    let columns = count.min(3);
    let least = all.iter().map(|looks| graph.least_size(looks, false).max_element());
    let side = least.fold((SLIDE.x / columns as f32 - GAP).max(APART), f32::max);
    let mut figure = Figure::default();
    for (at, looks) in all.iter().enumerate() {
        let (row, column) = (at / columns, at % columns);
        let missing = ((row + 1) * columns).saturating_sub(count);
        let place = vec2(column as f32 + missing as f32 / 2.0, row as f32);
        let corner = place * (side + vec2(GAP, 1.4 * NAME_HEIGHT));
        let area = Area { corner, size: Vec2::splat(side) };
        let (mut drawing, mut caption) = (Picture::default(), Picture::default());
        let layout = graph.draw(&mut drawing, looks, area);
        let named =
            NamedGraph { prefix: format!("part{}-", at + 1), ..graph.named(looks, &layout) };
        figure.add_graph(Slides::From(at + 1), drawing, named);
        let name = component_name(puzzle.tower.solid(), at).to_string();
        let under = area.at(0.5, 1.0) + Vec2::Y * NAME_HEIGHT * 0.55;
        caption.add(Shape::text(name, under, 14.0, Paint::Muted).bold());
        figure.add(Slides::From(at + 1), caption);
    }
    figure
}

fn map_as_chains(puzzle: &Puzzle, plan: &Plan) -> Figure {
    let part = |(side, component): (usize, &Component)| {
        let look = |it: Arrow| Look::arrow(puzzle, side, plan.arrows.arrow(side, it.block));
        (component_name(puzzle.tower.solid(), side), chains::stops(puzzle, component, &look))
    };
    let parts: Vec<_> = plan.components().iter().enumerate().map(part).collect();
    let stops: usize = parts.iter().map(|(_, stops)| stops.len()).sum();
    let size = SLIDE * (stops as f32 / 60.0).sqrt().max(1.0);
    let mut picture = Picture::new(size);
    chains::draw(&mut picture, puzzle, &parts, Area::of(size));
    picture.into()
}

/// A big graph has its colours in the order of a component's cycles, as in Solve.
fn ring_for<'a>(puzzle: &'a Puzzle, component: &Component) -> Multigraph<'a> {
    match has_big_graph(&puzzle.tower) {
        true => Multigraph::round(puzzle, component),
        false => Multigraph::new(puzzle),
    }
}

fn block_by_block(puzzle: &Puzzle, graph: &Multigraph, looks: &[Look]) -> Figure {
    let (picture, mut graph) = alone(puzzle, graph, looks);
    for (edge, look) in graph.edges.iter_mut().zip(looks) {
        edge.slide = look.edge.block + 2;
    }
    figure_of(picture, graph)
}

/// A graph that has a figure to itself: as large as a slide, or larger if it could not be read.
fn alone(puzzle: &Puzzle, graph: &Multigraph, looks: &[Look]) -> (Picture, NamedGraph) {
    let least = match has_big_graph(&puzzle.tower) {
        true => (ROOM_A_COLOUR * graph.ring.len() as f32).max(2.0 * SLIDE.y),
        false => graph.least_size(looks, false).max_element(),
    };
    let size = Vec2::splat(least.max(SLIDE.y));
    let mut picture = Picture::new(size);
    let layout = graph.draw(&mut picture, looks, Area::of(size));
    (picture, graph.named(looks, &layout))
}

fn figure_of(picture: Picture, graph: NamedGraph) -> Figure {
    let mut figure = Figure::default();
    figure.add_graph(Slides::From(1), picture, graph);
    figure
}
