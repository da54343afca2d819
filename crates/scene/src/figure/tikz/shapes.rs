//! Any shape as a `\path` or a `\node`.

use std::fmt::Write;

use glam::Mat2;

use super::{PT, Writer, decimal};
use crate::figure::segments::{self, Segment};
use crate::graph::Curve;
use crate::path::Path;
use crate::picture::{Form, Paint, Shape};

/// Text is set at this size and then scaled, since TeX's own fonts come in only a few sizes.
const FONT_SIZE: f32 = 10.0;

impl Writer {
    pub(super) fn shape(&mut self, shape: &Shape) {
        let mut options = Vec::new();
        options.extend(
            (shape.opacity < 1.0).then(|| format!("opacity={}", decimal(shape.opacity, 2))),
        );
        match &shape.form {
            Form::Path(path) => {
                options.extend(shape.fill.and_then(|paint| self.fill(paint)));
                options.extend(shape.stroke.map(|(it, width)| self.stroke(it, width, shape.dash)));
                let outline = self.outline(path);
                if !outline.is_empty() {
                    self.line(&format!(r"\path[{}]{outline};", options.join(", ")));
                }
            }
            Form::Text { text, at, size, bold, frame } => {
                options.push(self.text_style(*bold).into());
                options.extend(shape.flush_left.then(|| "anchor=west".into()));
                options.extend(shape.fill.map(|paint| format!("text={}", self.colour(paint))));
                options.push(transformation(*frame, size * PT / FONT_SIZE));
                let (at, text) = (self.point(*at), self.words.set(text));
                self.line(&format!(r"\node[{}] at {at} {{{text}}};", options.join(", ")));
            }
        }
    }

    /// A sheen is left out, since a fade to clear needs a library.
    fn fill(&mut self, paint: Paint) -> Option<String> {
        match paint {
            Paint::Sheen | Paint::Clear => None,
            Paint::Ground => Some("inner color=black!60, outer color=white".into()),
            _ => Some(format!("fill={}", self.colour(paint))),
        }
    }

    /// The name of a style that centres capitals on their point.
    fn text_style(&mut self, bold: bool) -> &'static str {
        let (name, series) = if bold { ("bold words", r"\bfseries") } else { ("words", "") };
        let font = format!(
            r"\fontsize{{{FONT_SIZE}}}{{12}}\sffamily{series}",
            FONT_SIZE = decimal(FONT_SIZE, 1)
        );
        self.define(name, ".style", &format!("font={font}, text height=7pt, text depth=0pt"));
        name
    }

    fn outline(&self, path: &Path) -> String {
        let mut out = String::new();
        for (at, segment) in segments::of(path).into_iter().enumerate() {
            // TeX reads a line into a buffer of fixed size.
            if at % 8 == 7 {
                out.push_str("\n   ");
            }
            let _ = match segment {
                Segment::Move(to) => write!(out, " {}", self.point(to)),
                Segment::Line(to) => write!(out, " -- {}", self.point(to)),
                Segment::Curve(Curve([_, first, second, to])) => {
                    let [first, second, to] = [first, second, to].map(|it| self.point(it));
                    write!(out, " .. controls {first} and {second} .. {to}")
                }
                Segment::Close => write!(out, " -- cycle"),
            };
        }
        out
    }
}

fn transformation(frame: Option<Mat2>, scale: f32) -> String {
    let Some(frame) = frame else { return format!("scale={}", decimal(scale, 3)) };
    let [a, b, c, d] = (frame * scale).to_cols_array();
    format!("cm={{{},(0,0)}}", [a, -b, -c, d].map(|it| decimal(it, 3)).join(","))
}
