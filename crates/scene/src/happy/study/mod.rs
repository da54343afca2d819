//! The study's figures: a plot, a dendrogram and a map of the principal components.

mod axis;
mod callouts;
mod dendrogram;
mod map;
mod plot;
pub mod print;
#[cfg(test)]
mod tests;

use glam::{Vec2, vec2};
use tantalizer_play::happy::study::{Page, Study, Survey};

use crate::area::Area;
use crate::legible::LEAST_TEXT;
use crate::picture::{Paint, Picture, Shape};

const TEXT: f32 = 13.5;
const SMALL_TEXT: f32 = 12.0;

/// The figure of the page that is shown.
pub fn figure(study: &Study, size: Vec2) -> Picture {
    let mut picture = Picture::new(size);
    let area = Area::of(size).inset(8.0);
    match (study.survey(), study.page()) {
        (Some(survey), Page::Plot) => plot::draw(&mut picture, area, study, survey),
        (Some(survey), Page::Rankings) => dendrogram::draw(&mut picture, area, survey),
        (Some(survey), Page::Components) => {
            map::draw(&mut picture, area, survey, &study.components());
        }
        _ => {}
    }
    picture
}

/// About how wide a text is.
fn width(text: &str, size: f32) -> f32 {
    0.56 * size * text.chars().count() as f32
}

/// A name, cut short if it is long.
fn short(name: &str) -> String {
    const LONGEST: usize = 18;
    match name.chars().count() > LONGEST {
        true => name.chars().take(LONGEST - 1).chain(['…']).collect(),
        false => name.into(),
    }
}

/// Writes cubes' names down the left of an area, and gives the row to the right of each.
fn named_rows(picture: &mut Picture, area: Area, survey: &Survey, cubes: &[usize]) -> Vec<Area> {
    let names: Vec<String> =
        cubes.iter().map(|&cube| short(&survey.name(cube).to_string())).collect();
    let size = (0.85 * area.size.y / names.len() as f32).clamp(LEAST_TEXT, TEXT);
    let widest = names.iter().map(|name| width(name, size)).fold(0.0, f32::max);
    let row = |(row, name): (Area, String)| {
        picture.add(Shape::left_text(name, row.at(0.0, 0.5), size, Paint::Ink));
        let right = row.split_x(widest + 10.0).1;
        Area { size: right.size - vec2(12.0, 0.0), ..right }
    };
    area.rows(names.len()).into_iter().zip(names).map(row).collect()
}
