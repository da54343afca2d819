//! Lays out a multigraph: vertices on a ring, every edge its own curve, no label on another.

mod curve;
mod gesture;
mod labels;
mod ring;
mod viewport;

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use crate::area::Area;
pub(crate) use curve::Curve;
pub use gesture::Gesture;
pub(crate) use ring::neighbourly_order;
pub use viewport::Viewport;

/// Past this many edges labels no longer shrink to fit, and those without room are left out.
const MOST_EDGES_ALL_LABELLED: usize = 48;

/// Past this many edges labels start smaller, so that the lines still show between them.
const DENSE: usize = 32;

/// With more vertices than this, neighbours on the ring may be too close for a label between them.
const CROWDED: usize = 12;

/// Where a label goes in relation to its curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Labels {
    On,
    Beside,
}

pub(crate) struct Layout {
    pub vertices: Vec<Vec2>,
    pub vertex_radius: f32,
    /// Each edge, from its first end to its second.
    pub curves: Vec<Curve>,
    pub labels: Vec<Option<Vec2>>,
    pub label_radius: f32,
}

impl Layout {
    /// `edges` join places on the ring, which count clockwise from the top left.
    pub fn new(vertices: usize, edges: &[[usize; 2]], area: Area, labels: Labels) -> Self {
        Self::with_some_labels(vertices, edges, area, labels, &|_| true)
    }

    /// The same, but a graph with too many edges to label them all labels only those `wanted`.
    pub fn with_some_labels(
        vertices: usize,
        edges: &[[usize; 2]],
        area: Area,
        labels: Labels,
        wanted: &dyn Fn(usize) -> bool,
    ) -> Self {
        let labels_all = edges.len() <= MOST_EDGES_ALL_LABELLED;
        let span = area.size.min_element();
        let (vertex_radius, mut label_radius) = match labels {
            Labels::On if labels_all && edges.len() > DENSE => {
                (4.0 + span * 0.043, 4.0 + span * 0.015)
            }
            Labels::On => (4.0 + span * 0.043, 4.6 + span * 0.018),
            // These graphs have few edges: room for bolder marks, but their arrows must show too.
            Labels::Beside => {
                ((4.0 + span * 0.055).min(span * 0.088), (4.0 + span * 0.028).min(span * 0.062))
            }
        };
        // On a crowded ring, vertices give way to labels that must all be shown.
        let share = if labels_all && vertices > CROWDED { 0.6 } else { 0.95 };
        let vertex_radius = vertex_radius.min(span * share / vertices as f32).min(30.0);
        label_radius =
            label_radius.min(if labels_all { 15.0 } else { (vertex_radius * 0.8).min(13.0) });
        let parallels = parallels_of(edges);
        // A label beside a curve reaches further out than the room that is kept for one on it.
        let area = if labels == Labels::Beside { area.inset(label_radius * 0.4) } else { area };
        loop {
            let mut layout =
                Self::fitted(vertices, edges, &parallels, area, [vertex_radius, label_radius]);
            layout.labels =
                labels::place(&layout, labels, labels_all, &|at| labels_all || wanted(at));
            if !labels_all || label_radius < 1.0 || layout.labels.iter().all(Option::is_some) {
                return layout;
            }
            label_radius *= 0.9;
        }
    }

    /// Loops and bulges stick out from the ring, so its size is found by trial.
    fn fitted(
        vertices: usize,
        edges: &[[usize; 2]],
        parallels: &[Parallel],
        area: Area,
        radii: [f32; 2],
    ) -> Self {
        const MOST_STRETCH: f32 = 1.25;
        let [vertex_radius, label_radius] = radii;
        let mut ring = Ring { vertices, radii: area.size / 3.0, vertex_radius, label_radius, area };
        for _ in 0..4 {
            let bounds = ring.layout(edges, parallels).bounds();
            let radii = (ring.radii + (area.size - bounds.size) / 2.0).max(area.size / 10.0);
            ring.radii = radii.min(Vec2::splat(radii.min_element() * MOST_STRETCH));
        }
        let mut layout = ring.layout(edges, parallels);
        let bounds = layout.bounds();
        let shrink = (area.size / bounds.size).min_element().min(1.0);
        let points = layout.curves.iter_mut().flat_map(|curve| &mut curve.0);
        for point in points.chain(&mut layout.vertices) {
            *point = area.centre() + (*point - bounds.centre()) * shrink;
        }
        layout.vertex_radius *= shrink;
        layout.label_radius *= shrink;
        layout
    }

    fn bounds(&self) -> Area {
        let padded = |at: Vec2, by: f32| [at - by - 2.0, at + by + 2.0];
        let vertices = self.vertices.iter().flat_map(|&at| padded(at, self.vertex_radius));
        let along = self.curves.iter().flat_map(|curve| [0.25, 0.5, 0.75].map(|t| curve.at(t)));
        Area::bounding(vertices.chain(along.flat_map(|at| padded(at, self.label_radius))))
    }
}

/// An edge's place among those with the same ends.
#[derive(Clone, Copy)]
struct Parallel {
    rank: usize,
    size: usize,
}

impl Parallel {
    /// How many places it lies from the middle one.
    fn offset(self) -> f32 {
        self.rank as f32 - (self.size - 1) as f32 / 2.0
    }
}

fn parallels_of(edges: &[[usize; 2]]) -> Vec<Parallel> {
    // For each vertex, the far end of every edge that it is the lower end of.
    let mut ends = vec![Vec::new(); edges.iter().flatten().max().map_or(0, |last| last + 1)];
    let parallel = |ends: &[Vec<usize>], [a, b]: [usize; 2]| {
        ends[a.min(b)].iter().filter(|&&end| end == a.max(b)).count()
    };
    let mut ranks = Vec::new();
    for &[a, b] in edges {
        ranks.push(parallel(&ends, [a, b]));
        ends[a.min(b)].push(a.max(b));
    }
    ranks
        .into_iter()
        .zip(edges)
        .map(|(rank, &edge)| Parallel { rank, size: parallel(&ends, edge) })
        .collect()
}

struct Ring {
    vertices: usize,
    radii: Vec2,
    vertex_radius: f32,
    label_radius: f32,
    area: Area,
}

impl Ring {
    fn layout(&self, edges: &[[usize; 2]], parallels: &[Parallel]) -> Layout {
        let curve = |(&[from, to], &parallel): (&[usize; 2], &Parallel)| match from.cmp(&to) {
            std::cmp::Ordering::Equal => self.loop_at(from, parallel),
            std::cmp::Ordering::Less => self.between(from, to, parallel),
            std::cmp::Ordering::Greater => self.between(to, from, parallel).reversed(),
        };
        Layout {
            vertices: (0..self.vertices).map(|at| self.vertex(at)).collect(),
            vertex_radius: self.vertex_radius,
            curves: edges.iter().zip(parallels).map(curve).collect(),
            labels: Vec::new(),
            label_radius: self.label_radius,
        }
    }

    fn angle(&self, vertex: usize) -> f32 {
        (vertex as f32 - 0.5) * TAU / self.vertices as f32 - PI / 2.0
    }

    fn vertex(&self, vertex: usize) -> Vec2 {
        self.radii * Vec2::from_angle(self.angle(vertex))
    }

    /// The room that one label needs beside another.
    fn label_spacing(&self) -> f32 {
        2.0 * self.label_radius + 5.0
    }

    /// An edge between two vertices, the lower first. Parallel edges bow apart.
    fn between(&self, from: usize, to: usize, parallel: Parallel) -> Curve {
        let (start, end) = (self.vertex(from), self.vertex(to));
        let (chord, apart) = (end - start, (to - from).min(self.vertices - (to - from)));
        let outward =
            chord.normalize_or(Vec2::X).perp() * if to - from == apart { -1.0 } else { 1.0 };
        let spacing = self.label_spacing().min(0.75 * chord.length() / parallel.size as f32);
        let mut bulge = -parallel.offset() * spacing;
        if apart == 1 && self.vertices > CROWDED {
            // Neighbours on a crowded ring leave no room between them, so the edge arches out.
            let clear = self.vertex_radius + self.label_radius + 2.0;
            bulge += (clear.powi(2) - chord.length_squared() / 4.0).max(0.0).sqrt();
        } else if apart > 1 {
            // Keep all of them clear of the vertex that they cut off.
            let skipped = if to - from == apart { from + 1 } else { to + 1 };
            let room = (self.vertex(skipped) - start).dot(outward)
                - self.vertex_radius
                - self.label_spacing() / 2.0;
            bulge -= ((parallel.size - 1) as f32 / 2.0 * spacing - room).max(0.0);
        }
        let lift = outward * bulge * 4.0 / 3.0;
        Curve([start, start + chord * 0.27 + lift, end - chord * 0.27 + lift, end])
    }

    /// A loop. Several on one vertex point in different directions.
    fn loop_at(&self, vertex: usize, parallel: Parallel) -> Curve {
        let spread = if self.vertices == 1 { TAU } else { 1.3 * PI };
        let step = (spread / parallel.size as f32).min(1.15);
        let angle = self.angle(vertex) + parallel.offset() * step;
        let length =
            (self.vertex_radius + 1.15 * self.label_spacing()).max(self.label_spacing() / step);
        let length = length.min(0.4 * self.area.size.min_element());
        let half_width = if parallel.size == 1 { 0.8 } else { step * 0.55 };
        let handle = |turn: f32| {
            vec2((angle + turn).cos(), (angle + turn).sin()) * length / (0.75 * turn.cos())
        };
        let at = self.vertex(vertex);
        Curve([at, at + handle(-half_width), at + handle(half_width), at])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn check(vertices: usize, edges: &[[usize; 2]], size: Vec2) -> Layout {
        let layout = Layout::new(vertices, edges, Area::of(size), Labels::On);
        let labels: Vec<Vec2> = layout.labels.iter().map(|label| label.unwrap()).collect();
        for (at, label) in labels.iter().enumerate() {
            assert!(Area::of(size).contains(*label));
            assert!(labels[..at].iter().all(|it| it.distance(*label) >= 2.0 * layout.label_radius));
            let clear = layout.label_radius + layout.vertex_radius;
            assert!(layout.vertices.iter().all(|it| it.distance(*label) >= clear));
            let middle = layout.curves[at].at(0.5);
            let same = |it: &Curve| {
                it.at(0.5) == middle && [it.0[0], it.0[3]].contains(&layout.curves[at].0[0])
            };
            assert!(!layout.curves[..at].iter().any(same), "edge {at} hides another");
        }
        layout
    }

    #[test]
    fn the_most_lopsided_graphs_of_eight_octahedra_stay_legible() {
        let apart: Vec<_> = (0..32).map(|at| [2 * at, 2 * at + 1]).collect();
        for (vertices, edges) in [
            (1, vec![[0, 0]; 32]),
            (2, vec![[0, 1]; 32]),
            (8, vec![[0, 1]; 32]),
            (8, vec![[3, 3]; 32]),
            (64, apart),
        ] {
            let radius = check(vertices, &edges, vec2(560.0, 440.0)).label_radius;
            assert!(radius >= 3.0, "{vertices} vertices: {radius}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 150,
            rng_seed: RngSeed::Fixed(8),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_label_covers_another(
            (vertices, edges) in (1..=12_usize).prop_flat_map(|vertices| {
                (Just(vertices), prop::collection::vec([0..vertices, 0..vertices], 3..=32))
            }),
            size in prop::sample::select(vec![vec2(340.0, 300.0), vec2(400.0, 380.0), vec2(760.0, 600.0)]),
        ) {
            let layout = check(vertices, &edges, size);
            prop_assert!(layout.label_radius >= 4.5, "{}", layout.label_radius);
        }
    }
}
