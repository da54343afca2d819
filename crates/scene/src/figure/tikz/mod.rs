//! A figure as one `tikzpicture`, which pdfLaTeX sets with no package but `tikz`.
//!
//! It has no `#`, so a Beamer frame that holds it need not be `fragile`.

mod graph;
mod shapes;
mod words;

use std::fmt::Write;

use glam::{Vec2, vec2};
use tantalizer_notation::colour::Rgb;
use tantalizer_words::{Text, text};

use self::words::{Words, comment};
use super::{Figure, Inks, Part, Slides};
use crate::path::write_number;
use crate::picture::{Dash, Paint};

/// A pixel, in centimetres and in TeX's points.
const CM: f32 = 0.02;
const PT: f32 = CM * 72.27 / 2.54;
/// More shapes than this would not fit in pdfTeX's usual memory.
const MOST_SHAPES: usize = 4_000;

/// A figure for LaTeX.
#[derive(Clone, Debug, PartialEq)]
pub struct Tikz {
    /// The `tikzpicture`, after a few comments.
    pub code: String,
    /// Which symbols pdfLaTeX cannot set, and what stands in for them, if any do.
    pub note: Option<Text>,
}

impl Figure {
    /// With `overlays`, Beamer shows it step by step. The error says that it is too large for TeX.
    pub fn tikz(&self, title: &str, inks: Inks, overlays: bool) -> Result<Tikz, Text> {
        let count = self.shapes(overlays).count();
        if count > MOST_SHAPES {
            let [count, most] = [count, MOST_SHAPES].map(Text::count);
            return Err(text!(figure_too_large_for_tex, count, most));
        }
        let frame = self.frame(overlays);
        let mut writer = Writer {
            origin: frame.at(0.0, 1.0),
            inks,
            overlays,
            body: String::new(),
            colours: Vec::new(),
            styles: Vec::new(),
            words: Words::default(),
        };
        // The same box on every slide keeps the picture still.
        let corner = writer.point(frame.at(1.0, 0.0));
        writer.line(&format!(r"\useasboundingbox (0,0) rectangle {corner};"));
        self.parts(overlays).for_each(|part| writer.part(part));
        Ok(writer.finish(title))
    }
}

struct Writer {
    /// The point of the picture that is at (0,0).
    origin: Vec2,
    inks: Inks,
    overlays: bool,
    body: String,
    /// The colours and the styles that the body uses, each with its name.
    colours: Vec<(String, Rgb)>,
    styles: Vec<(String, String)>,
    words: Words,
}

impl Writer {
    fn part(&mut self, part: &Part) {
        let slides = match part.slides {
            Slides::From(first) if first == 1 || !self.overlays => None,
            Slides::From(first) => Some(format!("{first}-")),
            Slides::Only(slide) => Some(slide.to_string()),
        };
        if let Some(slides) = &slides {
            self.line(&format!(r"\only<{slides}>{{"));
        }
        match &part.graph {
            Some(graph) => self.graph(graph),
            None => part.shapes.iter().for_each(|shape| self.shape(shape)),
        }
        if slides.is_some() {
            self.line("}");
        }
    }

    fn finish(self, title: &str) -> Tikz {
        let needs =
            if self.overlays { text!(figure_tex_needs_beamer) } else { text!(figure_tex_needs) };
        let mut code = format!("{}\n{}\n", comment(title), comment(&needs.to_string()));
        code += "\\begin{tikzpicture}[line cap=round, line join=round,\n";
        code += "    every node/.style={inner sep=0pt}";
        for (name, style) in &self.styles {
            let _ = write!(code, ",\n    {name}{style}");
        }
        code += "]\n";
        for (name, hue) in &self.colours {
            let digits = hue.to_string()[1..].to_uppercase();
            let _ = writeln!(code, r"  \definecolor{{{name}}}{{HTML}}{{{digits}}}");
        }
        for line in self.words.definitions() {
            let _ = writeln!(code, "  {line}");
        }
        Tikz { code: code + &self.body + "\\end{tikzpicture}\n", note: self.words.note() }
    }

    fn line(&mut self, line: &str) {
        let _ = writeln!(self.body, "  {line}");
    }

    fn point(&self, point: Vec2) -> String {
        offset(point - self.origin)
    }

    /// The name of a flat colour.
    fn colour(&mut self, paint: Paint) -> String {
        let name = match paint {
            Paint::Paper => return "white".into(),
            Paint::Ink | Paint::Outline => "ink".into(),
            Paint::Muted => "muted".into(),
            Paint::Faint => "faint".into(),
            Paint::Accent => "accent".into(),
            _ => format!("c{}", &self.hue(paint).to_string()[1..]),
        };
        self.named_colour(name, paint)
    }

    fn named_colour(&mut self, name: String, paint: Paint) -> String {
        if self.colours.iter().all(|(known, _)| *known != name) {
            self.colours.push((name.clone(), self.hue(paint)));
        }
        name
    }

    fn hue(&self, paint: Paint) -> Rgb {
        self.inks.of(paint).on_paper().unwrap_or_default()
    }

    /// Defines a key by a handler, such as `.style`, unless it is defined already.
    fn define(&mut self, name: &str, handler: &str, value: &str) {
        if self.styles.iter().all(|(known, _)| known != name) {
            self.styles.push((name.into(), format!("/{handler}={{{value}}}")));
        }
    }

    /// The options that draw a line.
    fn stroke(&mut self, paint: Paint, width: f32, dash: Dash) -> String {
        let mut options = format!("draw={}, line width={}", self.colour(paint), length(width));
        if let Some([on, off]) = dash.pattern(width).map(|it| it.map(length)) {
            let _ = write!(options, ", dash pattern=on {on} off {off}");
        }
        options
    }
}

/// A number with no idle zeros.
fn decimal(value: f32, decimals: u32) -> String {
    let mut text = String::new();
    write_number(&mut text, value, decimals);
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        short => short.into(),
    }
}

fn length(pixels: f32) -> String {
    decimal(pixels * PT, 2) + "pt"
}

/// In `TikZ`, `y` grows upwards.
fn offset(pixels: Vec2) -> String {
    let [x, y] = (pixels * vec2(CM, -CM)).to_array().map(|it| decimal(it, 3));
    format!("({x},{y})")
}
