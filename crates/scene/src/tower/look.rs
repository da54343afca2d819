//! How one edge of a tower's graph looks.

use glam::Vec2;
use tantalizer::tower::{Arrow, Arrows, Edge};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;

use super::styles::Highlights;
use crate::graph::Band;
use crate::marks::fitted;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub edge: Edge,
    /// Its colours, tail first if it is directed.
    pub ends: [usize; 2],
    /// The band of its component.
    pub band: Option<Band>,
    pub paint: Paint,
    pub weight: f32,
    pub lit: bool,
    pub directed: bool,
    /// Whether its block number shows.
    pub numbered: bool,
    /// At 0 the edge only keeps its place.
    pub opacity: f32,
}

impl Look {
    pub fn plain(puzzle: &Puzzle, edge: Edge) -> Self {
        Self {
            edge,
            ends: puzzle.tower.ends(edge),
            band: None,
            paint: Paint::Ink,
            weight: 0.8,
            lit: false,
            directed: false,
            numbered: true,
            opacity: 1.0,
        }
    }

    pub fn arrow(puzzle: &Puzzle, component: usize, arrow: Arrow) -> Self {
        let edge = Edge { block: arrow.block, axis: puzzle.tower.solid().axis_of(arrow.face) };
        let ends = puzzle.tower.tail_and_head(arrow);
        Self { ends, directed: true, ..Self::plain(puzzle, edge).in_component(component) }
    }

    /// The arrows of one component.
    pub fn component(puzzle: &Puzzle, arrows: &Arrows, component: usize) -> Vec<Self> {
        let arrow = |block: usize| Self::arrow(puzzle, component, arrows.arrow(component, block));
        (0..puzzle.tower.height()).map(arrow).collect()
    }

    /// Every edge of a tower: these arrows, and the rest unused.
    pub fn all_with(puzzle: &Puzzle, arrows: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let unused = |edge: Edge| Self::plain(puzzle, edge).unused();
        let mut looks: Vec<Self> = puzzle.tower.edges().map(unused).collect();
        for arrow in arrows {
            looks[arrow.edge.block * puzzle.tower.solid().axes().len() + arrow.edge.axis] = arrow;
        }
        looks
    }

    pub fn in_component(self, component: usize) -> Self {
        Self { band: Some(Band(component)), weight: 1.0, ..self }
    }

    pub fn unused(self) -> Self {
        Self { paint: Paint::Faint, weight: 0.7, ..self }
    }

    /// A band grows stronger, and an edge with none takes the accent.
    pub fn lit_if(self, lit: bool) -> Self {
        match self.band {
            _ if !lit => self,
            Some(_) => Self { lit, ..self },
            None => Self { lit, paint: Paint::Accent, weight: 1.3, ..self },
        }
    }

    /// Lights it if it is pointed at, or a side that it fills is.
    pub(super) fn lit_by(self, puzzle: &Puzzle, highlights: &Highlights) -> Self {
        let fills = |Band(component)| {
            let sides = [component, component + puzzle.tower.solid().sides() / 2];
            sides.iter().any(|&side| highlights.0.contains(&Spot::Side(side)))
        };
        self.lit_if(self.band.is_some_and(fills) || highlights.edge(puzzle, self.edge))
    }

    pub fn spot(&self) -> Spot {
        Spot::Edge(self.edge.block, self.edge.axis)
    }

    /// Draws its band and its line, where a usual line has this width.
    pub fn draw_line(&self, picture: &mut Picture, path: Path, line: f32) {
        let width = line * self.weight;
        if let Some(band) = self.band {
            picture.add(band.along(path.clone(), width, self.lit).of(self.spot()));
            band.draw_line(picture, &path, self.paint, width);
        } else {
            picture.add(Shape::stroked(path, self.paint, width).of(self.spot()));
        }
    }

    /// Draws its block's number in a disc.
    pub fn draw_label(&self, picture: &mut Picture, at: Vec2, radius: f32) {
        let (fill, ink) = match self.paint {
            paint if self.lit => (paint, Paint::Paper),
            Paint::Faint => (Paint::Paper, Paint::Muted),
            _ => (Paint::Paper, Paint::Ink),
        };
        let (rim, width) = self.band.map_or((self.paint, 0.11), |band| (band.paint(), 0.18));
        let disc = Shape::filled(Path::circle(at, radius), fill).outlined(rim, radius * width);
        picture.add(disc.of(self.spot()));
        let number = (self.edge.block + 1).to_string();
        let size = fitted(&number, radius * 1.25).max(fitted(&number, radius * 1.45).min(11.0));
        picture.add(Shape::text(&number, at, size, ink).bold());
    }
}
