//! Finds a place on each curve for its label.

use glam::Vec2;

use super::{Curve, Labels, Layout};

/// More labels than this would take too long to place.
const MOST_LABELS: usize = 1_000;
/// The radius below which a number cannot be read.
const LEGIBLE: f32 = 5.0;
const SAMPLES: u8 = 32;

/// A label never touches another label or a vertex. With `labels_all`, it also avoids other curves
/// where it can, so that it is plain which edge it names.
pub(super) fn place(
    layout: &Layout,
    style: Labels,
    labels_all: bool,
    wanted: &dyn Fn(usize) -> bool,
) -> Vec<Option<Vec2>> {
    let Layout { vertices, vertex_radius, curves, label_radius, .. } = layout;
    let mut labels: Vec<Option<Vec2>> = vec![None; curves.len()];
    let mut waiting: Vec<usize> = (0..curves.len()).filter(|&edge| wanted(edge)).collect();
    if waiting.len() > MOST_LABELS || !labels_all && *label_radius < LEGIBLE {
        return labels;
    }
    let sample = |curve: &Curve| -> Vec<Vec2> {
        (1..SAMPLES).map(|at| curve.at(f32::from(at) / f32::from(SAMPLES))).collect()
    };
    let samples: Vec<Vec<Vec2>> = curves.iter().map(sample).collect();
    let within = |a: Vec2, b: Vec2, distance: f32| a.distance_squared(b) < distance * distance;
    let lengths: Vec<u32> = curves.iter().map(|it| it.0[0].distance(it.0[3]) as u32).collect();

    let centre = vertices.iter().sum::<Vec2>() / vertices.len() as f32;

    let apart = 2.0 * label_radius + (label_radius * 0.3).max(1.0);

    // Short edges have the least choice, so they go first.
    while let Some(next) = (0..waiting.len()).min_by_key(|&at| lengths[waiting[at]]) {
        let edge = waiting.remove(next);
        let mut spots = samples[edge].clone();
        if style == Labels::Beside {
            let side = outer_side(curves[edge], centre) * (label_radius + 3.0);
            spots = spots.into_iter().map(|spot| spot + side).collect();
        }
        let free = |&(_, &at): &(usize, &Vec2)| {
            !labels.iter().flatten().any(|&label| within(at, label, apart))
                && !vertices.iter().any(|&it| within(at, it, label_radius + vertex_radius + 1.0))
        };
        let cost = |&(step, &at): &(usize, &Vec2)| {
            let crosses = |other: &usize| {
                *other != edge
                    && samples[*other].iter().any(|&it| within(at, it, label_radius + 3.0))
            };
            7 * (0..curves.len()).filter(crosses).count()
                + (step + 1).abs_diff(usize::from(SAMPLES / 2))
        };
        let best = if labels_all {
            spots.iter().enumerate().filter(free).min_by_key(cost)
        } else {
            let middle = spots.len() / 2;
            let outwards = (0..middle).flat_map(|by| [middle + by, middle - by - 1]);
            outwards.map(|step| (step, &spots[step])).find(free)
        };
        labels[edge] = best.map(|(_, &at)| at);
    }
    labels
}

/// The way that a curve bulges or, if it is straight, the way that leads from the centre.
fn outer_side(curve: Curve, centre: Vec2) -> Vec2 {
    let [start, .., end] = curve.0;
    let (bulge, across) =
        (curve.at(0.5) - start.midpoint(end), (end - start).perp().normalize_or(Vec2::Y));
    if bulge.length() > 1.0 {
        bulge.normalize()
    } else {
        across * across.dot(start - centre).signum()
    }
}
