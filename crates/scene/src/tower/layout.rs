//! Shares a panel between the blocks and the table of their sides.

use glam::{Vec2, vec2};
use tantalizer::tower::Tower;

use super::table::Table;
use super::window::{BAR, Window};
use crate::area::{Area, Grid};
use crate::legible::LEAST_TEXT;
use crate::solid::Mesh;

/// In levels: the room above the tower for a block to tumble, and below it for a cube's near corner.
const HEADROOM: f32 = 0.95;
const FOOTROOM: f32 = 0.32;
/// In Play no block waits above the tower, and the view draws back if one is dragged far round.
const PLAY_HEADROOM: f32 = 0.42;
/// A slice is wide, so its far corner looks this much higher.
const SLICE_HEADROOM: f32 = 0.2;
/// In levels: the width that a tumbling cube needs. Rounder blocks need less.
const TOWER_WIDTH: f32 = 1.85;
/// In pixels: the narrowest column of the table that a tower may leave beside it.
const NARROWEST: f32 = 21.0;
/// In pixels: the names of the sides give up their room before a level is made shorter than this.
const SHORTEST_NAMED: f32 = 34.0;
/// How tall a level looks from the usual camera.
const FORESHORTENING: f32 = 0.955;
/// A tower with more blocks than this scrolls, unless its levels can all be `LEGIBLE` pixels high.
pub(super) const MOST_TO_SHRINK: usize = 8;
const LEGIBLE: f32 = 36.0;
/// How many pixels high the levels of a scrolling tower are, in 3D and as discs.
const SCROLLING: [f32; 2] = [46.0, 84.0];

pub(super) enum Blocks {
    /// A tower whose floor has its centre at `foot`, `unit` pixels to a level.
    Standing {
        foot: Vec2,
        unit: f32,
    },
    Discs(Discs),
}

impl Blocks {
    /// A tower in Play, as large as an area allows.
    pub fn filling(tower: &Tower, area: Area) -> Self {
        let bulk = Mesh::new(tower.solid()).bulk();
        let levels = tower.height() as f32 * FORESHORTENING + headroom(tower, true);
        let room = vec2(TOWER_WIDTH * bulk * 1.2, levels + FOOTROOM * bulk);
        let unit = (area.size / room).min_element();
        Self::Standing { foot: area.centre() + Vec2::Y * unit * (levels - room.y / 2.0), unit }
    }

    /// In pixels: how large a block is.
    pub fn unit(&self) -> f32 {
        match *self {
            Self::Standing { unit, .. } => unit,
            Self::Discs(discs) => 2.0 * discs.at(0).1,
        }
    }
}

/// Where the blocks go in the stereographic view.
#[derive(Clone, Copy)]
pub(super) enum Discs {
    /// In reading order, bottom block first.
    Grid(Grid),
    /// One above another from `foot`, `level` pixels apart.
    Column { foot: Vec2, level: f32 },
}

impl Discs {
    /// The centre and radius of the disc at a level.
    pub fn at(self, at: usize) -> (Vec2, f32) {
        match self {
            Self::Grid(grid) => (grid.cell(at).centre(), grid.side * 0.46),
            Self::Column { foot, level } => {
                (foot - vec2(0.0, level * (at as f32 + 0.5)), level * 0.46)
            }
        }
    }
}

pub(super) struct Layout {
    pub blocks: Blocks,
    pub table: Table,
    /// The table's share of the panel.
    pub aside: Area,
    /// What is in view, if that is not everything.
    pub window: Option<Window>,
}

impl Layout {
    /// With `hidden`, which is for Play, the table has columns for the top and bottom faces.
    pub fn new(tower: &Tower, size: Vec2, stereographic: bool, hidden: bool) -> Self {
        let area = Area::of(size).inset(4.0);
        if stereographic {
            return Self::discs(tower, area, hidden);
        }
        let bulk = Mesh::new(tower.solid()).bulk();
        let beside = Self::standing(tower, area, hidden, bulk);
        let over = Self::over_table(tower, area, hidden, bulk);
        let is_larger = over.blocks.unit() > beside.blocks.unit();
        if tower.solid().sides() >= 10 && is_larger { over } else { beside }
    }

    /// The same or, if the blocks would be too small, a view from `scroll` levels up. With their
    /// gaps the blocks are `stretch` times their usual height.
    pub fn scrolling(
        tower: &Tower,
        size: Vec2,
        (stereographic, hidden): (bool, bool),
        (scroll, stretch): (f32, f32),
    ) -> Self {
        let (area, height) = (Area::of(size).inset(4.0), tower.height() as f32);
        if tower.height() <= MOST_TO_SHRINK || area.size.y >= (height + 1.5) * LEGIBLE {
            return Self::new(tower, size, stereographic, hidden);
        }
        let (across, width) = (Table::width_in_cells(tower, hidden), area.size.x - BAR);
        let wider = if stereographic { 1.0 } else { Mesh::new(tower.solid()).width() };
        // Thin blocks are drawn lower, so that more of them are in view.
        let unit = (SCROLLING[usize::from(stereographic)] / wider.sqrt()).min(width * 0.2 / wider);
        let blocks_width = unit * if stereographic { 1.3 } else { TOWER_WIDTH * wider };
        let cell = ((width - blocks_width) / across).min(44.0);
        let margin = (width - blocks_width - cell * across) / 2.6;
        let (level, floor) = (unit * FORESHORTENING, area.at(0.0, 1.0).y - Table::FOOT);
        let stretch = if stereographic { 1.0 } else { stretch };
        let window = Window::new(area, floor, level, height * stretch + 1.2, scroll);
        let foot = vec2(area.corner.x + margin + blocks_width / 2.0, floor + window.scroll * level);
        let (_, aside) = area.split_x(width).0.split_x(margin + blocks_width);
        let corner = vec2(aside.corner.x + margin * 0.6, foot.y);
        let table = Table::new(tower, hidden, corner, vec2(cell, level * stretch));
        let blocks = match stereographic {
            true => Blocks::Discs(Discs::Column { foot, level }),
            false => Blocks::Standing { foot, unit },
        };
        Self { blocks, table: table.through(window), aside, window: Some(window) }
    }

    fn standing(tower: &Tower, area: Area, hidden: bool, bulk: f32) -> Self {
        let (levels, across) =
            (tower.height() as f32 * FORESHORTENING, Table::width_in_cells(tower, hidden));
        let headroom = headroom(tower, hidden);
        let (width, footroom) = (TOWER_WIDTH * bulk, FOOTROOM * bulk);
        let share = match tower.solid().sides() < 10 {
            true => area.size.x * 0.46,
            false => (area.size.x * 0.97 - across * NARROWEST).clamp(1.0, 1.0 + area.size.x * 0.34),
        };
        let named = area.size.y - Table::FOOT >= (levels + headroom) * SHORTEST_NAMED;
        let turned = Table::longest_name(tower.solid()) * LEAST_TEXT;
        let names = if named { turned.max(Table::FOOT * 0.8) } else { 0.0 };
        let unit = (area.size.y / (levels + headroom + footroom))
            .min((area.size.y - names) / (levels + headroom))
            .min(share / width);
        let wanted = (unit * 0.68).max(unit.min(NARROWEST * 1.2)).min(68.0);
        let cell = ((area.size.x * 0.97 - unit * width) / across).min(wanted);
        let margin = (area.size.x - unit * width - cell * across) / 2.6;
        let floor = area.centre().y + unit * (levels + headroom - footroom) / 2.0;
        let floor = floor.min(area.at(0.0, 1.0).y - names);
        let foot = vec2(area.corner.x + margin + unit * width / 2.0, floor);
        let (_, aside) = area.split_x(margin + unit * width);
        let corner = vec2(aside.corner.x + margin * 0.6, floor);
        let table =
            Table::new(tower, hidden, corner, vec2(cell, unit * FORESHORTENING)).named(named);
        Self { blocks: Blocks::Standing { foot, unit }, table, aside, window: None }
    }

    /// For a panel so narrow that ten sides need its whole width.
    fn over_table(tower: &Tower, area: Area, hidden: bool, bulk: f32) -> Self {
        let (height, cell) =
            (tower.height() as f32, area.size.x / Table::width_in_cells(tower, hidden));
        let table_height = (height * cell.min(40.0) + Table::FOOT + 14.0).min(area.size.y * 0.45);
        let (above, aside) = area.split_y(area.size.y - table_height);
        let unit =
            above.size.y / (height * FORESHORTENING + headroom(tower, hidden) + FOOTROOM * bulk);
        let unit = unit.min(above.size.x / TOWER_WIDTH);
        let blocks =
            Blocks::Standing { foot: above.at(0.5, 1.0) - vec2(0.0, FOOTROOM * bulk * unit), unit };
        Self {
            blocks,
            table: Table::fitted(tower, hidden, aside.split_y(14.0).1),
            aside,
            window: None,
        }
    }

    fn discs(tower: &Tower, area: Area, hidden: bool) -> Self {
        let cells = vec2(Table::width_in_cells(tower, hidden), tower.height() as f32);
        let beside = area.split_x(area.size.x - (cells.x * 40.0).min(area.size.x * 0.42));
        let above =
            area.split_y(area.size.y - (cells.y * 38.0 + Table::FOOT).min(area.size.y * 0.42));
        let grid = |area: Area| Grid::new(area.inset(3.0), tower.height());
        let (discs, aside) = if grid(beside.0).side > grid(above.0).side { beside } else { above };
        Self {
            blocks: Blocks::Discs(Discs::Grid(grid(discs))),
            table: Table::fitted(tower, hidden, aside),
            aside,
            window: None,
        }
    }

    /// The unit at which a tower of this height fits: less than usual once it opens up.
    pub fn unit_for(height: f32, foot: Vec2, unit: f32) -> f32 {
        unit.min((foot.y - 4.0) / (height * FORESHORTENING + 0.16))
    }
}

fn headroom(tower: &Tower, playing: bool) -> f32 {
    let usual = if playing { PLAY_HEADROOM } else { HEADROOM };
    if tower.solid().tips() { usual } else { usual + SLICE_HEADROOM }
}
