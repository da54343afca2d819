//! A graph as vertices and edges, rather than as shapes.

use glam::Vec2;
use tantalizer_notation::colour::Colour;

use crate::graph::{Band, Curve, Layout};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedGraph {
    /// What its names start with, where a figure has several graphs.
    pub prefix: String,
    pub vertices: Vec<(Colour, Vec2)>,
    pub edges: Vec<NamedEdge>,
    pub vertex_radius: f32,
    pub label_radius: f32,
    /// The width of an edge in a component.
    pub line: f32,
}

impl NamedGraph {
    /// `colours` are in the order of the layout's vertices.
    pub fn new(
        colours: impl Iterator<Item = Colour>,
        edges: Vec<NamedEdge>,
        layout: &Layout,
        line: f32,
    ) -> Self {
        let vertices = colours.zip(layout.vertices.iter().copied()).collect();
        let &Layout { vertex_radius, label_radius, .. } = layout;
        Self { prefix: String::new(), vertices, edges, vertex_radius, label_radius, line }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedEdge {
    /// Letters and digits, unlike those of any other edge.
    pub name: String,
    /// The vertices that its curve runs from and to.
    pub ends: [usize; 2],
    pub curve: Curve,
    pub style: EdgeStyle,
    /// The number that it bears, and how far along it.
    pub label: Option<(usize, f32)>,
    /// How far along it its arrowhead is.
    pub arrow: Option<f32>,
    /// The slide on which it arrives.
    pub slide: usize,
    /// Whether it is there before that, as an unused edge.
    pub starts_unused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeStyle {
    Plain,
    Unused,
    Banded(Band),
}
