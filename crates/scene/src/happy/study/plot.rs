//! One measure against one ranking. Where they agree, the dots run down to the right.

use glam::vec2;
use tantalizer_play::happy::study::{Cube, Measure, Study, Survey, decimal};
use tantalizer_words::{Text, text};

use super::axis::{self, Axis};
use super::{SMALL_TEXT, TEXT, named_rows, short, width};
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};

const HEADING: f32 = 24.0;
const SHARES: [f64; 4] = [0.1, 0.2, 0.25, 0.5];
const COUNTS: [f64; 7] = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0];

pub fn draw(picture: &mut Picture, area: Area, study: &Study, survey: &Survey) {
    let (measure, ranking) = (study.measure(), survey.ranking(study.method));
    let groups = ranking.groups();
    let order = groups.concat();
    let cubes: Vec<&Cube> = order.iter().map(|&at| &survey.cubes[at]).collect();
    let body = area.split_y(HEADING).1;
    let body = body.split_y(body.size.y - axis::HEIGHT).0;
    let rows = named_rows(picture, body, survey, &order);
    let plot = Area { corner: rows[0].corner, size: rows[0].size.with_y(body.size.y) };
    for (words, at) in [
        (text!(study_easiest), body.corner.y - 8.0),
        (text!(study_hardest), body.at(0.0, 1.0).y + 11.0),
    ] {
        picture.add(Shape::left_text(
            words.to_string(),
            vec2(area.corner.x, at),
            SMALL_TEXT,
            Paint::Muted,
        ));
    }
    // An equals sign stands between the names of cubes that tie.
    let ties_with_last = groups.iter().flat_map(|group| (0..group.len()).map(|at| at > 0));
    for (row, _) in rows.iter().zip(ties_with_last).filter(|it| it.1) {
        picture.add(Shape::text("=", row.corner - vec2(10.0, 0.0), SMALL_TEXT, Paint::Muted));
    }

    let current = measure.of(&study.current);
    let values = cubes.iter().filter_map(|cube| measure.of(cube)).map(|it| it.0);
    let most = values.fold(0.0, f64::max);
    // A cube with hundreds of solutions would squeeze the others into one place.
    let reach = current.as_ref().map_or(most, |it| it.0.clamp(most, 4.0 * most.max(0.25)));
    let is_share = matches!(measure, Measure::Probability | Measure::LeafRatio);
    let axis = Axis::new(plot, reach, if is_share { &SHARES } else { &COUNTS }, measure.eases());
    let title = text!(study_axis, measure = measure.name(), detail = measure.detail()).to_string();
    let title =
        if width(&title, SMALL_TEXT) < area.size.x { title } else { measure.name().to_string() };
    axis.draw(picture, &title, &|value| decimal(value, if is_share { 2 } else { 0 }));

    if let Some((value, exact)) = current {
        let x = axis.x(value.min(reach));
        let line = Path::line(&[vec2(x, plot.corner.y - 4.0), vec2(x, plot.at(0.0, 1.0).y)]);
        picture.add(Shape::stroked(line, Paint::Accent, 2.0).dashed(Dash::Dashed));
        let [name, shown] =
            [short(&study.current_name().to_string()), brief(value, exact)].map(Text::verbatim);
        let label = match value > reach {
            true => text!(study_open_cube_off_scale, name, value = shown).to_string(),
            false => text!(study_open_cube, name, value = shown).to_string(),
        };
        let half = width(&label, TEXT) / 2.0;
        let x = x.max(area.corner.x + 50.0 + half).min(picture.size.x - half);
        picture.add(Shape::text(label, vec2(x, area.corner.y + 8.0), TEXT, Paint::Accent).bold());
    }
    for (cube, row) in cubes.into_iter().zip(rows) {
        let guide = Path::line(&[row.at(0.0, 0.5), row.at(1.0, 0.5)]);
        picture.add(Shape::stroked(guide, Paint::Faint, 1.5).dashed(Dash::Dotted));
        if let Some((value, _)) = measure.of(cube) {
            let dot = Path::circle(
                vec2(axis.x(value), row.centre().y),
                (row.size.y * 0.4).clamp(4.0, 7.5),
            );
            picture.add(Shape::filled(dot, Paint::Ink).outlined(Paint::Paper, 1.5));
        }
    }
}

fn brief(value: f64, exact: String) -> String {
    if exact.len() > 7 { decimal(value, 2) } else { exact }
}
