//! Where the parts of a graph go. A graph is laid out once, at a standard size, and then only
//! scaled, so that it looks the same in every mode, on every screen and on paper.

use std::cell::RefCell;
use std::f32::consts::PI;
use std::rc::Rc;

use glam::Vec2;

use super::ring::{Bend, Ring};
use super::{Curve, labels};
use crate::area::Area;

/// The width and height at which a graph is laid out.
const STANDARD: f32 = 400.0;
/// With more edges than this, a graph labels only those that have room at the size it is drawn.
const MOST_ALL_LABELLED: usize = 80;
/// More labels than this would take too long to place.
const MOST_LABELS: usize = 1_000;
/// The radius below which a label cannot be read.
const LEGIBLE: f32 = 7.0;
/// How many layouts are remembered: enough for the largest picture's graphs.
const REMEMBERED: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub vertices: Vec<Vec2>,
    pub vertex_radius: f32,
    /// Each edge, from its first end to its second.
    pub curves: Vec<Curve>,
    pub labels: Vec<Option<Vec2>>,
    pub label_radius: f32,
    /// How far along each curve its arrowhead goes, if it points forwards and if it points back.
    pub arrows: Vec<[f32; 2]>,
}

/// A number of vertices, and the edges between them.
type Graph = (usize, Vec<[usize; 2]>);

impl Layout {
    /// `edges` join places on the ring, which count clockwise from the top left. A graph with too
    /// many edges to label them all labels only those `wanted`.
    pub fn new(
        vertices: usize,
        edges: &[[usize; 2]],
        area: Area,
        wanted: &dyn Fn(usize) -> bool,
    ) -> Self {
        if edges.len() > MOST_ALL_LABELLED {
            return Self::dense(vertices, edges, area, wanted);
        }
        let mut layout = Self::clone(&Self::standard(vertices, edges)).scaled_into(area);
        // A large drawing is better for more space between its marks than for larger ones.
        let span = area.size.min_element();
        layout.vertex_radius = layout.vertex_radius.min((4.0 + span * 0.04).clamp(15.0, 30.0));
        layout.label_radius = layout.label_radius.min((4.6 + span * 0.016).clamp(10.5, 15.0));
        layout
    }

    /// The least size at which labels have this radius, and are this far apart. A graph that cannot
    /// label all its edges has none.
    pub fn least_size(vertices: usize, edges: &[[usize; 2]], radius: f32, apart: f32) -> Vec2 {
        if edges.len() > MOST_ALL_LABELLED {
            return Vec2::ZERO;
        }
        let layout = Self::standard(vertices, edges);
        let closest = (0..edges.len()).map(|it| layout.room_round(it)).fold(STANDARD, f32::min);
        (layout.bounds().size * (radius / layout.label_radius).max(apart / closest)).ceil()
    }

    /// Where an edge is pressed: on its label, or else at its middle.
    pub fn handle(&self, edge: usize) -> Vec2 {
        self.labels[edge].unwrap_or_else(|| self.curves[edge].at(0.5))
    }

    /// How far that is from the nearest other label.
    pub fn room_round(&self, edge: usize) -> f32 {
        let others = self.labels[..edge].iter().chain(&self.labels[edge + 1..]);
        labels::nearest(self.handle(edge), others.flatten())
    }

    /// The layout at the standard size. The search for it could outlast a frame, so it is remembered.
    fn standard(vertices: usize, edges: &[[usize; 2]]) -> Rc<Self> {
        thread_local! {
            static RECENT: RefCell<Vec<(Graph, Rc<Layout>)>> = RefCell::default();
        }
        RECENT.with_borrow_mut(|recent| {
            let graph = (vertices, edges.to_vec());
            let layout = match recent.iter().position(|(known, _)| *known == graph) {
                Some(at) => recent.remove(at).1,
                None => Rc::new(Self::with_largest_labels(vertices, edges)),
            };
            recent.insert(0, (graph, layout.clone()));
            recent.truncate(REMEMBERED);
            layout
        })
    }

    /// Labels shrink until every one has a clear place.
    fn with_largest_labels(vertices: usize, edges: &[[usize; 2]]) -> Self {
        // Between neighbours there must be room for a label, with an arrowhead on either side.
        let neighbours = 0.85 * (PI / vertices.max(2) as f32).sin();
        let for_edges = 0.165 / (edges.len().max(7) as f32).sqrt();
        let mut radius = STANDARD * for_edges.min((0.14 * neighbours).max(0.02));
        loop {
            let vertex_radius =
                (radius * 1.6).max(STANDARD * 0.04).min(STANDARD * (0.22 * neighbours).min(0.08));
            let radii = [vertex_radius, radius];
            for bend in Bend::ALL {
                let mut layout = Ring::fitted(vertices, edges, Vec2::splat(STANDARD), radii, bend);
                if labels::place(&mut layout, &|_| true, radius >= 0.5) {
                    return layout;
                }
            }
            radius *= 0.93;
        }
    }

    fn dense(
        vertices: usize,
        edges: &[[usize; 2]],
        area: Area,
        wanted: &dyn Fn(usize) -> bool,
    ) -> Self {
        let span = area.size.min_element();
        let vertex_radius = (4.0 + span * 0.043).min(span * 0.95 / vertices as f32).min(30.0);
        let radii = [vertex_radius, (vertex_radius * 0.8).min(10.0)];
        let mut layout =
            Ring::fitted(vertices, edges, area.size, radii, Bend::default()).scaled_into(area);
        let labelled = layout.label_radius >= LEGIBLE
            && (0..edges.len()).filter(|&edge| wanted(edge)).count() <= MOST_LABELS;
        labels::place(&mut layout, &|edge| labelled && wanted(edge), false);
        layout
    }

    fn scaled_into(mut self, area: Area) -> Self {
        let bounds = self.bounds();
        let scale = (area.size / bounds.size).min_element();
        let points = self.curves.iter_mut().flat_map(|curve| &mut curve.0);
        for point in points.chain(&mut self.vertices).chain(self.labels.iter_mut().flatten()) {
            *point = area.centre() + (*point - bounds.centre()) * scale;
        }
        self.vertex_radius *= scale;
        self.label_radius *= scale;
        self
    }

    pub(super) fn bounds(&self) -> Area {
        let padded = |at: Vec2, by: f32| [at - by - 2.0, at + by + 2.0];
        let vertices = self.vertices.iter().flat_map(|&at| padded(at, self.vertex_radius));
        let steps = [0.2, 0.35, 0.5, 0.65, 0.8];
        let along = self.curves.iter().flat_map(|curve| steps.map(|t| curve.at(t)));
        Area::bounding(vertices.chain(along.flat_map(|at| padded(at, self.label_radius))))
    }
}
