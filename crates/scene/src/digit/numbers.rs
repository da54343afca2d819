//! The riddle's numbers, as they are written out.

use glam::{Vec2, vec2};
use tantalizer::digit::{Line, Riddle};
use tantalizer_play::Spot;
use tantalizer_play::digit::Transcript;
use tantalizer_words::{Text, digit as words, text};

use super::glyph::{self, ON_FACE};
use super::{HUES, LETTER_WIDTH, size_to_fit};
use crate::area::Area;
use crate::legible::LEAST_TEXT;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

/// How many numbers show at once. Of more, those up to the present one do.
const MOST: usize = 4;
/// A digit's box is this many times as tall as it is wide.
const BOX_ASPECT: f32 = 1.45;
/// The height of a line of the label under a number, in font sizes, and the most lines that it has.
const LABEL_LINE: f32 = 1.2;
const LABEL_LINES: usize = 3;
const LABEL_MARGIN: f32 = 3.0;
const LARGEST_LABEL: f32 = 15.0;

/// Draws them at the top of an area, and returns the rest of it.
pub fn draw(picture: &mut Picture, riddle: &Riddle, transcript: &Transcript, area: Area) -> Area {
    let (all, read) = (riddle.numbers(), transcript.by_line(riddle));
    let reached = all.iter().filter(|&&line| Some(line) <= transcript.line).count();
    let shown = &all[reached.saturating_sub(MOST)..][..all.len().min(MOST)];
    let digits = shown.iter().map(|&line| riddle.lines()[line].digits()).max().unwrap_or(1);
    let width = (area.size.x / (shown.len() as f32 * (digits as f32 + 0.5)))
        .min(area.size.y / 10.0)
        .min(54.0);
    let room = area.size.x / shown.len() as f32;
    let letters = (room / (LETTER_WIDTH * LEAST_TEXT)) as usize;
    let wrapped = |line: &Line| -> Vec<String> {
        label(line).iter().flat_map(|it| wrap(&it.to_string(), letters)).collect()
    };
    let labels: Vec<_> = shown.iter().map(|&line| wrapped(&riddle.lines()[line])).collect();
    let label_lines = labels.iter().map(Vec::len).max().unwrap_or(1);
    let size =
        labels.iter().flatten().map(|it| size_to_fit(it, room)).fold(LARGEST_LABEL, f32::min);
    let label_height = label_lines as f32 * LABEL_LINE * size + 2.0 * LABEL_MARGIN;
    let (strip, rest) = area.split_y(width * BOX_ASPECT + label_height + 4.0);
    for ((&at, label), slot) in shown.iter().zip(labels).zip(strip.columns(shown.len())) {
        let (line, digits) = (&riddle.lines()[at], read[at]);
        let (boxes, under) = slot.split_y(width * BOX_ASPECT + 4.0);
        for (index, cell) in cells(boxes.centre(), line.digits(), width).enumerate() {
            let outline = Path::rounded(cell.inset(1.0), width * 0.14);
            let Some(&(digit, face)) = digits.get(index) else {
                picture.add(blank(outline, line));
                continue;
            };
            picture.add(Shape::filled(outline, Paint::Hue(HUES[face])).of(Spot::Face(0, face)));
            picture.add(glyph::shape(digit, 0.0, ON_FACE, &|point| {
                cell.centre() + point * width * 1.8
            }));
        }
        let paint = if line.is_asked() { Paint::Accent } else { Paint::Muted };
        for (name, row) in label.into_iter().zip(under.inset(LABEL_MARGIN).rows(label_lines)) {
            picture.add(Shape::text(name, row.centre(), size, paint));
        }
        if transcript.failed && transcript.line == Some(at) {
            picture.alert(boxes.at(0.5, 0.1) + vec2(line.digits() as f32 * width / 2.0, 0.0), 9.0);
        }
    }
    rest
}

/// A line for each of a number's properties, as far as there is room.
fn label(line: &Line) -> Vec<Text> {
    let mut names: Vec<Text> = line.properties().iter().map(|&it| words::property(it)).collect();
    if names.len() > LABEL_LINES {
        let count = names.drain(LABEL_LINES - 1..).count();
        names.push(text!(digit_more_properties, count));
    }
    names
}

/// Words, in lines of at most so many letters if they can be.
fn wrap(words: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().chain(word.chars()).count() < letters => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Empty boxes for the first few numbers, one number under another.
pub fn blanks(picture: &mut Picture, riddle: &Riddle, area: Area) {
    let lines: Vec<&Line> = riddle.lines().iter().filter(|it| it.is_number()).take(MOST).collect();
    let digits = lines.iter().map(|it| it.digits()).max().unwrap_or(1);
    let width = area.size.x / digits.max(4) as f32;
    let rows =
        Area::around(area.centre(), vec2(0.0, lines.len() as f32 * width * 1.7)).rows(lines.len());
    for (line, row) in lines.into_iter().zip(rows) {
        for cell in cells(row.centre(), line.digits(), width) {
            picture.add(blank(Path::rounded(cell.inset(1.2), 2.0), line));
        }
    }
}

fn blank(outline: Path, line: &Line) -> Shape {
    Shape::stroked(outline, if line.is_asked() { Paint::Accent } else { Paint::Muted }, 1.2)
}

fn cells(centre: Vec2, count: usize, width: f32) -> impl Iterator<Item = Area> {
    Area::around(centre, vec2(count as f32, BOX_ASPECT) * width).columns(count).into_iter()
}

#[test]
fn a_label_counts_the_properties_that_it_has_no_room_for() {
    use tantalizer::digit::Kind;
    let shown = |count: u32| {
        let properties = (2..2 + count).map(|it| Kind::MultipleOf(it).into()).collect();
        Text::commas(label(&Line::read(properties, true, Vec::new()))).to_string()
    };
    assert_eq!(shown(3), "a multiple of 2, a multiple of 3, a multiple of 4");
    assert_eq!(shown(5), "a multiple of 2, a multiple of 3, and 3 more");
}

#[test]
fn short_and_long_labels_are_of_one_size() {
    use tantalizer::digit::{Kind, Rules, Step};

    use crate::picture::Form;
    let line = |kind: Kind| Line::read(vec![kind.into()], false, vec![Step::Look]);
    let lines = vec![line(Kind::Square), line(Kind::MultipleOf(1234))];
    let riddle = Riddle::new(lines, Rules::default()).unwrap();
    let (mut picture, area) = (Picture::new(vec2(240.0, 400.0)), Area::of(vec2(240.0, 400.0)));
    draw(&mut picture, &riddle, &Transcript::default(), area);
    let size = |shape: &Shape| match shape.form {
        Form::Text { size, .. } => Some(size),
        Form::Path(_) => None,
    };
    let sizes: Vec<f32> = picture.shapes.iter().filter_map(size).collect();
    assert_eq!(sizes, [size_to_fit("a multiple of 1234", 120.0); 2]);
}
