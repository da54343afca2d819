//! The two tests that a map of more than four sides must pass, and how it fails them.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};
use tantalizer::Solid;
use tantalizer::tower::{Arrows, Verdict};
use tantalizer_play::Spot;
use tantalizer_play::tower::{Plan, nearest_fit};
use tantalizer_words::tower::side_name;
use tantalizer_words::{Text, text};

use super::styles::BlockStyles;
use crate::area::{Area, Grid};
use crate::legible::LEAST_TEXT;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::solid::Mesh;
use crate::stage::{self, Camera};

pub(super) fn draw(picture: &mut Picture, styles: &BlockStyles, plan: &Plan, area: Area) {
    let card = |tallness: f32| {
        Area::around(area.centre(), area.size.min(vec2(1.0, tallness) * area.size.x.min(420.0)))
    };
    match plan.verdict {
        Verdict::NotNeighbours { block, .. } => {
            dual_graph(picture, styles, &plan.arrows, block, true, card(1.4));
        }
        Verdict::UnevenTwists { .. } => {
            twist_classes(picture, styles, &plan.arrows, true, card(2.0));
        }
        _ => {}
    }
}

/// The least size at which the picture of either test can be read.
pub(super) fn least_size(solid: Solid) -> Vec2 {
    if solid.has_few_maps() { vec2(220.0, 220.0) } else { vec2(290.0, 290.0) }
}

/// Writes two lines at the top of an area, and returns the rest of it.
fn heading(picture: &mut Picture, area: Area, title: &Text, note: &Text) -> Area {
    let size = (area.size.x / 14.5).min(area.size.y / 13.0).clamp(12.0, 17.0);
    let (top, rest) = area.split_y(size * 3.0);
    picture.add(Shape::text(title.to_string(), top.at(0.5, 0.25), size * 1.05, Paint::Ink).bold());
    picture.add(Shape::text(note.to_string(), top.at(0.5, 0.7), size * 0.85, Paint::Muted));
    rest
}

/// A block's faces as vertices: its sides in a ring as they lie, and the hidden pair in the middle.
/// With `verdict`, two faces that should be neighbours and are not get a cross between them.
pub(super) fn dual_graph(
    picture: &mut Picture,
    styles: &BlockStyles,
    arrows: &Arrows,
    block: usize,
    verdict: bool,
    area: Area,
) {
    let area = heading(
        picture,
        area,
        &text!(tower_dual_title, block = block + 1),
        &text!(tower_dual_legend),
    );
    let solid = styles.puzzle.tower.solid();
    let (placement, radius) = (
        nearest_fit(solid, arrows, block),
        (area.size.x * if solid.has_few_maps() { 0.38 } else { 0.31 }).min(area.size.y * 0.34),
    );
    let dot = (radius * if solid.has_few_maps() { 0.2 } else { 0.14 }).max(10.0);
    let mut places = vec![area.centre(); solid.faces()];
    let ends: Vec<usize> = solid.hidden(placement).collect();
    for (&face, way) in ends.iter().zip([-1.0, 1.0]).filter(|_| solid.rests()) {
        places[face] += vec2(0.2, 0.14) * radius * way;
    }
    for at in 0..solid.sides() {
        let turn = (at as f32 - Solid::FRONT as f32) * TAU / solid.sides() as f32;
        places[solid.face_on(placement, at)] += Vec2::from_angle(FRAC_PI_2 - turn) * radius;
    }
    let hidden = |face: usize| ends.contains(&face);
    for &face in ends.iter().filter(|_| !solid.rests()) {
        let side = solid.neighbours(face).iter().find(|&&it| !hidden(it));
        places[face] = area.centre().lerp(places[*side.unwrap_or(&face)], 0.58);
    }
    let in_ring = |face: usize, other: usize| {
        !hidden(face) && !hidden(other) && places[face].distance(places[other]) < radius * 1.05
    };
    for face in 0..solid.faces() {
        for &other in solid.neighbours(face).iter().filter(|&&other| other > face) {
            let (paint, width) =
                if in_ring(face, other) { (Paint::Ink, 2.4) } else { (Paint::Faint, 1.2) };
            picture.add(Shape::stroked(Path::line(&[places[face], places[other]]), paint, width));
        }
    }

    let wanted: Vec<usize> = arrows.faces.iter().map(|faces| faces[block]).collect();
    let gap = wanted.windows(2).find(|pair| verdict && !in_ring(pair[0], pair[1]));
    if let Some(ends) = gap.map(|pair| [places[pair[0]], places[pair[1]]]) {
        picture.add(Shape::stroked(Path::line(&ends), Paint::Accent, 3.0).dashed(Dash::Dashed));
        picture
            .add(Shape::filled(Path::circle(ends[0].midpoint(ends[1]), dot * 0.62), Paint::Accent));
        picture.cross(ends[0].midpoint(ends[1]), dot * 0.5, Paint::Paper);
    }
    for (face, &at) in places.iter().enumerate() {
        let size = if hidden(face) { (dot * 0.65).max(8.8) } else { dot };
        picture.disc(styles.puzzle.colour_of(block, face), at, size, Spot::Face(block, face));
    }
    for (side, face) in wanted.iter().enumerate() {
        let (place, stressed) = (places[*face], gap.is_none_or(|pair| pair.contains(face)));
        let paint = if stressed { Paint::Accent } else { Paint::Muted };
        if stressed {
            picture.add(Shape::stroked(Path::circle(place, dot + 3.5), paint, 2.5));
        }
        let size = (dot * 0.75).clamp(11.0, 15.0);
        let outward = place - area.centre();
        let clear = match solid.has_few_maps() {
            true => vec2(outward.x * 0.1, (dot + size + 2.0).copysign(outward.y)),
            false => outward.normalize_or(Vec2::Y) * (dot + vec2(2.2, 1.1) * size),
        };
        picture.add(
            Shape::text(side_name(solid, side).to_string(), place + clear, size, paint).bold(),
        );
    }
}

/// The blocks in two boxes, by which way their front triangle points.
pub(super) fn twist_classes(
    picture: &mut Picture,
    styles: &BlockStyles,
    arrows: &Arrows,
    verdict: bool,
    area: Area,
) {
    let (tower, total) = (&styles.puzzle.tower, styles.puzzle.tower.height());
    let placement = |block: usize| arrows.placement(tower, block).unwrap_or_default();
    let (plain, twisted): (Vec<usize>, Vec<usize>) =
        (0..total).partition(|&block| placement(block).twist == 0);
    let most = plain.len().max(twisted.len());
    let area = if verdict {
        let need = text!(tower_twists_needed, more = total.div_ceil(2), fewer = total / 2);
        heading(picture, area, &text!(tower_twists_split, more = most, fewer = total - most), &need)
    } else {
        heading(picture, area, &text!(tower_twists_title), &text!(tower_twists_legend))
    };
    let boxes = if area.size.x > area.size.y * 1.5 { area.columns(2) } else { area.rows(2) };
    let classes = [(plain, text!(tower_twists_down)), (twisted, text!(tower_twists_up))];
    for ((blocks, name), area) in classes.into_iter().zip(boxes) {
        let (area, crowded) = (area.inset(5.0), verdict && blocks.len() > total.div_ceil(2));
        picture.add(Shape::stroked(
            Path::rounded(area, 12.0),
            if crowded { Paint::Accent } else { Paint::Faint },
            2.0,
        ));
        let size = (area.size.x / 13.0).clamp(LEAST_TEXT, 14.0);
        let (label, area) = area.inset(6.0).split_y(size * 1.6);
        picture.add(Shape::text(name.to_string(), label.centre(), size, Paint::Muted));
        draw_blocks(picture, styles, arrows, &blocks, Grid::new(area, most));
    }
}

/// Every block as its arrows have it stand, for a solid whose twists need not alternate.
pub(super) fn free_twists(
    picture: &mut Picture,
    styles: &BlockStyles,
    arrows: &Arrows,
    area: Area,
) {
    let area = heading(picture, area, &text!(tower_twists_free), &text!(tower_twists_free_legend));
    let blocks: Vec<usize> = (0..styles.puzzle.tower.height()).collect();
    draw_blocks(picture, styles, arrows, &blocks, Grid::new(area.inset(6.0), blocks.len()));
}

/// Blocks seen from the front, each over its number.
fn draw_blocks(
    picture: &mut Picture,
    styles: &BlockStyles,
    arrows: &Arrows,
    blocks: &[usize],
    grid: Grid,
) {
    let tower = &styles.puzzle.tower;
    let mesh = Mesh::new(tower.solid());
    for (at, &block) in blocks.iter().enumerate() {
        let rotation = mesh.rotation(arrows.placement(tower, block).unwrap_or_default());
        let (view, cell) = ((Camera { yaw: 0.0, pitch: 0.1 }, rotation), grid.cell(at));
        stage::draw_one(
            picture,
            &mesh,
            &styles.block(block),
            view,
            cell.at(0.5, 0.38),
            grid.side * 0.58,
        );
        let size = (grid.side * 0.24).clamp(LEAST_TEXT, 15.0);
        picture
            .add(Shape::text((block + 1).to_string(), cell.at(0.5, 0.88), size, Paint::Ink).bold());
    }
}
