//! A horizontal scale from nought, with round ticks.

use glam::vec2;

use super::SMALL_TEXT;
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// The room that it needs under a plot.
pub const HEIGHT: f32 = 40.0;
const TICK_SPACING: f32 = 48.0;

pub struct Axis {
    plot: Area,
    step: f64,
    steps: f64,
    reversed: bool,
}

impl Axis {
    /// Reaches `most` in ticks that are the first of `steps` to leave room, or twice the last, and so on.
    pub fn new(plot: Area, most: f64, steps: &[f64], reversed: bool) -> Self {
        let least = most / f64::from((plot.size.x / TICK_SPACING).max(2.0).floor());
        let mut step =
            steps.iter().copied().find(|&it| it >= least).unwrap_or(steps[steps.len() - 1]);
        while step < least {
            step *= 2.0;
        }
        Self { plot, step, steps: (most / step - 1e-9).ceil().max(1.0), reversed }
    }

    pub fn x(&self, value: f64) -> f32 {
        let along = (value / (self.step * self.steps)) as f32;
        self.plot.at(if self.reversed { 1.0 - along } else { along }, 0.0).x
    }

    pub fn draw(&self, picture: &mut Picture, title: &str, label: &dyn Fn(f64) -> String) {
        let (top, bottom) = (self.plot.corner.y, self.plot.at(0.0, 1.0).y);
        for value in (0..=self.steps as u32).map(|tick| f64::from(tick) * self.step) {
            let x = self.x(value);
            let line = Path::line(&[vec2(x, top), vec2(x, bottom)]);
            picture.add(Shape::stroked(line, Paint::Faint, 1.0).faded(0.45));
            picture.add(Shape::text(
                label(value),
                vec2(x, bottom + 11.0),
                SMALL_TEXT,
                Paint::Muted,
            ));
        }
        // On a narrow picture, the title takes the room under the names too.
        let half = super::width(title, SMALL_TEXT) / 2.0;
        let x = self.plot.centre().x.min(picture.size.x - half);
        picture.add(Shape::text(title, vec2(x, bottom + 31.0), SMALL_TEXT, Paint::Ink).bold());
    }
}
