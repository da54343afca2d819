//! How near a point is to the edges of a graph.

use glam::Vec2;

use super::Curve;
use crate::area::Area;

/// Each curve is taken as this many straight pieces.
const PIECES: u8 = 24;
/// The pieces are filed in a grid of this many cells each way, so that a point meets only a few.
const CELLS: usize = 32;

pub(super) struct Clearance {
    bounds: Area,
    reach: f32,
    /// The pieces within reach of each cell, with their edges.
    cells: Vec<Vec<(usize, [Vec2; 2])>>,
}

impl Clearance {
    /// Distances beyond `reach` are not told apart.
    pub fn new(curves: &[Curve], bounds: Area, reach: f32) -> Self {
        let mut index = Self { bounds, reach, cells: vec![Vec::new(); CELLS * CELLS] };
        for (edge, curve) in curves.iter().enumerate() {
            for piece in 0..PIECES {
                let [from, to] =
                    [piece, piece + 1].map(|at| curve.at(f32::from(at) / f32::from(PIECES)));
                let ([left, top], [right, bottom]) =
                    (index.cell(from.min(to) - reach), index.cell(from.max(to) + reach));
                for row in top..=bottom {
                    for column in left..=right {
                        index.cells[row * CELLS + column].push((edge, [from, to]));
                    }
                }
            }
        }
        index
    }

    fn cell(&self, point: Vec2) -> [usize; 2] {
        let place = (point - self.bounds.corner) / self.bounds.size * CELLS as f32;
        place.to_array().map(|it| (it as usize).min(CELLS - 1))
    }

    /// The distance from a point of one edge to the nearest other edge.
    pub fn at(&self, point: Vec2, own: usize) -> f32 {
        let [column, row] = self.cell(point);
        let near = &self.cells[row * CELLS + column];
        let squared = |&(_, [from, to]): &(usize, [Vec2; 2])| {
            let (along, towards) = (to - from, point - from);
            let t = (towards.dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
            towards.distance_squared(along * t)
        };
        let others = near.iter().filter(|(edge, _)| *edge != own);
        others.map(squared).fold(self.reach * self.reach, f32::min).sqrt()
    }
}
