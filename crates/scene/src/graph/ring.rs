//! Vertices on a ring, and a curve of its own for every edge between them.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::labels::LABELS_APART;
use super::{Curve, Layout};

/// With more vertices than this, neighbours on the ring may be too close for a label between them.
const CROWDED: usize = 12;
/// How far from a circle the ring may be, in order to fill its room.
const MOST_STRETCH: f32 = 1.1;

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

/// How edges bend, besides bowing apart from those with the same ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Bend {
    /// How far an edge across the ring sags towards its middle, as a share of its length.
    sag: f32,
    /// How many places the edges between two neighbours move outwards.
    lean: f32,
}

impl Bend {
    /// The ways to try, the plainest first. Each parts the edges across the ring from those round it.
    pub const ALL: [Self; 4] = [
        Self { sag: 0.0, lean: 0.0 },
        Self { sag: 0.1, lean: 0.0 },
        Self { sag: 0.05, lean: 0.4 },
        Self { sag: 0.17, lean: 0.3 },
    ];
}

pub(super) struct Ring {
    bend: Bend,
    vertices: usize,
    radii: Vec2,
    vertex_radius: f32,
    label_radius: f32,
    size: Vec2,
}

impl Ring {
    /// The vertices and curves of a graph that fills this size, with no labels yet. Loops and
    /// bulges stick out from the ring, so its own size is found by trial.
    pub fn fitted(
        vertices: usize,
        edges: &[[usize; 2]],
        size: Vec2,
        radii: [f32; 2],
        bend: Bend,
    ) -> Layout {
        let ([vertex_radius, label_radius], parallels) = (radii, &parallels_of(edges));
        let mut ring =
            Self { bend, vertices, radii: size / 3.0, vertex_radius, label_radius, size };
        for _ in 0..4 {
            let bounds = ring.layout(edges, parallels).bounds();
            let radii = (ring.radii + (size - bounds.size) / 2.0).max(size / 10.0);
            ring.radii = radii.min(Vec2::splat(radii.min_element() * MOST_STRETCH));
        }
        ring.layout(edges, parallels)
    }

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
            labels: vec![None; edges.len()],
            arrows: Vec::new(),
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
        (LABELS_APART + 0.05) * self.label_radius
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
        } else if apart == 1 {
            bulge += self.bend.lean * spacing * f32::from(parallel.size > 1);
        } else {
            // Keep all of them clear of the vertex that they cut off.
            let skipped = if to - from == apart { from + 1 } else { to + 1 };
            let room = (self.vertex(skipped) - start).dot(outward)
                - self.vertex_radius
                - self.label_spacing() * 0.6;
            bulge -= ((parallel.size - 1) as f32 / 2.0 * spacing - room).max(0.0);
            bulge -= self.bend.sag * chord.length() * f32::from(2 * apart < self.vertices);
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
            (self.vertex_radius + 0.85 * self.label_spacing()).max(self.label_spacing() / step);
        let length = length.min(0.4 * self.size.min_element());
        let half_width = if parallel.size == 1 { 0.85 } else { step * 0.55 };
        let handle = |turn: f32| {
            vec2((angle + turn).cos(), (angle + turn).sin()) * length / (0.75 * turn.cos())
        };
        let at = self.vertex(vertex);
        Curve([at, at + handle(-half_width), at + handle(half_width), at])
    }
}
