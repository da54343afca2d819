//! An octahedron's dual graph with no lines crossing: one square inside another.
//!
//! It is drawn as the block looks from outside, so it tells a block from its mirror image. That is
//! what lets a student read a twist from it.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use glam::{Quat, Vec2, Vec3, vec2};
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_words::tower::side_name;

use super::multigraph::axis_letter;
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::Mesh;
use crate::stage::flatten;

const SOLID: Solid = Solid::Octahedron;
/// The size of the inner square, as a share of the outer.
const INNER: f32 = 0.42;

/// Where each face goes, with the outer square's corners at ±1.
fn places() -> Vec<Vec2> {
    let mesh = Mesh::new(SOLID);
    let corner = mesh.vertices().next().unwrap_or(Vec3::Z).normalize();
    let seen = |face: usize| Quat::from_rotation_arc(corner, Vec3::Z) * mesh.normal(face);
    let squarely = Vec2::from_angle(FRAC_PI_4 - flatten(seen(0)).to_angle());
    let place = |face: usize| {
        let reach = if seen(face).z > 0.0 { INNER } else { 1.0 };
        squarely.rotate(flatten(seen(face)).normalize()) * reach * SQRT_2
    };
    (0..SOLID.faces()).map(place).collect()
}

/// Opposite faces share a small letter. With a placement, the way from the left face through the
/// front one to the right one is marked.
pub(super) fn draw(
    picture: &mut Picture,
    puzzle: &Puzzle,
    block: usize,
    placement: Option<Placement>,
    area: Area,
) {
    let half = area.size.min_element() * 0.35;
    let (places, dot) = (places(), half * 0.19);
    let (at, text) = (|face: usize| area.centre() + places[face] * half, (dot * 0.9).max(9.0));
    for face in 0..SOLID.faces() {
        for &other in SOLID.neighbours(face).iter().filter(|&&other| other > face) {
            picture.add(Shape::stroked(Path::line(&[at(face), at(other)]), Paint::Muted, 1.1));
        }
    }
    let walk = placement.map(|it| [0, 1, 2].map(|side| SOLID.face_on(it, side)));
    if let Some(walk) = walk.map(|faces| faces.map(at)) {
        picture.add(Shape::stroked(Path::line(&walk), Paint::Accent, dot * 0.3));
        for step in walk.windows(2) {
            let (way, size) = ((step[1] - step[0]).normalize(), dot * 0.8);
            picture.arrowhead(
                step[0].midpoint(step[1]) + way * size * 0.6,
                way,
                size,
                Paint::Accent,
            );
        }
    }
    for (face, place) in places.iter().enumerate() {
        picture.disc(puzzle.colour_of(block, face), at(face), dot, Spot::Face(block, face));
        let aside = vec2((dot + text * 0.55).copysign(place.x), -0.25 * dot * place.y.signum());
        let letter = axis_letter(SOLID.axis_of(face));
        picture.add(Shape::text(letter, at(face) + aside, text, Paint::Muted));
    }
    for (side, &face) in walk.iter().flatten().enumerate() {
        let place = places[face];
        // An inner face's name keeps clear of the line to the outer square.
        let across = if place.x.abs() < 0.5 { -0.5 * dot * place.x.signum() } else { 0.0 };
        let name = at(face) + vec2(across, (dot + text * 0.65).copysign(place.y));
        picture
            .add(Shape::text(side_name(SOLID, side).to_string(), name, text, Paint::Accent).bold());
    }
}

/// The rule that the worksheet gives, against the solid itself.
#[test]
fn the_right_hand_fork_at_the_front_face_means_that_it_points_down() {
    let (places, mesh) = (places(), Mesh::new(SOLID));
    for placement in SOLID.placements() {
        let [left, front, right] = [0, 1, 2].map(|side| SOLID.face_on(placement, side));
        let other = SOLID.neighbours(front).iter().find(|it| ![left, right].contains(it)).unwrap();
        // On the page `y` grows downwards, so a positive angle is a turn to the right.
        let turn = |to: usize| (places[front] - places[left]).angle_to(places[to] - places[front]);
        let height = |point: Vec3| (mesh.rotation(placement) * (point - mesh.centre(front))).y;
        let points_down = mesh.corners(front).filter(|&it| height(it) < 0.0).count() == 1;
        assert_eq!(turn(right) > turn(*other), points_down);
        assert_eq!(placement.twist == 0, points_down);
    }
}
