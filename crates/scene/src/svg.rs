//! Pictures as SVG: elements for the page, and whole documents for files.

use std::fmt::Write;

use crate::area::Area;
use crate::path::{number, write_number};
use crate::picture::{Form, Paint, Picture, Shape};

/// Where the colours of ink and paper come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The page's CSS variables, so that they follow light and dark.
    Page,
    /// Fixed colours on white, for files.
    Paper,
}

/// One SVG element.
pub struct Element<'a> {
    /// Its name.
    pub tag: &'static str,
    /// Its attributes. None holds a user's text.
    pub attributes: Vec<(&'static str, String)>,
    /// Its content, which may be a user's text, unescaped.
    pub text: Option<&'a str>,
}

impl Paint {
    fn css(self, theme: Theme) -> String {
        let variable = match self {
            Self::Hue(hue) => return hue.to_string(),
            Self::Sheen => return "url(#sheen)".into(),
            Self::Ground => return "url(#ground)".into(),
            Self::Clear => "transparent",
            Self::Ink => "var(--ink)",
            Self::Muted => "var(--muted)",
            Self::Faint => "var(--faint)",
            Self::Paper => "var(--paper)",
            Self::Backdrop => "var(--backdrop, var(--paper))",
            Self::Accent => "var(--accent)",
            Self::Shadow => "var(--shadow)",
            Self::Outline => "var(--outline)",
            Self::Rim => "var(--rim)",
            Self::Glow => "var(--glow)",
        };
        match theme {
            Theme::Page => variable.into(),
            Theme::Paper => self.on_paper().map_or("none".into(), |it| it.to_string()),
        }
    }
}

impl Shape {
    /// The element that draws it, inside an `svg` with [`Picture::ROOT_ATTRIBUTES`].
    pub fn element(&self, theme: Theme) -> Element<'_> {
        let mut attributes = Vec::with_capacity(6);
        attributes.extend(self.fill.map(|paint| ("fill", paint.css(theme))));
        if let Some((paint, width)) = self.stroke {
            attributes.extend([("stroke", paint.css(theme)), ("stroke-width", number(width))]);
            let lengths = self.dash.pattern(width).map(|it| it.map(number).join(" "));
            attributes.extend(lengths.map(|lengths| ("stroke-dasharray", lengths)));
        }
        if self.opacity < 1.0 {
            attributes.push(("opacity", number(self.opacity)));
        }
        let Form::Text { text, at, size, bold, frame } = &self.form else {
            if let Form::Path(path) = &self.form {
                attributes.push(("d", path.0.clone()));
            }
            return Element { tag: "path", attributes, text: None };
        };
        let mut matrix = String::from("matrix(");
        for value in frame.unwrap_or_default().to_cols_array().into_iter().chain(at.to_array()) {
            write_number(&mut matrix, value, 3);
            matrix.push(' ');
        }
        // Capitals are about 0.72 of the size tall; `dominant-baseline` differs between browsers.
        attributes.extend([("transform", matrix + ")"), ("y", number(size * 0.36))]);
        attributes.push(("font-size", number(*size)));
        attributes.extend(bold.then(|| ("font-weight", "700".into())));
        attributes.extend(self.flush_left.then(|| ("text-anchor", "start".into())));
        Element { tag: "text", attributes, text: Some(text) }
    }
}

impl Picture {
    /// What every shape inherits.
    pub const ROOT_ATTRIBUTES: [(&str, &str); 4] = [
        ("fill", "none"),
        ("stroke-linecap", "round"),
        ("stroke-linejoin", "round"),
        ("text-anchor", "middle"),
    ];

    /// The gradients that shapes refer to. A page needs them once, for all of its pictures.
    pub const GRADIENTS: &str = include_str!("gradients.svg");

    /// The `viewBox` of its `svg`.
    pub fn view_box(&self) -> String {
        format!("0 0 {} {}", number(self.size.x), number(self.size.y))
    }

    /// A whole SVG file.
    pub fn document(&self, title: &str) -> String {
        self.document_of(Area::of(self.size), title)
    }

    /// An SVG file of this part of it.
    pub(crate) fn document_of(&self, Area { corner, size }: Area, title: &str) -> String {
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(number);
        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" font-family="Inter, Helvetica, Arial, sans-serif""#,
        );
        for (name, value) in Self::ROOT_ATTRIBUTES {
            let _ = write!(out, r#" {name}="{value}""#);
        }
        let _ = writeln!(out, "><title>{}</title>", escape(title));
        if self.shapes.iter().any(|it| matches!(it.fill, Some(Paint::Sheen | Paint::Ground))) {
            out.push_str(Self::GRADIENTS);
        }
        let _ =
            writeln!(out, r##"<rect x="{x}" y="{y}" width="100%" height="100%" fill="#ffffff"/>"##);
        for shape in self.shapes.iter().filter(|shape| shape.fill != Some(Paint::Clear)) {
            let Element { tag, attributes, text } = shape.element(Theme::Paper);
            let _ = write!(out, "<{tag}");
            for (name, value) in attributes {
                let _ = write!(out, r#" {name}="{value}""#);
            }
            let _ = writeln!(out, ">{}</{tag}>", escape(text.unwrap_or("")));
        }
        out + "</svg>\n"
    }
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
