//! Draws a puzzle's colours as vertices, and any of its edges between them.

use tantalizer::tower::{Arrow, Component, Edge};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;

use crate::area::{Area, Grid};
use crate::graph::{Labels, Layout, neighbourly_order};
use crate::marks::fitted;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};

/// Components differ by line style, since hue belongs to the faces.
const STYLES: [Dash; 3] = [Dash::Solid, Dash::Dashed, Dash::Dotted];

/// How one edge looks.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub edge: Edge,
    /// Its colours, tail first if it is directed.
    pub ends: [usize; 2],
    pub paint: Paint,
    pub dash: Dash,
    /// Drawn as two lines side by side, once the dashes have run out.
    pub hollow: bool,
    pub weight: f32,
    pub directed: bool,
    /// Whether its block number shows.
    pub numbered: bool,
    /// At 0 the edge only keeps its place.
    pub opacity: f32,
}

impl Look {
    pub fn plain(puzzle: &Puzzle, edge: Edge) -> Self {
        let (ends, paint, dash) = (puzzle.tower.ends(edge), Paint::Ink, Dash::Solid);
        let (hollow, directed) = (false, false);
        Self {
            edge,
            ends,
            paint,
            dash,
            hollow,
            weight: 0.7,
            directed,
            numbered: true,
            opacity: 1.0,
        }
    }

    pub fn arrow(puzzle: &Puzzle, component: usize, arrow: Arrow) -> Self {
        let edge = Edge { block: arrow.block, axis: puzzle.tower.solid().axis_of(arrow.face) };
        let ends = puzzle.tower.tail_and_head(arrow);
        Self { ends, directed: true, ..Self::plain(puzzle, edge).in_component(component) }
    }

    pub fn in_component(self, component: usize) -> Self {
        let (dash, hollow) = (STYLES[component % STYLES.len()], component >= STYLES.len());
        Self { dash, hollow, weight: 1.0, ..self }
    }

    pub fn unused(self) -> Self {
        Self { paint: Paint::Faint, weight: 0.6, ..self }
    }

    pub fn lit_if(self, lit: bool) -> Self {
        if lit { Self { paint: Paint::Accent, weight: self.weight * 1.5, ..self } } else { self }
    }

    pub fn spot(&self) -> Spot {
        Spot::Edge(self.edge.block, self.edge.axis)
    }
}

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

    /// With every colour, used or not, in the palette's order.
    pub fn in_palette_order(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, ring: (0..puzzle.colours.len()).collect() }
    }

    /// Draws a few edges small, over a name, with their numbers beside them to leave room for arrows.
    pub fn draw_apart(
        &self,
        picture: &mut Picture,
        looks: &[Look],
        name: &str,
        area: Area,
    ) -> Layout {
        let size = (area.size.x * 0.075).clamp(10.0, 15.0);
        let (area, foot) = area.split_y(area.size.y - size * 1.5);
        let side = area.size.min_element() * 0.94;
        let square = Area::around(area.centre(), glam::Vec2::splat(side));
        let under = foot.centre().with_y(square.at(0.5, 1.0).y + size * 0.7);
        picture.add(Shape::text(name, under, size, Paint::Muted).bold());
        self.draw_with(picture, looks, square, Labels::Beside)
    }

    /// Draws these edges and every vertex. The layout's edges are in the order of `looks`.
    pub fn draw(&self, picture: &mut Picture, looks: &[Look], area: Area) -> Layout {
        self.draw_with(picture, looks, area, Labels::On)
    }

    fn draw_with(
        &self,
        picture: &mut Picture,
        looks: &[Look],
        area: Area,
        labels: Labels,
    ) -> Layout {
        let mut place = vec![0; self.puzzle.colours.len()];
        self.ring.iter().enumerate().for_each(|(at, &colour)| place[colour] = at);
        let edges: Vec<[usize; 2]> = looks.iter().map(|it| it.ends.map(|end| place[end])).collect();
        let layout = Layout::with_some_labels(self.ring.len(), &edges, area, labels, &|at| {
            looks[at].numbered
        });
        let line = (layout.label_radius.min(layout.vertex_radius) * 0.21).max(0.6);

        for layer in [Paint::Faint, Paint::Muted, Paint::Ink, Paint::Accent] {
            for (at, look) in looks.iter().enumerate().filter(|(_, it)| it.paint == layer) {
                picture
                    .fading(look.opacity, |picture| draw_curve(picture, &layout, at, look, line));
            }
        }
        for (look, at) in looks
            .iter()
            .zip(&layout.labels)
            .filter_map(|(it, at)| Some((it, at.filter(|_| it.numbered)?)))
        {
            let radius = layout.label_radius;
            let (fill, ink, size) = match (look.paint, labels) {
                (paint, Labels::Beside) => (None, paint, 1.75),
                (Paint::Accent, _) => (Some(Paint::Accent), Paint::Paper, 1.25),
                (Paint::Faint, _) => (Some(Paint::Paper), Paint::Muted, 1.25),
                (Paint::Ink, _) if look.weight > 1.2 => (Some(Paint::Ink), Paint::Paper, 1.25),
                (_, _) => (Some(Paint::Paper), Paint::Ink, 1.25),
            };
            picture.fading(look.opacity, |picture| {
                let disc = Shape::filled(Path::circle(at, radius), fill.unwrap_or(Paint::Clear))
                    .of(look.spot());
                picture.add(if fill.is_some() {
                    disc.outlined(look.paint, line * 0.55)
                } else {
                    disc
                });
                let number = (look.edge.block + 1).to_string();
                picture.add(Shape::text(&number, at, fitted(&number, radius * size), ink).bold());
            });
        }
        for (&colour, &at) in self.ring.iter().zip(&layout.vertices) {
            picture.disc(
                &self.puzzle.colours[colour],
                at,
                layout.vertex_radius,
                Spot::Colour(colour),
            );
        }
        layout
    }
}

fn draw_curve(picture: &mut Picture, layout: &Layout, at: usize, look: &Look, line: f32) {
    let curve = layout.curves[at];
    let weight = look.weight * if look.dash == Dash::Dotted { 1.25 } else { 1.0 };
    let stroke = Shape::stroked(Path::cubic(curve.0), look.paint, line * weight);
    if look.hollow {
        let casing = Shape::stroked(Path::cubic(curve.0), look.paint, line * weight * 1.6);
        picture.add(casing.of(look.spot()));
        picture.add(stroke.outlined(Paint::Paper, line * weight * 0.8).dashed(look.dash));
    } else {
        picture.add(stroke.dashed(look.dash).of(look.spot()));
    }
    if look.directed {
        let (clear, size) = (layout.vertex_radius + 1.5, line * 5.2);
        let tip = curve.short_of_end(clear);
        let direction = (tip - curve.short_of_end(clear + size)).normalize_or_zero();
        picture.arrowhead(tip, direction, size, look.paint);
    }
}

/// Parts an area between the whole graph and its components: below it, or beside it if that is roomier.
pub(crate) fn share(area: Area, parts: usize) -> (Area, Vec<Area>) {
    let count = parts as f32;
    if parts > 3 {
        // One strip would make five too small, so they take two rows or two columns.
        let wide = area.size.x > area.size.y * 1.15;
        let (whole, rest) =
            if wide { area.split_x(area.size.x * 0.6) } else { area.split_y(area.size.y * 0.58) };
        let grid = Grid::new(rest, parts);
        (whole, (0..parts).map(|at| grid.cell(at)).collect())
    } else if area.size.x > area.size.y * 1.3 {
        let (whole, strip) =
            area.split_x(area.size.x - (area.size.y / count).min(area.size.x * 0.3));
        (whole, strip.rows(parts))
    } else {
        let height = (area.size.x / count + 20.0).min(area.size.y * 0.33);
        let (whole, strip) = area.split_y(area.size.y - height);
        (whole, strip.columns(parts))
    }
}
