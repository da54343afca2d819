//! What pages share: margins, a heading, running text, a QR code and a ruler.

use glam::vec2;
use tantalizer_words::text;

use super::{MM, Paper};
use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::qr::Qr;

/// Clear of the strip that printers cannot reach.
const MARGIN: f32 = 13.0 * MM;
const TITLE: f32 = 22.0;
const BODY: f32 = 12.5;
const LEADING: f32 = 1.35;
const RULER_MM: u8 = 100;

/// A page that is filled from the top.
pub(crate) struct Page {
    pub picture: Picture,
    /// The part that is still empty.
    pub rest: Area,
}

impl Page {
    pub fn new(paper: Paper) -> Self {
        Self { picture: Picture::new(paper.size()), rest: Area::of(paper.size()).inset(MARGIN) }
    }

    /// Uses up a strip at the top of what is empty.
    pub fn take(&mut self, height: f32) -> Area {
        let strip;
        (strip, self.rest) = self.rest.split_y(height);
        strip
    }

    /// Writes a title with some words under it.
    pub fn heading(&mut self, title: &str, about: &str) {
        let rest = self.picture.heading(self.rest, title, TITLE, about);
        self.rule_off(rest.corner.y - self.rest.corner.y);
    }

    /// Writes a heading that has a link beside it as a QR code, and under it in full.
    pub fn linked_heading(&mut self, title: &str, about: &str, link: &str) {
        const SIDE: f32 = 33.0 * MM;
        let (words, code) = self.rest.split_y(SIDE).0.split_x(self.rest.size.x - SIDE);
        let rest = self.picture.heading(words, title, TITLE, about);
        self.picture.paragraph(rest, link, 9.0, Paint::Muted);
        if let Some(qr) = Qr::new(link) {
            qr.draw(&mut self.picture, code);
        }
        self.rule_off(SIDE);
    }

    /// Uses up a strip, and draws a line under it.
    pub fn rule_off(&mut self, height: f32) {
        let strip = self.take(height);
        let line = Path::line(&[strip.at(0.0, 1.0), strip.at(1.0, 1.0)]);
        self.picture.add(Shape::stroked(line, Paint::Ink, 0.8));
        self.take(3.5 * MM);
    }

    /// Draws a ruler at the foot, by which to check that the printer kept the scale.
    pub fn ruler(&mut self) {
        let foot;
        (self.rest, foot) = self.rest.split_y(self.rest.size.y - 9.0 * MM);
        let at = |mm: u8, up: f32| foot.at(0.0, 1.0) + vec2(f32::from(mm), -up) * MM;
        let mut marks = Path::line(&[at(0, 0.0), at(RULER_MM, 0.0)]);
        for mm in (0..=RULER_MM).step_by(10) {
            marks = marks.and_line(&[at(mm, 0.0), at(mm, 2.5)]);
            self.picture.add(Shape::text(mm.to_string(), at(mm, 4.5), 8.5, Paint::Muted));
        }
        self.picture.add(Shape::stroked(marks, Paint::Ink, 0.8));
        let (_, beside) = foot.split_x(f32::from(RULER_MM + 6) * MM);
        let advice = text!(printed_ruler, length = RULER_MM).to_string();
        self.picture.paragraph(beside, &advice, 10.5, Paint::Muted);
    }
}

impl Picture {
    /// Writes a title on one line and words under it, and returns the rest of the area.
    pub(crate) fn heading(&mut self, area: Area, title: &str, size: f32, about: &str) -> Area {
        let (line, rest) = area.split_y(size * LEADING);
        let size = size.min(area.size.x / (1.1 * ems(title))).max(5.0);
        self.add(Shape::left_text(title, line.at(0.0, 0.45), size, Paint::Ink).bold());
        self.paragraph(rest, about, BODY, Paint::Muted)
    }

    /// Writes wrapped lines, and returns the rest of the area.
    pub(crate) fn paragraph(
        &mut self,
        mut area: Area,
        text: &str,
        size: f32,
        paint: Paint,
    ) -> Area {
        for line in wrapped(text, area.size.x / size) {
            let strip;
            (strip, area) = area.split_y(size * LEADING);
            self.add(Shape::left_text(line, strip.at(0.0, 0.5), size, paint));
        }
        area.split_y(2.0 * MM).1
    }
}

/// About how wide a text is, erring on the wide side: the font is the browser's choice.
pub(crate) fn ems(text: &str) -> f32 {
    let width = |character: char| match character {
        ' ' | '.' | ',' | ':' | 'i' | 'l' | 't' | 'f' | 'r' => 0.34,
        'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 1.0,
        'A'..='Z' => 0.74,
        _ => 0.6,
    };
    text.chars().map(width).sum()
}

/// Lines of at most `width` ems. They break at spaces, or anywhere in a word that is too long.
fn wrapped(mut text: &str, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let overflows = |&(at, it): &(usize, char)| ems(&text[..at + it.len_utf8()]) > width;
        let end = match text.char_indices().skip(1).find(overflows) {
            Some((at, _)) => text[..at].rfind(' ').unwrap_or(at),
            None => text.len(),
        };
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}

#[test]
fn lines_break_at_spaces_if_they_can() {
    assert_eq!(wrapped("one and one banana", 4.5), ["one and", "one", "banana"]);
    assert_eq!(wrapped("ééééé", 1.3), ["éé", "éé", "é"]);
}
