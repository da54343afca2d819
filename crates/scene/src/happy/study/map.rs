//! The cubes on their first two principal components, to one scale.

use glam::{Mat2, Vec2, vec2};
use tantalizer_play::happy::study::{Components, Survey, percent};

use super::{SMALL_TEXT, short, width};
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const DOT: f32 = 5.5;
const MARGIN: f32 = 22.0;

pub fn draw(picture: &mut Picture, area: Area, survey: &Survey, components: &Components) {
    let Components { cubes, all, .. } = components;
    if all.is_empty() {
        return;
    }
    let plot = Area { corner: area.corner + vec2(MARGIN, 0.0), size: area.size - MARGIN };
    let title = |which: &str, at: usize| {
        format!("{which} component: {}", percent(all.get(at).map_or(0.0, |it| it.share)))
    };
    let label = |text, at| Shape::text(text, at, SMALL_TEXT, Paint::Ink).bold();
    picture.add(label(title("First", 0), plot.at(0.5, 1.0) + vec2(0.0, 14.0)));
    let upright = Mat2::from_cols(Vec2::NEG_Y, Vec2::X);
    picture.add(label(title("Second", 1), plot.at(0.0, 0.5) - vec2(14.0, 0.0)).laid_on(upright));

    let score = |component: usize, at: usize| all.get(component).map_or(0.0, |it| it.scores[at]);
    let scores: Vec<Vec2> =
        (0..cubes.len()).map(|at| vec2(score(0, at) as f32, -score(1, at) as f32)).collect();
    let bounds = Area::bounding(scores.iter().copied());
    let scale = (plot.inset(MARGIN).size / bounds.size.max(Vec2::splat(1e-6))).min_element();
    let origin = plot.centre() - bounds.centre() * scale;
    let axes = Path::line(&[origin.with_x(plot.corner.x), origin.with_x(plot.at(1.0, 0.0).x)])
        .and_line(&[origin.with_y(plot.corner.y), origin.with_y(plot.at(0.0, 1.0).y)]);
    picture.add(Shape::stroked(axes, Paint::Faint, 1.0));

    let dots: Vec<Vec2> = scores.iter().map(|&score| origin + score * scale).collect();
    let mut taken: Vec<Area> =
        dots.iter().map(|&at| Area::around(at, Vec2::splat(2.0 * DOT))).collect();
    for (&dot, &cube) in dots.iter().zip(cubes) {
        let name = short(&survey.cubes[cube].name);
        let place = free_place(dot, vec2(width(&name, SMALL_TEXT), SMALL_TEXT + 2.0), plot, &taken);
        let nearest = dot.clamp(place.corner, place.at(1.0, 1.0));
        if nearest.distance(dot) > DOT + 3.0 {
            picture.add(Shape::stroked(Path::line(&[dot, nearest]), Paint::Muted, 1.0));
        }
        picture.add(Shape::filled(Path::circle(dot, DOT), Paint::Ink).outlined(Paint::Paper, 1.5));
        picture.add(Shape::text(name, place.centre(), SMALL_TEXT, Paint::Ink));
        taken.push(place);
    }
}

/// The nearest place for a dot's label that is in the plot and covers nothing, or else above it.
fn free_place(dot: Vec2, size: Vec2, plot: Area, taken: &[Area]) -> Area {
    const WAYS: [(f32, f32); 8] =
        [(0., -1.), (0., 1.), (1., 0.), (-1., 0.), (1., -1.), (-1., -1.), (1., 1.), (-1., 1.)];
    let place = |ring: usize, way: Vec2| {
        let centre = dot + way * (size / 2.0 + DOT + 2.0 + vec2(6.0, 13.0) * ring as f32);
        Area::around(centre.min(plot.at(1.0, 1.0) - size / 2.0).max(plot.corner + size / 2.0), size)
    };
    let is_free = |it: &Area| {
        let apart =
            |other: &Area| (it.centre() - other.centre()).abs().cmpge((size + other.size) / 2.0);
        taken.iter().all(|other| apart(other).any())
    };
    let mut places = (0..7).flat_map(|ring| WAYS.map(|way| place(ring, way.into())));
    places.find(is_free).unwrap_or_else(|| place(0, Vec2::NEG_Y))
}
