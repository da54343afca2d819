//! The sides of the tower, unrolled: a row for each level and a column for each side.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat2, Vec2, vec2};
use tantalizer::tower::Tower;
use tantalizer::{Placement, Solid};
use tantalizer_play::Spot;
use tantalizer_words::tower::{hidden_names, side_name};

use super::styles::BlockStyles;
use super::window::Window;
use crate::area::Area;
use crate::graph::Band;
use crate::legible::LEAST_TEXT;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::solid::Face;

/// In cells: the column of block numbers, and the gap before the hidden faces.
const NUMBERS: f32 = 0.75;
const GAP: f32 = 0.25;
/// Hidden faces do not count, so their cells are smaller.
const HIDDEN: f32 = 0.8;
/// In pixels: how far a band at least reaches above the top row, to hold a sample of its line.
const HEAD: f32 = 16.0;
/// In pixels: the smallest cell whose letter can be read.
const SMALLEST_CELL: f32 = 21.0;
/// The width of an average letter, in font sizes.
const LETTER: f32 = 0.52;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub block: usize,
    /// The face in each column: the sides, and then perhaps the hidden faces.
    pub faces: Vec<usize>,
    /// From 0 while the level is empty, to 1 once its block has landed.
    pub shown: f32,
}

impl Row {
    pub fn new(solid: Solid, block: usize, placement: Placement, shown: f32) -> Self {
        let sides = (0..solid.sides()).map(|side| solid.face_on(placement, side));
        Self { block, faces: sides.chain(solid.hidden(placement)).collect(), shown }
    }
}

impl BlockStyles<'_> {
    /// Marks the repeats in rows that may belong to no stack, as those of unfinished arrows do.
    pub fn with_repeats_in(mut self, rows: &[Row]) -> Self {
        let blocks = self.puzzle.tower.blocks();
        let colour = |row: &Row, side: usize| blocks[row.block][row.faces[side]];
        for (row, side) in
            rows.iter().flat_map(|row| (0..row.faces.len()).map(move |side| (row, side)))
        {
            if rows.iter().any(|it| it.block != row.block && colour(it, side) == colour(row, side))
            {
                self.mark_repeated(row.block, row.faces[side]);
            }
        }
        self
    }
}

/// The band of the component that fills a side, if the solid has a graph.
pub(super) fn band_of(solid: Solid, side: usize) -> Option<Band> {
    solid.has_opposite_faces().then(|| Band(side % (solid.sides() / 2)))
}

/// Ten sides leave no room for hidden faces.
fn hidden_columns(solid: Solid, wanted: bool) -> usize {
    if wanted && solid.sides() < 10 { solid.faces() - solid.sides() } else { 0 }
}

pub(super) struct Table {
    solid: Solid,
    levels: usize,
    hidden: bool,
    bottom_left: Vec2,
    cell: Vec2,
    width: f32,
    window: Option<Window>,
    named: bool,
}

impl Table {
    /// The height of the column names, which stand under the table.
    pub const FOOT: f32 = 38.0;

    /// The longest word among the sides' names, in font sizes.
    pub fn longest_name(solid: Solid) -> f32 {
        (0..solid.sides()).map(|side| longest_word(solid, side)).fold(0.0, f32::max)
    }

    pub fn width_in_cells(tower: &Tower, hidden: bool) -> f32 {
        let ends = hidden_columns(tower.solid(), hidden);
        let ends = if ends > 0 { GAP + ends as f32 * HIDDEN } else { 0.0 };
        NUMBERS + tower.solid().sides() as f32 + ends + 0.15
    }

    pub fn new(tower: &Tower, hidden: bool, bottom_left: Vec2, cell: Vec2) -> Self {
        let width = cell.x * Self::width_in_cells(tower, hidden);
        Self {
            solid: tower.solid(),
            levels: tower.height(),
            hidden,
            bottom_left,
            cell,
            width,
            window: None,
            named: true,
        }
    }

    /// The same table, seen through a window.
    pub fn through(self, window: Window) -> Self {
        Self { window: Some(window), ..self }
    }

    /// The same table, with or without the names under its columns.
    pub fn named(self, named: bool) -> Self {
        Self { named, ..self }
    }

    fn shows(&self, level: usize) -> bool {
        self.window
            .is_none_or(|window| window.shows((level as f32 + 0.5) * self.cell.y / window.level))
    }

    /// The least size at which a table of the sides alone can be read.
    pub fn least_size(tower: &Tower) -> Vec2 {
        vec2(Self::width_in_cells(tower, false), tower.height() as f32) * SMALLEST_CELL
            + vec2(0.0, Self::FOOT + HEAD)
    }

    /// With cells up to 64 pixels, in the middle of an area.
    pub fn fitted(tower: &Tower, hidden: bool, area: Area) -> Self {
        let cells = vec2(Self::width_in_cells(tower, hidden), tower.height() as f32);
        let room = (area.size - vec2(0.0, Self::FOOT + HEAD)) / cells;
        let cell = vec2(room.x.min(room.y * 1.5), room.y.min(room.x * 1.3)).min(Vec2::splat(64.0));
        let corner =
            area.centre() + cell * cells * vec2(-0.5, 0.5) - vec2(0.0, (Self::FOOT - HEAD) / 2.0);
        Self::new(tower, hidden, corner, cell)
    }

    pub fn level_at(&self, point: Vec2) -> Option<usize> {
        (0..self.levels).find(|&level| self.row(level, self.cell.y).contains(point))
    }

    /// The middle of a cell, `across` cells from the left.
    fn centre(&self, level: usize, across: f32) -> Vec2 {
        self.bottom_left + self.cell * vec2(across, -0.5 - level as f32)
    }

    fn row(&self, level: usize, height: f32) -> Area {
        Area::around(
            self.centre(level, 0.0) + vec2(self.width / 2.0, 0.0),
            vec2(self.width, height),
        )
    }

    fn tile(&self) -> Vec2 {
        let width = self.cell.x * 0.76;
        vec2(width, (self.cell.y * 0.8).min(width.max(24.0)))
    }

    /// Where a column's middle lies, and its scale. The hidden faces follow the sides.
    fn column(&self, column: usize) -> (f32, f32) {
        match column.checked_sub(self.solid.sides()) {
            None => (NUMBERS + column as f32 + 0.5, 1.0),
            Some(end) => {
                (NUMBERS + self.solid.sides() as f32 + GAP + (end as f32 + 0.5) * HIDDEN, HIDDEN)
            }
        }
    }

    /// Draws a frame round one level's row.
    pub fn frame(&self, picture: &mut Picture, level: usize, paint: Paint, dash: Dash) {
        if self
            .window
            .is_some_and(|window| self.row(level, self.cell.y).at(0.0, 0.9).y > window.floor)
        {
            return;
        }
        let row = self.row(level, (self.tile().y + 0.36 * self.cell.x).min(self.cell.y));
        let width = (self.cell.y / 16.0).clamp(1.0, 2.0);
        picture
            .add(Shape::stroked(Path::rounded(row, self.cell.x * 0.22), paint, width).dashed(dash));
    }

    pub fn draw(&self, picture: &mut Picture, styles: &BlockStyles, rows: &[Row]) {
        let columns = self.solid.sides() + hidden_columns(self.solid, self.hidden);
        let in_view = || rows.iter().enumerate().filter(|&(level, _)| self.shows(level));
        for (level, row) in in_view() {
            let region = Path::rounded(self.row(level, self.cell.y), 0.0);
            picture.add(Shape::filled(region, Paint::Clear).of(Spot::Block(row.block)));
        }
        for side in 0..self.solid.sides() {
            self.draw_band(picture, side, styles.highlights.0.contains(&Spot::Side(side)));
        }
        for (level, row) in in_view() {
            let paint =
                if styles.highlights.block(row.block) { Paint::Accent } else { Paint::Muted };
            let size = (self.tile().min_element() * 0.55).clamp(LEAST_TEXT, 17.0);
            let number = (row.block + 1).to_string();
            let size = size.min(self.cell.x * NUMBERS * 1.45 / number.len() as f32);
            picture
                .add(Shape::text(number, self.centre(level, NUMBERS * 0.54), size, paint).bold());
            for column in 0..columns {
                let face = styles.face(row.block, row.faces[column]);
                let (across, scale) = self.column(column);
                let tile = Area::around(self.centre(level, across), self.tile() * scale);
                draw_tile(picture, tile, face, row.shown);
            }
        }
        if let Some(window) = self.window {
            // Rows slide away behind the names.
            let corner = vec2(self.bottom_left.x - 4.0, window.floor);
            let strip = Area { corner, size: vec2(self.width + 8.0, 2.0 * Self::FOOT) };
            picture.add(Shape::filled(Path::rounded(strip, 0.0), Paint::Backdrop));
        }
        for column in 0..columns {
            let settled =
                |row: &Row| row.shown >= 1.0 && !styles.is_repeated(row.block, row.faces[column]);
            self.draw_name(
                picture,
                column,
                column < self.solid.sides() && rows.iter().all(settled),
            );
        }
    }

    /// The whole of a column, with its head.
    fn column_area(&self, column: usize) -> Area {
        let reach = self.tile().y / 2.0 + self.cell.x * 0.1;
        let (across, _) = self.column(column);
        let top =
            (self.centre(self.levels - 1, across).y - reach - HEAD.max(self.cell.x * 0.4)).max(0.0);
        let bottom = self.centre(0, across).y + reach;
        let bottom = self.window.map_or(bottom, |window| bottom.min(window.floor));
        let width = self.cell.x * 0.92;
        Area {
            corner: vec2(self.centre(0, across).x - width / 2.0, top),
            size: vec2(width, bottom - top),
        }
    }

    /// The sample of a band's line goes at its head or, since the top of a tall tower is seldom in
    /// view, at its foot.
    fn draw_band(&self, picture: &mut Picture, side: usize, lit: bool) {
        let area = self.column_area(side);
        let region = Path::rounded(area, self.cell.x * 0.22);
        let Some(band) = band_of(self.solid, side) else {
            let plain = Shape::filled(region, if lit { Paint::Accent } else { Paint::Faint });
            return picture.add(plain.faded(if lit { 0.3 } else { 0.15 }).of(Spot::Side(side)));
        };
        picture.add(band.over(region, lit).of(Spot::Side(side)));
        if self.window.is_none() {
            let at = area.at(0.5, 0.0) + vec2(0.0, HEAD * 0.5);
            band.draw_sample(picture, at, self.sample_length());
        }
    }

    fn sample_length(&self) -> f32 {
        (self.cell.x * 0.56).min(28.0)
    }

    /// The font size of a column's name.
    fn name_size(&self, column: usize) -> f32 {
        (self.cell.x * 0.36 * self.column(column).1).clamp(LEAST_TEXT, 13.0)
    }

    /// Whether a column's name runs across the page. Names of one kind all run the same way.
    fn is_upright(&self, column: usize) -> bool {
        let (sides, size) = (self.solid.sides(), self.name_size(column));
        let width = |column| longest_word(self.solid, column) * size;
        if column < sides {
            return (0..sides).all(|it| width(it) <= self.cell.x);
        }
        // The hidden faces' columns are closer together, so one name may use its neighbour's room.
        let hidden = sides..sides + hidden_names(self.solid).len();
        let needed = hidden.clone().map(|it| width(it) + size / 2.0).sum::<f32>();
        self.is_upright(0) && needed <= self.cell.x * HIDDEN * hidden.len().max(2) as f32
    }

    /// A column's name goes under it, and a tick over it when its side repeats nothing.
    fn draw_name(&self, picture: &mut Picture, column: usize, clean: bool) {
        let (words, area) = (name(self.solid, column), self.column_area(column));
        let is_side = column < self.solid.sides();
        // In a narrow table the names run up the page, and in a narrower one they are left out.
        let upright = self.is_upright(column);
        let fitting = Self::FOOT / Self::longest_name(self.solid).max(1.0);
        let size = self.name_size(column);
        let size = if upright { size } else { size.min(fitting).max(LEAST_TEXT) };
        let mut under = area.at(0.5, 1.0) + vec2(0.0, 3.0);
        if let Some(window) = self.window {
            under.y = window.floor + 6.0;
            if let Some(band) = band_of(self.solid, column).filter(|_| is_side) {
                band.draw_sample(picture, under - vec2(0.0, 2.0), self.sample_length());
            }
        }
        let width = |word: &str| word.chars().count() as f32 * LETTER * size;
        let lines = match upright || self.solid.has_few_maps() {
            true => words,
            false => vec![words.join(" ")],
        };
        for (line, words) in lines.iter().enumerate().filter(|_| self.named) {
            let text = |at: Vec2| Shape::text(words, under + at, size, Paint::Muted);
            if upright {
                picture.add(text(vec2(0.0, (line as f32 * 1.05 + 0.7) * size)));
            } else if self.cell.x >= 2.0 * size {
                let across = (line as f32 - (lines.len() - 1) as f32 / 2.0) * size;
                let turned = Mat2::from_angle(-FRAC_PI_2);
                picture.add(text(vec2(across, width(words) * 0.45)).laid_on(turned));
            }
        }
        if clean && self.hidden {
            let at = match self.window {
                Some(_) => under + vec2(0.0, (lines.len() as f32 * 1.05 + 0.7) * size),
                None => area.at(0.5, 0.0) - vec2(0.0, size * 0.7),
            };
            picture.tick(at, size, Paint::Ink);
        }
    }
}

/// The words of a column's name.
fn name(solid: Solid, column: usize) -> Vec<String> {
    let name = match column.checked_sub(solid.sides()) {
        None => side_name(solid, column).to_string(),
        Some(end) => hidden_names(solid)[end].to_string(),
    };
    name.split(' ').map(String::from).collect()
}

/// The width of the longest of them, in font sizes.
fn longest_word(solid: Solid, column: usize) -> f32 {
    name(solid, column).iter().map(|it| it.chars().count()).max().unwrap_or(0) as f32 * LETTER
}

fn draw_tile(picture: &mut Picture, tile: Area, face: Face, shown: f32) {
    let outline = Path::rounded(tile, tile.size.min_element() * 0.17);
    picture.add(Shape::stroked(outline, Paint::Faint, 1.1).dashed(Dash::Dashed).faded(1.0 - shown));
    picture.fading(shown, |picture| picture.tile(tile, face));
}
