//! Draws a puzzle's colours as vertices, and any of its edges between them.

use glam::{Vec2, vec2};
use tantalizer::tower::{Component, Edge};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_words::Text;

use super::look::Look;
use crate::area::Area;
use crate::figure::{EdgeStyle, NamedEdge, NamedGraph};
use crate::graph::{Layout, neighbourly_order};
use crate::legible::LEAST_TEXT;
use crate::marks::fitted;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// In pixels: the width of an edge's button where there is little room, and where there is plenty.
const TARGETS: [f32; 2] = [24.5, 44.0];
/// The height of the name under a component that is drawn apart.
pub(super) const NAME_HEIGHT: f32 = 20.0;

/// A puzzle's colours, in their order round the ring.
pub(crate) struct Multigraph<'a> {
    puzzle: &'a Puzzle,
    pub ring: Vec<usize>,
}

impl<'a> Multigraph<'a> {
    /// With the order in which few edges cut across the ring.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let tower = &puzzle.tower;
        let mut ring: Vec<usize> = tower.colours().collect();
        neighbourly_order(&mut ring, &tower.edges().map(|it| tower.ends(it)).collect::<Vec<_>>());
        Self { puzzle, ring }
    }

    /// With only the colours that these edges touch.
    pub fn of(puzzle: &'a Puzzle, looks: &[Look]) -> Self {
        let edges: Vec<[usize; 2]> = looks.iter().map(|look| look.ends).collect();
        let touched = |colour: &usize| edges.iter().any(|ends| ends.contains(colour));
        let mut ring: Vec<usize> = puzzle.tower.colours().filter(touched).collect();
        neighbourly_order(&mut ring, &edges);
        Self { puzzle, ring }
    }

    /// With a component's cycles laid end to end round the ring, where no other edge crosses them.
    pub fn round(puzzle: &'a Puzzle, component: &Component) -> Self {
        let (tower, mut placed) = (&puzzle.tower, vec![false; puzzle.colours.len()]);
        let arrows = component.cycles(tower).into_iter().flat_map(|cycle| cycle.arrows);
        let colours = arrows.flat_map(|arrow| tower.tail_and_head(arrow)).chain(tower.colours());
        let ring =
            colours.filter(|&colour| !std::mem::replace(&mut placed[colour], true)).collect();
        Self { puzzle, ring }
    }

    /// With the order that an earlier version of the puzzle had, and then every other colour of the
    /// palette, so that no vertex moves while faces are painted.
    pub fn as_before(puzzle: &'a Puzzle, earlier: &Puzzle) -> Self {
        let (mut ring, colours) = (Multigraph::new(earlier).ring, 0..puzzle.colours.len());
        ring.retain(|colour| colours.contains(colour));
        let others: Vec<usize> = colours.filter(|colour| !ring.contains(colour)).collect();
        Self { puzzle, ring: [ring, others].concat() }
    }

    /// The same ring, for the edges of the same blocks painted otherwise.
    pub fn of_repainted(mut self, puzzle: &'a Puzzle) -> Self {
        let others: Vec<usize> =
            puzzle.tower.colours().filter(|it| !self.ring.contains(it)).collect();
        self.ring.extend(others);
        Self { puzzle, ..self }
    }

    /// The places on the ring that these edges join, whichever way they point.
    fn joins(&self, looks: &[Look]) -> Vec<[usize; 2]> {
        let mut place = vec![0; self.puzzle.colours.len()];
        self.ring.iter().enumerate().for_each(|(at, &colour)| place[colour] = at);
        looks.iter().map(|it| self.puzzle.tower.ends(it.edge).map(|end| place[end])).collect()
    }

    /// The least size at which these edges' numbers can be read and, with `buttons`, pressed.
    pub fn least_size(&self, looks: &[Look], buttons: bool) -> Vec2 {
        let radius = LEAST_TEXT / fitted(&self.puzzle.tower.height().to_string(), 1.44);
        let apart = if buttons { TARGETS[0] } else { 0.0 };
        Layout::least_size(self.ring.len(), &self.joins(looks), radius, apart)
    }

    /// Draws a few edges over a name.
    pub fn draw_apart(
        &self,
        picture: &mut Picture,
        looks: &[Look],
        name: &str,
        area: Area,
    ) -> Layout {
        let (area, foot) = area.split_y(area.size.y - NAME_HEIGHT);
        let square = Area::around(area.centre(), Vec2::splat(area.size.min_element()));
        let under = vec2(foot.centre().x, square.at(0.5, 1.0).y + NAME_HEIGHT * 0.55);
        let size = (area.size.x * 0.075).clamp(LEAST_TEXT, 15.0);
        picture.add(Shape::text(name, under, size, Paint::Muted).bold());
        self.draw(picture, looks, square)
    }

    /// Draws these edges and every vertex. The layout's edges are in the order of `looks`.
    pub fn draw(&self, picture: &mut Picture, looks: &[Look], area: Area) -> Layout {
        let layout =
            Layout::new(self.ring.len(), &self.joins(looks), area, &|at| looks[at].numbered);
        let (radius, line) = (mark_radius(&layout), line_width(&layout));
        let mut order: Vec<usize> = (0..looks.len()).collect();
        tiny_sort::stable::sort_by_key(&mut order, |&at| (looks[at].lit, looks[at].band.is_some()));
        for (at, look) in order.iter().map(|&at| (at, &looks[at])) {
            picture.fading(look.opacity, |picture| {
                look.draw_line(picture, Path::cubic(layout.curves[at].0), line);
            });
        }
        for (at, look) in looks.iter().enumerate() {
            picture.fading(look.opacity, |picture| {
                if look.directed {
                    let is_reversed = look.ends != self.puzzle.tower.ends(look.edge);
                    let (curve, t) =
                        (layout.curves[at], layout.arrows[at][usize::from(is_reversed)]);
                    let way = curve.direction(t) * if is_reversed { -1.0 } else { 1.0 };
                    let size = radius * 1.1;
                    picture.arrowhead(curve.at(t) + way * size * 0.55, way, size, look.paint);
                }
                if let Some(label) = layout.labels[at].filter(|_| look.numbered) {
                    look.draw_label(picture, label, layout.label_radius);
                }
            });
        }
        for (&colour, &at) in self.ring.iter().zip(&layout.vertices) {
            let spot = Spot::Colour(colour);
            picture.disc(&self.puzzle.colours[colour], at, layout.vertex_radius, spot);
        }
        layout
    }

    /// What [`Self::draw`] drew with these looks, by name. Each edge is on every slide.
    pub fn named(&self, looks: &[Look], layout: &Layout) -> NamedGraph {
        let edge = |(at, (look, ends)): (usize, (&Look, [usize; 2]))| {
            let (Edge { block, axis }, curve) = (look.edge, layout.curves[at]);
            let (curve, ends, arrow) = match look.ends == self.puzzle.tower.ends(look.edge) {
                true => (curve, ends, layout.arrows[at][0]),
                false => (curve.reversed(), [ends[1], ends[0]], 1.0 - layout.arrows[at][1]),
            };
            let label = layout.labels[at].filter(|_| look.numbered);
            NamedEdge {
                name: format!("edge{}{}", block + 1, axis_letter(axis)),
                ends,
                curve,
                style: match look.band {
                    Some(band) => EdgeStyle::Banded(band),
                    None if look.paint == Paint::Faint => EdgeStyle::Unused,
                    None => EdgeStyle::Plain,
                },
                label: label.map(|point| (block + 1, curve.place_of(point))),
                arrow: look.directed.then_some(arrow),
                slide: 1,
                starts_unused: false,
            }
        };
        let edges = looks.iter().zip(self.joins(looks)).enumerate().map(edge).collect();
        let colours = self.ring.iter().map(|&it| self.puzzle.colours[it].clone());
        NamedGraph::new(colours, edges, layout, line_width(layout))
    }
}

/// What tells one of a block's pairs of opposite faces from the others.
pub(super) fn axis_letter(axis: usize) -> char {
    char::from(b'a' + axis as u8)
}

/// The size by which lines and arrowheads are measured.
fn mark_radius(layout: &Layout) -> f32 {
    layout.label_radius.min(layout.vertex_radius)
}

fn line_width(layout: &Layout) -> f32 {
    (mark_radius(layout) * 0.17).max(0.6)
}

/// Makes each edge that shows a button, as large as a finger if there is room.
pub(super) fn add_buttons(
    picture: &mut Picture,
    looks: &[Look],
    layout: &Layout,
    name: &dyn Fn(&Look) -> Text,
) {
    for (at, look) in looks.iter().enumerate().filter(|(_, look)| look.opacity > 0.0) {
        let region = Path::circle(layout.handle(at), layout.room_round(at).min(TARGETS[1]) / 2.0);
        picture.button(region, look.spot(), name(look).to_string());
    }
}
