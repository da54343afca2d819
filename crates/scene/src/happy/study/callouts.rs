//! Finds places for the names of dots.

use glam::{Vec2, vec2};

use crate::area::Area;

/// The radius of a dot.
pub const DOT: f32 = 5.5;
const WAYS: [(f32, f32); 8] =
    [(0., -1.), (0., 1.), (1., 0.), (-1., 0.), (1., -1.), (-1., -1.), (1., 1.), (-1., 1.)];
/// In pixels of line: how bad it is for a line to cross a name, and for a name to cover something.
const CROSSING: f32 = 60.0;
const COVERING: f32 = 1000.0;

/// A dot, and the place of its name.
#[derive(Clone, Copy)]
pub struct Callout {
    pub dot: Vec2,
    pub label: Area,
}

impl Callout {
    fn nearest(self) -> Vec2 {
        self.dot.clamp(self.label.corner, self.label.at(1.0, 1.0))
    }

    /// The line from the dot to its name, if they are far enough apart to need one.
    pub fn line(self) -> Option<[Vec2; 2]> {
        (self.nearest().distance(self.dot) > DOT + 3.0).then(|| [self.dot, self.nearest()])
    }

    fn crosses(self, label: Area) -> bool {
        self.line().is_some_and(|[from, to]| {
            overlap(Area::bounding([from, to]), label)
                && (1..12_u8).any(|at| label.contains(from.lerp(to, f32::from(at) / 12.0)))
        })
    }

    fn cost(self, dots: &[Vec2], others: &[Self]) -> f32 {
        let covered = dots.iter().map(|&at| Area::around(at, Vec2::splat(2.0 * DOT)));
        let covered = covered.chain(others.iter().map(|it| it.label));
        let crossed = others.iter().filter(|it| it.crosses(self.label) || self.crosses(it.label));
        self.nearest().distance(self.dot)
            + CROSSING * crossed.count() as f32
            + COVERING * covered.filter(|&it| overlap(it, self.label)).count() as f32
    }
}

fn overlap(one: Area, other: Area) -> bool {
    (one.centre() - other.centre()).abs().cmplt((one.size + other.size) / 2.0).all()
}

/// A callout for each dot, inside the plot. Whichever name is placed first gets the best place, so
/// several orders are tried.
pub fn place(dots: &[Vec2], sizes: &[Vec2], plot: Area) -> Vec<Callout> {
    let attempt = |first: usize| {
        let (mut placed, mut total) = (Vec::new(), 0.0);
        for at in (first..dots.len()).chain(0..first) {
            let costed = choices(dots[at], sizes[at], plot).map(|it| (it.cost(dots, &placed), it));
            if let Some((cost, callout)) = costed.min_by(|a, b| a.0.total_cmp(&b.0)) {
                total += cost;
                placed.push(callout);
            }
        }
        placed.rotate_right(first);
        (total, placed)
    };
    let attempts = (0..dots.len()).map(attempt);
    attempts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1).unwrap_or_default()
}

fn choices(dot: Vec2, size: Vec2, plot: Area) -> impl Iterator<Item = Callout> {
    (0..7_u8).flat_map(move |ring| {
        WAYS.map(|way| {
            let reach = size / 2.0 + DOT + 2.0 + vec2(6.0, 13.0) * f32::from(ring);
            let centre = dot + Vec2::from(way) * reach;
            let centre = centre.min(plot.at(1.0, 1.0) - size / 2.0).max(plot.corner + size / 2.0);
            Callout { dot, label: Area::around(centre, size) }
        })
    })
}
