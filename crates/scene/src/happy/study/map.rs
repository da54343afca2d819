//! The cubes on their first two principal components, to one scale.

use glam::{Mat2, Vec2, vec2};
use tantalizer_play::happy::study::{Components, Survey, percent};
use tantalizer_words::{Text, text};

use super::callouts::{self, DOT};
use super::{SMALL_TEXT, short, width};
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const MARGIN: f32 = 22.0;

pub fn draw(picture: &mut Picture, area: Area, survey: &Survey, components: &Components) {
    let Components { cubes, all, .. } = components;
    if all.is_empty() {
        return;
    }
    let plot = Area { corner: area.corner + vec2(MARGIN, 0.0), size: area.size - MARGIN };
    let share = |at: usize| Text::verbatim(percent(all.get(at).map_or(0.0, |it| it.share)));
    let label = |text: Text, at| Shape::text(text.to_string(), at, SMALL_TEXT, Paint::Ink).bold();
    picture.add(label(
        text!(study_first_component, share = share(0)),
        plot.at(0.5, 1.0) + vec2(0.0, 14.0),
    ));
    let upright = Mat2::from_cols(Vec2::NEG_Y, Vec2::X);
    picture.add(
        label(text!(study_second_component, share = share(1)), plot.at(0.0, 0.5) - vec2(14.0, 0.0))
            .laid_on(upright),
    );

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
    let names: Vec<_> = cubes.iter().map(|&cube| short(&survey.name(cube).to_string())).collect();
    let sizes: Vec<Vec2> =
        names.iter().map(|name| vec2(width(name, SMALL_TEXT), SMALL_TEXT + 2.0)).collect();
    let callouts = callouts::place(&dots, &sizes, plot);
    for line in callouts.iter().filter_map(|it| it.line()) {
        picture.add(Shape::stroked(Path::line(&line), Paint::Muted, 1.0));
    }
    for (callout, name) in callouts.iter().zip(names) {
        // Lines pass behind a name.
        picture.add(Shape::filled(Path::rounded(callout.label.inset(1.0), 0.0), Paint::Paper));
        picture.add(Shape::text(name, callout.label.centre(), SMALL_TEXT, Paint::Ink));
    }
    for dot in dots {
        picture.add(Shape::filled(Path::circle(dot, DOT), Paint::Ink).outlined(Paint::Paper, 1.5));
    }
}
