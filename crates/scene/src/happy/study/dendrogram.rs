//! The clusters as a tree on its side. The further right two branches meet, the less alike they are.

use glam::{Vec2, vec2};
use tantalizer_play::happy::study::statistics::Cluster;
use tantalizer_play::happy::study::{Survey, clock};
use tantalizer_words::text;

use super::axis::{self, Axis};
use super::named_rows;
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const SECONDS: [f64; 10] = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0];

pub fn draw(picture: &mut Picture, area: Area, survey: &Survey) {
    let Some(root) = &survey.clusters else { return };
    let body = area.split_y(area.size.y - axis::HEIGHT).0;
    let rows = named_rows(picture, body, survey, &root.members);
    let plot = Area { corner: rows[0].corner, size: rows[0].size.with_y(body.size.y) };
    let axis = Axis::new(plot, root.height, &SECONDS, false);
    axis.draw(picture, &text!(study_gap_axis).to_string(), &clock);
    branch(picture, root, &rows, &axis);
}

/// Draws a cluster whose members have these rows, and gives the point that it hangs from.
fn branch(picture: &mut Picture, cluster: &Cluster, rows: &[Area], axis: &Axis) -> Vec2 {
    let x = axis.x(cluster.height);
    let [first, second] = &cluster.branches[..] else {
        let leaf = vec2(x, rows[0].centre().y);
        picture.add(Shape::filled(Path::circle(leaf, 3.5), Paint::Ink));
        return leaf;
    };
    let (upper, lower) = rows.split_at(first.members.len());
    let (from, to) = (branch(picture, first, upper, axis), branch(picture, second, lower, axis));
    let bracket = Path::line(&[from, from.with_x(x), to.with_x(x), to]);
    picture.add(Shape::stroked(bracket, Paint::Ink, 2.0));
    vec2(x, from.midpoint(to).y)
}
