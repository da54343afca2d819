//! Derives a solid's faces, rotation group, sides and twists from its vertices.

use alloc::{vec, vec::Vec};

use super::shapes::{Place, Point, Shape};

pub(super) struct Geometry {
    /// Each face's vertices, anticlockwise from outside.
    pub corners: Vec<Vec<usize>>,
    /// The face beyond each edge of each face. Edge `i` runs from corner `i` to the next.
    pub neighbours: Vec<Vec<usize>>,
    /// The pairs of opposite faces, and the pair that each face belongs to.
    pub axes: Vec<[usize; 2]>,
    pub axis_of: Vec<usize>,
    /// `rotations[r][place]` is the face that rotation `r` brings to where face `place` was.
    pub rotations: Vec<Vec<usize>>,
    /// The faces round the tower: left, front, right and on.
    pub ring: Vec<usize>,
    pub top: usize,
    pub twists: usize,
}

impl Geometry {
    pub fn derive(shape: &Shape) -> Self {
        let hull = hull(shape.vertices);
        let (top, bottom, ring) = standing(shape, &hull);
        let listed = |place: &Place| match *place {
            Place::Top => top,
            Place::Bottom => bottom,
            Place::Side(side) => ring[side],
        };
        let corners: Vec<_> = shape.faces.iter().map(|place| hull[listed(place)].clone()).collect();

        let (top, _, ring) = standing(shape, &corners);
        let neighbours = neighbours(&corners);
        let rotations = rotations(&neighbours);
        let spins = rotations.iter().filter(|rotation| rotation[top] == top).count();
        let (axes, axis_of) = axes(shape.vertices, &corners);
        Self {
            corners,
            neighbours,
            axes,
            axis_of,
            rotations,
            twists: ring.len() / spins,
            ring,
            top,
        }
    }
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

fn dot(a: Point, b: Point) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// The direction in which a face looks.
fn normal(vertices: &[Point], corners: &[usize]) -> Point {
    [0, 1, 2].map(|i| corners.iter().map(|&corner| vertices[corner][i]).sum())
}

/// The faces of the convex hull: planes through three vertices with no vertex beyond them.
fn hull(vertices: &[Point]) -> Vec<Vec<usize>> {
    let count = vertices.len();
    let mut faces = Vec::new();
    for triple in 0..count.pow(3) {
        let [a, b, c] = [1, count, count * count].map(|unit| vertices[triple / unit % count]);
        let outward = cross(minus(b, a), minus(c, a));
        let height = |vertex: usize| dot(outward, minus(vertices[vertex], a));
        if outward != [0; 3] && (0..count).all(|vertex| height(vertex) <= 0) {
            let flat: Vec<usize> = (0..count).filter(|&vertex| height(vertex) == 0).collect();
            let face = anticlockwise(vertices, flat, outward);
            if !faces.contains(&face) {
                faces.push(face);
            }
        }
    }
    faces
}

fn anticlockwise(vertices: &[Point], mut corners: Vec<usize>, outward: Point) -> Vec<usize> {
    let first = vertices[corners[0]];
    let spoke = |corner: usize| minus(vertices[corner], first);
    for next in 1..corners.len() {
        for other in next + 1..corners.len() {
            if dot(outward, cross(spoke(corners[next]), spoke(corners[other]))) < 0 {
                corners.swap(next, other);
            }
        }
    }
    corners
}

fn neighbours(corners: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let beyond = |face: usize, edge: usize| {
        let ends = [edge, edge + 1].map(|at| corners[face][at % corners[face].len()]);
        (0..corners.len())
            .find(|&other| other != face && ends.iter().all(|end| corners[other].contains(end)))
    };
    (0..corners.len())
        .map(|face| (0..corners[face].len()).filter_map(|edge| beyond(face, edge)).collect())
        .collect()
}

/// The top face, the bottom face and the ring of sides.
fn standing(shape: &Shape, corners: &[Vec<usize>]) -> (usize, usize, Vec<usize>) {
    let looks = |face: usize| normal(shape.vertices, &corners[face]);
    let facing =
        |way: Point| (0..corners.len()).max_by_key(|&face| dot(looks(face), way)).unwrap_or(0);
    let (top, bottom) = (facing(shape.up), facing(minus([0; 3], shape.up)));
    let neighbours = neighbours(corners);
    let to_the_right = |&face: &usize| {
        let rightwards = |&next: &usize| dot(shape.up, cross(looks(face), looks(next))) > 0;
        neighbours[face].iter().copied().find(rightwards)
    };
    let mut ring: Vec<usize> = core::iter::successors(Some(facing(shape.front)), to_the_right)
        .take(shape.side_names.len())
        .collect();
    ring.rotate_right(1);
    (top, bottom, ring)
}

fn axes(vertices: &[Point], corners: &[Vec<usize>]) -> (Vec<[usize; 2]>, Vec<usize>) {
    let looks = |face: usize| normal(vertices, &corners[face]);
    let (mut axes, mut axis_of) = (Vec::new(), vec![0; corners.len()]);
    for face in 0..corners.len() {
        let away = minus([0; 3], looks(face));
        if let Some(opposite) = (face + 1..corners.len()).find(|&other| looks(other) == away) {
            (axis_of[face], axis_of[opposite]) = (axes.len(), axes.len());
            axes.push([face, opposite]);
        }
    }
    (axes, axis_of)
}

/// A rotation is fixed by the face and the edge that it lays on face 0's first edge.
/// The identity comes first.
fn rotations(neighbours: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let edges = neighbours[0].len();
    let edge_to = |from: usize, to: usize| neighbours[from].iter().position(|&face| face == to);
    let spread = |face: usize, shift: usize| {
        let mut image = vec![None; neighbours.len()];
        let mut pending = vec![(0, face, shift)];
        while let Some((place, face, shift)) = pending.pop() {
            if image[place].replace(face).is_some() {
                continue;
            }
            for (edge, &next_place) in neighbours[place].iter().enumerate() {
                let next_face = neighbours[face][(edge + shift) % edges];
                let next_shift = edge_to(next_face, face)? + edges - edge_to(next_place, place)?;
                pending.push((next_place, next_face, next_shift));
            }
        }
        image.into_iter().collect()
    };
    (0..neighbours.len() * edges).filter_map(|at| spread(at / edges, at % edges)).collect()
}
