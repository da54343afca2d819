//! Shows why a map does not stack.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};
use tantalizer::Solid;
use tantalizer::tower::Verdict;
use tantalizer_play::Spot;
use tantalizer_play::tower::{Landing, Plan};

use super::skin::Skins;
use crate::area::{Area, Grid};
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::solid::Mesh;
use crate::solid::shaded::{self, Camera};

pub(super) fn draw(picture: &mut Picture, skins: &Skins, plan: &Plan, area: Area) {
    let tall = if matches!(plan.verdict, Verdict::UnevenTwists { .. }) { 2.2 } else { 1.4 };
    let area =
        Area::around(area.centre(), area.size.min(vec2(420.0, area.size.x.min(420.0) * tall)));
    match (&plan.verdict, plan.stuck) {
        (&Verdict::NotNeighbours { block, side }, Some(stuck)) => {
            let title = format!("Block {}’s dual graph", block + 1);
            let area = heading(picture, area, &title, "A line joins neighbouring faces");
            dual_graph(picture, skins, plan, stuck, side, area);
        }
        (Verdict::UnevenTwists { classes }, _) => {
            let (total, fewer) =
                (classes[0].len() + classes[1].len(), classes[0].len().min(classes[1].len()));
            let title = format!("Twists split {} : {fewer}", total - fewer);
            let need = format!("A tower needs {} : {}", total.div_ceil(2), total / 2);
            let area = heading(picture, area, &title, &need);
            twist_classes(picture, skins, plan, classes, area);
        }
        _ => {}
    }
}

/// Writes two lines at the top of an area, and returns the rest of it.
fn heading(picture: &mut Picture, area: Area, title: &str, note: &str) -> Area {
    let size = (area.size.x / 16.0).min(area.size.y / 13.0).min(17.0);
    let (top, rest) = area.split_y(size * 3.0);
    picture.add(Shape::text(title, top.at(0.5, 0.25), size * 1.05, Paint::Ink).bold());
    picture.add(Shape::text(note, top.at(0.5, 0.7), size * 0.85, Paint::Muted));
    rest
}

/// The block's faces as vertices: its sides in a ring as they lie, the hidden pair in the middle.
fn dual_graph(
    picture: &mut Picture,
    skins: &Skins,
    plan: &Plan,
    stuck: Landing,
    side: usize,
    area: Area,
) {
    let (solid, Landing { block, placement }) = (skins.puzzle.tower.solid(), stuck);
    let radius = (area.size.x * 0.38).min(area.size.y * 0.34);
    let (dot, top) = (radius * 0.2, solid.top(placement));
    let mut places = vec![area.centre(); solid.faces()];
    places[top] += vec2(-0.2, -0.14) * radius;
    places[solid.opposite(top)] += vec2(0.2, 0.14) * radius;
    for at in 0..solid.sides() {
        let turn = (at as f32 - Solid::FRONT as f32) * TAU / solid.sides() as f32;
        places[solid.face_on(placement, at)] += Vec2::from_angle(FRAC_PI_2 - turn) * radius;
    }
    let hidden = |face: usize| solid.axis_of(face) == solid.axis_of(top);
    for face in 0..solid.faces() {
        for &other in solid.neighbours(face).iter().filter(|&&other| other > face) {
            let (paint, width) =
                if hidden(face) || hidden(other) { (Paint::Faint, 1.2) } else { (Paint::Ink, 2.4) };
            picture.add(Shape::stroked(Path::line(&[places[face], places[other]]), paint, width));
        }
    }

    let wanted = |at: usize| plan.arrows.faces[at][block];
    let gap = [places[wanted(side)], places[wanted(side + 1)]];
    picture.add(Shape::stroked(Path::line(&gap), Paint::Accent, 3.0).dashed(Dash::Dashed));
    for (face, &at) in places.iter().enumerate() {
        let size = if hidden(face) { dot * 0.6 } else { dot };
        picture.disc(skins.puzzle.colour_of(block, face), at, size, Spot::Face(block, face));
    }
    let middle = gap[0].midpoint(gap[1]);
    picture.add(Shape::filled(Path::circle(middle, dot * 0.62), Paint::Accent));
    picture.cross(middle, dot * 0.5, Paint::Paper);
    for at in 0..plan.arrows.faces.len() {
        let (place, culprit) = (places[wanted(at)], at == side || at == side + 1);
        let paint = if culprit { Paint::Accent } else { Paint::Muted };
        if culprit {
            picture.add(Shape::stroked(Path::circle(place, dot + 3.5), paint, 2.5));
        }
        let size = (dot * 0.75).clamp(10.0, 15.0);
        let clear = vec2(0.0, (dot + size + 2.0).copysign(place.y - area.centre().y));
        let outward = vec2((place.x - area.centre().x) * 0.1, 0.0);
        picture.add(Shape::text(solid.side_name(at), place + clear + outward, size, paint).bold());
    }
}

/// The blocks in two boxes, by which way their front triangle points.
fn twist_classes(
    picture: &mut Picture,
    skins: &Skins,
    plan: &Plan,
    classes: &[Vec<usize>; 2],
    area: Area,
) {
    let tower = &skins.puzzle.tower;
    let (mesh, most) = (Mesh::new(tower.solid()), classes[0].len().max(classes[1].len()));
    let wide = area.size.x > area.size.y * 1.5;
    let (first, second) =
        if wide { area.split_x(area.size.x / 2.0) } else { area.split_y(area.size.y / 2.0) };
    for (blocks, (area, points)) in classes.iter().zip([(first, "down"), (second, "up")]) {
        let (area, crowded) = (area.inset(5.0), blocks.len() == most);
        let paint = if crowded { Paint::Accent } else { Paint::Faint };
        picture.add(Shape::stroked(Path::rounded(area, 12.0), paint, 2.0));
        let size = (area.size.x / 15.0).min(14.0);
        let (label, area) = area.inset(6.0).split_y(size * 1.6);
        picture.add(Shape::text(
            format!("Front face points {points}"),
            label.centre(),
            size,
            Paint::Muted,
        ));
        let grid = Grid::new(area, most);
        for (at, &block) in blocks.iter().enumerate() {
            let rotation = mesh.rotation(plan.arrows.placement(tower, block).unwrap_or_default());
            let (view, cell) = ((Camera { yaw: 0.0, pitch: 0.1 }, rotation), grid.cell(at));
            shaded::draw(
                picture,
                &mesh,
                &skins.block(block),
                view,
                cell.at(0.5, 0.38),
                grid.side * 0.58,
            );
            let size = (grid.side * 0.24).min(15.0);
            picture.add(
                Shape::text((block + 1).to_string(), cell.at(0.5, 0.88), size, Paint::Ink).bold(),
            );
        }
    }
}
