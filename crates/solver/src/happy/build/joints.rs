//! Which plates share each edge and each corner.
//!
//! Edges and corners of a plate count clockwise from its top left, and edge `e` starts at corner `e`.
//! Every plate is seen from outside, so two that share an edge run along it in opposite directions.

use alloc::{vec, vec::Vec};

use super::{Point, Shape};

#[derive(Clone)]
pub(super) struct Joints {
    /// For each edge of each plate, the plate across it and which of its edges that is.
    pub across: Vec<[Option<(u8, u8)>; 4]>,
    /// For each corner of each plate, its vertex.
    pub vertices: Vec<[u16; 4]>,
    /// For each vertex, where it is, in cubes, and how many plates share it.
    pub points: Vec<(Point, u8)>,
}

impl Joints {
    pub fn new(shape: &Shape) -> Self {
        let plates = shape.plates();
        let mut corners = Vec::with_capacity(4 * plates.len());
        for (at, plate) in plates.iter().enumerate() {
            corners.extend(plate.corners().into_iter().zip(0..4).map(|it| (it.0, at, it.1)));
        }
        tiny_sort::unstable::sort(&mut corners);
        let shared = || corners.chunk_by(|one, other| one.0 == other.0);
        let (mut vertices, mut points) = (vec![[0; 4]; plates.len()], Vec::new());
        for sharers in shared() {
            for &(_, plate, corner) in sharers {
                vertices[plate][corner] = points.len() as u16;
            }
            points.push((sharers[0].0, sharers.len() as u8));
        }
        let mut across = vec![[None; 4]; plates.len()];
        for sharers in shared() {
            for &(_, plate, edge) in sharers {
                let end = vertices[plate][(edge + 1) % 4];
                let arriving = sharers.iter().map(|&(_, other, corner)| (other, (corner + 3) % 4));
                let mut back = arriving.filter(|&(other, its)| vertices[other][its] == end);
                across[plate][edge] = back.next().map(|(other, its)| (other as u8, its as u8));
            }
        }
        Self { across, vertices, points }
    }

    pub fn plates(&self) -> usize {
        self.across.len()
    }
}
