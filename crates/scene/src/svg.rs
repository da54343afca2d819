//! Pictures as SVG: elements for the page, and whole documents for files.

use std::fmt::Write;

use crate::path::{number, write_number};
use crate::picture::{Dash, Form, Paint, Picture, Shape};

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
        let (variable, fixed) = match self {
            Self::Hue(hue) => return hue.to_string(),
            Self::Clear => ("transparent", "none"),
            Self::Ink => ("var(--ink)", "#1d2230"),
            Self::Muted => ("var(--muted)", "#5b6070"),
            Self::Faint => ("var(--faint)", "#b5b1a4"),
            Self::Paper => ("var(--paper)", "#ffffff"),
            Self::Backdrop => ("var(--backdrop, var(--paper))", "#ffffff"),
            Self::Accent => ("var(--accent)", "#7c2ff0"),
            Self::Shadow => ("var(--shadow)", "#ebeae6"),
            Self::Outline => ("var(--outline)", "#1d2230"),
            Self::Rim => ("var(--rim)", "#8b8a86"),
            Self::Glow => ("var(--glow)", "#7c2ff0"),
            Self::Sheen => return "url(#sheen)".into(),
            Self::Ground => return "url(#ground)".into(),
        };
        if theme == Theme::Page { variable } else { fixed }.into()
    }
}

impl Shape {
    /// The element that draws it, inside an `svg` with [`Picture::ROOT_ATTRIBUTES`].
    pub fn element(&self, theme: Theme) -> Element<'_> {
        let mut attributes = Vec::with_capacity(6);
        attributes.extend(self.fill.map(|paint| ("fill", paint.css(theme))));
        if let Some((paint, width)) = self.stroke {
            attributes.extend([("stroke", paint.css(theme)), ("stroke-width", number(width))]);
            let pattern = match self.dash {
                Dash::Solid => None,
                Dash::Dashed => Some([2.8, 2.6]),
                Dash::Dotted => Some([0.01, 2.1]),
            };
            let lengths = pattern.map(|it| it.map(|length| number(length * width)).join(" "));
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
        let (width, height) = (number(self.size.x), number(self.size.y));
        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{}" font-family="Inter, Helvetica, Arial, sans-serif""#,
            self.view_box()
        );
        for (name, value) in Self::ROOT_ATTRIBUTES {
            let _ = write!(out, r#" {name}="{value}""#);
        }
        let _ = writeln!(out, "><title>{}</title>", escape(title));
        out.push_str(Self::GRADIENTS);
        out.push_str("<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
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
