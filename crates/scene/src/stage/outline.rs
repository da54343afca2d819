//! Convex outlines on the page. Each runs clockwise, as it is seen with `y` down.

use glam::Vec2;

/// In pixels: how far a rounded corner may stray from a true arc.
const TOLERANCE: f32 = 0.12;
/// How many steps a pixel has, for the corners of a hull.
const GRID: f32 = 32.0;

/// The smallest convex outline round some points.
pub(super) fn hull(points: &[Vec2]) -> Vec<Vec2> {
    // On a grid the sums below are exact, so points that are nearly in line cannot mislead them.
    let points: Vec<Vec2> = points.iter().map(|&it| (it * GRID).round() / GRID).collect();
    let first = points.iter().copied().reduce(|a, b| if (b.x, b.y) < (a.x, a.y) { b } else { a });
    let mut hull = Vec::from_iter(first);
    while let Some(&last) = hull.last().filter(|_| hull.len() < points.len()) {
        let outer = |best: Vec2, point: Vec2| {
            let [old, new] = [best, point].map(|it| (it - last).to_array().map(f64::from));
            let length = |[x, y]: [f64; 2]| x * x + y * y;
            // The one that is farther round or, if they are in line, farther off.
            let is_outer = (old[1] * new[0], length(new)) > (old[0] * new[1], length(old));
            if is_outer { point } else { best }
        };
        let next = points.iter().copied().fold(last, outer);
        if hull.contains(&next) {
            break;
        }
        hull.push(next);
    }
    hull
}

/// The outline that lies `radius` outside another, and so has round corners.
pub(super) fn grown(outline: &[Vec2], radius: f32) -> Vec<Vec2> {
    let (count, widest_step) = (outline.len(), (8.0 * TOLERANCE / radius).sqrt());
    let outward = |at: usize| {
        (outline[at % count] - outline[(at + 1) % count]).perp().normalize_or(Vec2::X) * radius
    };
    let mut points = Vec::new();
    for (at, &corner) in outline.iter().enumerate() {
        let mut spoke = outward(at + count - 1);
        let angle = spoke.angle_to(outward(at)).abs();
        let steps = (angle / widest_step).ceil().max(1.0);
        let turn = Vec2::from_angle(angle / steps);
        for _ in 0..=steps as usize {
            points.push(corner + spoke);
            spoke = turn.rotate(spoke);
        }
    }
    points
}

/// The part of a convex polygon that is within an outline.
pub(super) fn clipped(mut polygon: Vec<Vec2>, outline: &[Vec2]) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (from, to) in edges(outline).filter(|(from, to)| from.distance_squared(*to) > 0.01) {
        let inside = |point: Vec2| (to - from).perp_dot(point - from);
        if polygon.iter().all(|&point| inside(point) >= 0.0) {
            continue;
        }
        for (a, b) in edges(&polygon) {
            let (here, there) = (inside(a), inside(b));
            kept.extend((here >= 0.0).then_some(a));
            if (here >= 0.0) != (there >= 0.0) {
                kept.push(a.lerp(b, here / (here - there)));
            }
        }
        std::mem::swap(&mut polygon, &mut kept);
        kept.clear();
    }
    polygon
}

pub(super) fn edges(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..polygon.len()).map(|at| (polygon[at], polygon[(at + 1) % polygon.len()]))
}
