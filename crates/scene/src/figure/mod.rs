//! Pictures to put in a paper or a talk: trimmed, in colour or grey, as SVG or `TikZ`.

mod choice;
mod named_graph;
mod segments;
mod tikz;

use glam::{Vec2, vec2};

pub(crate) use self::choice::FixedFigures;
pub use self::choice::{Choice, Figures, Menu, Subject};
pub(crate) use self::named_graph::{EdgeStyle, NamedEdge, NamedGraph};
pub use self::tikz::Tikz;
use crate::area::Area;
use crate::marks::grey_of;
use crate::picture::{Form, Paint, Picture, Shape};
use crate::print::ems;

/// A figure of this size fits on a Beamer slide, under its title.
pub(crate) const SLIDE: Vec2 = vec2(530.0, 370.0);
const MARGIN: f32 = 4.0;

/// The slides on which a part shows, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slides {
    From(usize),
    /// It is no part of the finished figure.
    Only(usize),
}

#[derive(Clone, Debug, PartialEq)]
struct Part {
    slides: Slides,
    shapes: Vec<Shape>,
    /// The graph that the shapes draw. `TikZ` is written from it, so that a person can edit it.
    graph: Option<NamedGraph>,
}

/// Whether a figure keeps its hues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inks {
    /// As on screen.
    #[default]
    Colour,
    /// Each hue becomes the grey that is as light.
    Grey,
}

impl Inks {
    fn of(self, paint: Paint) -> Paint {
        match (self, paint.on_paper()) {
            (Self::Grey, Some(hue)) => Paint::Hue(grey_of(hue)),
            _ => paint,
        }
    }
}

/// A picture, and the steps by which a talk builds it up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    parts: Vec<Part>,
}

impl From<Picture> for Figure {
    fn from(picture: Picture) -> Self {
        let mut figure = Self::default();
        figure.add(Slides::From(1), picture);
        figure
    }
}

impl Figure {
    /// Adds a picture in front, without the regions that are only there to be pointed at.
    pub(crate) fn add(&mut self, slides: Slides, picture: Picture) {
        self.add_part(slides, picture, None);
    }

    /// Adds the picture of a graph.
    pub(crate) fn add_graph(&mut self, slides: Slides, picture: Picture, graph: NamedGraph) {
        self.add_part(slides, picture, Some(graph));
    }

    fn add_part(&mut self, slides: Slides, picture: Picture, graph: Option<NamedGraph>) {
        let mut shapes = picture.shapes;
        shapes.retain(|it| paints(it).any(|paint| paint != Paint::Clear));
        self.parts.push(Part { slides, shapes, graph });
    }

    /// How many slides it takes, with overlays. With only one it has no steps.
    pub fn slides(&self) -> usize {
        let last = |part: &Part| {
            let (Slides::From(own) | Slides::Only(own)) = part.slides;
            let edges = part.graph.iter().flat_map(|graph| &graph.edges);
            edges.map(|edge| edge.slide).fold(own, usize::max)
        };
        self.parts.iter().map(last).fold(1, usize::max)
    }

    /// The width and height of its SVG.
    pub fn size(&self) -> Vec2 {
        self.frame(false).size
    }

    /// A whole SVG file.
    pub fn svg(&self, title: &str, inks: Inks) -> String {
        let inked = |shape: &Shape| Shape {
            fill: shape.fill.map(|paint| inks.of(paint)),
            stroke: shape.stroke.map(|(paint, width)| (inks.of(paint), width)),
            ..shape.clone()
        };
        let (frame, shapes) = (self.frame(false), self.shapes(false).map(inked).collect());
        Picture { size: frame.size, shapes }.document_of(frame, title)
    }

    fn parts(&self, overlays: bool) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |it| overlays || matches!(it.slides, Slides::From(_)))
    }

    fn shapes(&self, overlays: bool) -> impl Iterator<Item = &Shape> {
        self.parts(overlays).flat_map(|part| &part.shapes)
    }

    /// The least rectangle of whole pixels that holds it, with a margin.
    fn frame(&self, overlays: bool) -> Area {
        let bounds = Area::bounding(self.shapes(overlays).flat_map(extremes));
        if !bounds.size.is_finite() {
            return Area::of(Vec2::splat(2.0 * MARGIN));
        }
        let corner = (bounds.corner - MARGIN).floor();
        Area { corner, size: (bounds.at(1.0, 1.0) + MARGIN).ceil() - corner }
    }
}

fn paints(shape: &Shape) -> impl Iterator<Item = Paint> {
    shape.fill.into_iter().chain(shape.stroke.map(|(paint, _)| paint))
}

/// Points whose bounds are a shape's.
fn extremes(shape: &Shape) -> Vec<Vec2> {
    match &shape.form {
        Form::Path(path) => {
            let reach = shape.stroke.map_or(0.0, |(_, width)| width / 2.0);
            let points = segments::of(path).into_iter().flat_map(segments::Segment::points);
            points.flat_map(|it| [it - reach, it + reach]).collect()
        }
        Form::Text { text, at, size, frame, .. } => {
            let half = vec2(ems(text) * 0.55, 0.6) * *size;
            let middle = Vec2::X * if shape.flush_left { half.x } else { 0.0 };
            let corners = [half, -half, half.with_x(-half.x), half.with_y(-half.y)];
            corners.map(|it| *at + frame.unwrap_or_default() * (middle + it)).into()
        }
    }
}
