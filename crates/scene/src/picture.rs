//! Flat shapes, and what they stand for.

use glam::{Mat2, Vec2};
use tantalizer_notation::colour::Rgb;
use tantalizer_play::Spot;

use crate::path::Path;

/// Hue belongs to the faces. The rest is ink on paper, with one accent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Ink,
    Muted,
    Faint,
    Paper,
    /// Whatever the picture stands on: paper or, in Play, the page.
    Backdrop,
    Accent,
    Shadow,
    /// Unseen, but it can be pointed at.
    Clear,
    /// The edges of faces, which must show against black faces and white ones.
    Outline,
    /// The faint line round a block, which parts a black one from a dark page.
    Rim,
    /// The accent, as light round the selected block.
    Glow,
    /// Light that falls off across a block.
    Sheen,
    /// A shadow on the ground, which fades out from its middle.
    Ground,
    Hue(Rgb),
}

impl Paint {
    /// Its colour on white paper, if it is one flat colour.
    pub fn on_paper(self) -> Option<Rgb> {
        Some(Rgb::hex(match self {
            Self::Hue(hue) => return Some(hue),
            Self::Clear | Self::Sheen | Self::Ground => return None,
            Self::Ink | Self::Outline => 0x001d_2230,
            Self::Muted => 0x005b_6070,
            Self::Faint => 0x00b5_b1a4,
            Self::Paper | Self::Backdrop => 0x00ff_ffff,
            Self::Accent | Self::Glow => 0x007c_2ff0,
            Self::Shadow => 0x00eb_eae6,
            Self::Rim => 0x008b_8a86,
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dash {
    Solid,
    Dashed,
    Dotted,
}

impl Dash {
    /// The lengths of a dash and of a gap, in a line of this width.
    pub fn pattern(self, width: f32) -> Option<[f32; 2]> {
        match self {
            Self::Solid => None,
            Self::Dashed => Some([2.8 * width, 2.6 * width]),
            Self::Dotted => Some([0.01 * width, 2.1 * width]),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    Path(Path),
    /// Centred on `at`, and laid on a surface by `frame`.
    Text {
        text: String,
        at: Vec2,
        size: f32,
        bold: bool,
        frame: Option<Mat2>,
    },
}

/// One path or one run of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub(crate) form: Form,
    pub(crate) fill: Option<Paint>,
    pub(crate) stroke: Option<(Paint, f32)>,
    pub(crate) dash: Dash,
    pub(crate) opacity: f32,
    /// Whether text starts at its point, instead of being centred on it.
    pub(crate) flush_left: bool,
    /// What pointing at it points at.
    pub spot: Option<Spot>,
    /// If it acts as a button: its name.
    pub button: Option<String>,
    /// Whether it is part of the hand that shows a swipe, which the page sets moving.
    pub swipes: bool,
}

impl Shape {
    fn new(form: Form, fill: Option<Paint>) -> Self {
        Self {
            form,
            fill,
            stroke: None,
            dash: Dash::Solid,
            opacity: 1.0,
            flush_left: false,
            spot: None,
            button: None,
            swipes: false,
        }
    }

    pub(crate) fn filled(path: Path, paint: Paint) -> Self {
        Self::new(Form::Path(path), Some(paint))
    }

    pub(crate) fn stroked(path: Path, paint: Paint, width: f32) -> Self {
        Self::new(Form::Path(path), None).outlined(paint, width)
    }

    pub(crate) fn text(text: impl Into<String>, at: Vec2, size: f32, paint: Paint) -> Self {
        Self::new(Form::Text { text: text.into(), at, size, bold: false, frame: None }, Some(paint))
    }

    /// Text that starts at a point, where [`Self::text`] is centred on it.
    pub(crate) fn left_text(text: impl Into<String>, at: Vec2, size: f32, paint: Paint) -> Self {
        Self { flush_left: true, ..Self::text(text, at, size, paint) }
    }

    pub(crate) fn bold(mut self) -> Self {
        if let Form::Text { bold, .. } = &mut self.form {
            *bold = true;
        }
        self
    }

    pub(crate) fn laid_on(mut self, surface: Mat2) -> Self {
        if let Form::Text { frame, .. } = &mut self.form {
            *frame = Some(surface);
        }
        self
    }

    pub(crate) fn outlined(self, paint: Paint, width: f32) -> Self {
        Self { stroke: Some((paint, width)), ..self }
    }

    pub(crate) fn dashed(self, dash: Dash) -> Self {
        Self { dash, ..self }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub(crate) fn of(self, spot: Spot) -> Self {
        Self { spot: Some(spot), ..self }
    }
}

/// Shapes, back to front, in pixels from the top left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// Its width and height.
    pub size: Vec2,
    /// What it shows.
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub(crate) fn new(size: Vec2) -> Self {
        Self { size, shapes: Vec::new() }
    }

    /// Adds a shape in front, unless it is too small or too faint to see.
    pub(crate) fn add(&mut self, shape: Shape) {
        const SMALLEST_TEXT: f32 = 5.0;
        let tiny = matches!(shape.form, Form::Text { size, .. } if size < SMALLEST_TEXT);
        if !tiny && shape.opacity > 0.0 {
            self.shapes.push(shape);
        }
    }

    /// Makes a region a button. It lies over the drawing, so it outlasts changes to that.
    pub(crate) fn button(&mut self, region: Path, spot: Spot, name: String) {
        self.add(Shape { button: Some(name), ..Shape::filled(region, Paint::Clear).of(spot) });
    }

    /// Draws something, and fades all of it.
    pub(crate) fn fading(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let start = self.shapes.len();
            draw(self);
            self.shapes[start..].iter_mut().for_each(|shape| shape.opacity *= opacity);
        }
    }
}
