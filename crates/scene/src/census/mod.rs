//! Games by their number of solutions: a few bars close up, over a strip that shows them all.

use glam::{Vec2, vec2};

use tantalizer_play::Spot;
use tantalizer_play::census::{Bar, Census, describe_bar};
use tantalizer_words::{Text, text};

use crate::area::Area;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};

const TEXT: f32 = 12.0;
const SCALE_WIDTH: f32 = 62.0;
/// Room for a finger.
const BAR_WIDTH: f32 = 44.0;
const STRIP_HEIGHT: f32 = 64.0;

/// The plot. A bar's spot is the cell whose number is its number of solutions.
pub fn plot(census: &Census, size: Vec2) -> Picture {
    let mut picture = Picture::new(size);
    let (bars, chosen) = (&census.bars, census.chosen());
    let area = Area::of(size).inset(6.0).split_x(SCALE_WIDTH).1;
    let count = ((area.size.x / BAR_WIDTH) as usize).max(1).min(bars.len());
    if count == 0 {
        return picture;
    }
    let first = (chosen / count * count).min(bars.len() - count);
    let has_strip = count < bars.len();
    let (close, strip) = area.split_y(area.size.y - if has_strip { STRIP_HEIGHT } else { 0.0 });
    let close = close.split_y(close.size.y - 42.0).0.split_y(8.0).1;
    // The scale is fixed by all the games, so that it keeps still while they arrive.
    let decades = census.formula.games.to_string().len() as f32;
    draw_scale(&mut picture, close, decades);

    for (slot, at) in close.columns(count).into_iter().zip(first..) {
        let Bar { solutions, games, .. } = bars[at];
        let paint = if at == chosen { Paint::Accent } else { Paint::Ink };
        picture.add(Shape::filled(Path::rounded(column(slot, games, decades), 2.0), paint));
        let label =
            Shape::text(solutions.to_string(), slot.at(0.5, 1.0) + Vec2::Y * 12.0, 13.0, paint);
        picture.add(if at == chosen { label.bold() } else { label });
        let name = describe_bar(&bars[at]).to_string();
        let target = Area { size: slot.size + vec2(0.0, 22.0), ..slot };
        picture.button(Path::rounded(target, 4.0), Spot::Cell(solutions), name);
    }
    if has_strip {
        let strip = strip.split_y(STRIP_HEIGHT - 18.0).0;
        let slots = strip.columns(bars.len());
        let window = Area::bounding([slots[first].corner, slots[first + count - 1].at(1.0, 1.0)]);
        picture.add(Shape::filled(Path::rounded(window, 3.0), Paint::Accent).faded(0.16));
        draw_strip(&mut picture, &slots, census, decades);
    }
    picture
}

/// A bar for one game reaches the first line, and each further line is ten times as many.
fn height(games: f32, decades: f32) -> f32 {
    const STUB: f32 = 0.3;
    (STUB + games.log10()) / (STUB + decades)
}

fn column(slot: Area, games: usize, decades: f32) -> Area {
    let top = 1.0 - height(games as f32, decades);
    Area::bounding([slot.at(0.14, top), slot.at(0.86, 1.0)])
}

fn draw_scale(picture: &mut Picture, plot: Area, decades: f32) {
    let every = if plot.size.y / decades < 16.0 { 2 } else { 1 };
    for games in (0..=decades as u32).step_by(every).map(|power| 10_u32.pow(power)) {
        let down = 1.0 - height(games as f32, decades);
        let line = Path::line(&[plot.at(0.0, down), plot.at(1.0, down)]);
        picture.add(Shape::stroked(line, Paint::Faint, 1.0).faded(0.5));
        let label = Text::count(games).to_string();
        let at = plot.at(0.0, down) - Vec2::X * (4.0 + 0.26 * TEXT * label.chars().count() as f32);
        picture.add(Shape::text(label, at, 0.92 * TEXT, Paint::Muted));
    }
    let under = plot.at(0.5, 1.0) + Vec2::Y * 30.0;
    picture.add(Shape::text(text!(census_axis).to_string(), under, TEXT, Paint::Ink).bold());
}

fn draw_strip(picture: &mut Picture, slots: &[Area], census: &Census, decades: f32) {
    let mut labelled = f32::MIN;
    for (at, (&slot, bar)) in slots.iter().zip(&census.bars).enumerate() {
        let paint = if at == census.chosen() { Paint::Accent } else { Paint::Muted };
        picture.add(Shape::filled(Path::rounded(column(slot, bar.games, decades), 0.0), paint));
        picture.add(
            Shape::filled(Path::rounded(slot, 0.0), Paint::Clear).of(Spot::Cell(bar.solutions)),
        );
        let under = slot.at(0.5, 1.0) + Vec2::Y * 10.0;
        if under.x > labelled + 60.0 && under.x < picture.size.x - 14.0 {
            labelled = under.x;
            picture.add(Shape::text(bar.solutions.to_string(), under, 0.92 * TEXT, Paint::Muted));
        }
    }
    picture.add(Shape::text(
        text!(census_all_bars).to_string(),
        slots[0].at(0.0, 0.6) - Vec2::X * 30.0,
        TEXT,
        Paint::Muted,
    ));
}
