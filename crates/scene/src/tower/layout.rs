//! Shares a panel between the blocks and the table of their sides.

use glam::{Vec2, vec2};
use tantalizer::tower::Tower;

use super::table::Table;
use crate::area::{Area, Grid};

/// In levels: the room above the tower for a block to tumble, and below it for its near corner.
const HEADROOM: f32 = 0.95;
const FOOTROOM: f32 = 0.36;
/// In levels: the width that a tumbling block needs.
const TOWER_WIDTH: f32 = 1.85;
/// How tall a level looks from the usual camera.
const FORESHORTENING: f32 = 0.955;

pub(super) enum Blocks {
    /// A tower whose floor has its centre at `foot`, `unit` pixels to a level.
    Standing { foot: Vec2, unit: f32 },
    /// Discs, bottom block first.
    Discs(Grid),
}

pub(super) struct Layout {
    pub blocks: Blocks,
    pub table: Table,
    /// The table's share of the panel.
    pub aside: Area,
}

impl Layout {
    /// With `hidden`, the table has columns for the top and bottom faces.
    pub fn new(tower: &Tower, size: Vec2, stereographic: bool, hidden: bool) -> Self {
        let area = Area::of(size).inset(4.0);
        if stereographic {
            Self::discs(tower, area, hidden)
        } else {
            Self::standing(tower, area, hidden)
        }
    }

    fn standing(tower: &Tower, area: Area, hidden: bool) -> Self {
        let levels = tower.height() as f32 * FORESHORTENING;
        let unit = (area.size.y / (levels + HEADROOM + FOOTROOM))
            .min((area.size.y - Table::FOOT * 0.8) / (levels + HEADROOM))
            .min(area.size.x * 0.46 / TOWER_WIDTH);
        let room = (area.size.x * 0.97 - unit * TOWER_WIDTH) / Table::width_in_cells(tower, hidden);
        let cell = room.min(unit * 0.68).min(68.0);
        let table_width = cell * Table::width_in_cells(tower, hidden);
        let margin = (area.size.x - unit * TOWER_WIDTH - table_width) / 2.6;
        let floor = area.centre().y + unit * (levels + HEADROOM - FOOTROOM) / 2.0;
        let floor = floor.min(area.at(0.0, 1.0).y - Table::FOOT * 0.8);
        let foot = vec2(area.corner.x + margin + unit * TOWER_WIDTH / 2.0, floor);
        let (_, aside) = area.split_x(margin + unit * TOWER_WIDTH);
        let corner = vec2(aside.corner.x + margin * 0.6, floor);
        let table = Table::new(tower, hidden, corner, vec2(cell, unit * FORESHORTENING));
        Self { blocks: Blocks::Standing { foot, unit }, table, aside }
    }

    fn discs(tower: &Tower, area: Area, hidden: bool) -> Self {
        let cells = vec2(Table::width_in_cells(tower, hidden), tower.height() as f32);
        let beside = area.split_x(area.size.x - (cells.x * 40.0).min(area.size.x * 0.42));
        let above =
            area.split_y(area.size.y - (cells.y * 38.0 + Table::FOOT).min(area.size.y * 0.42));
        let grid = |area: Area| Grid::new(area.inset(3.0), tower.height());
        let (discs, aside) = if grid(beside.0).side > grid(above.0).side { beside } else { above };
        Self {
            blocks: Blocks::Discs(grid(discs)),
            table: Table::fitted(tower, hidden, aside),
            aside,
        }
    }

    /// The unit at which a tower of this height fits: less than usual once it opens up.
    pub fn unit_for(height: f32, foot: Vec2, unit: f32) -> f32 {
        unit.min((foot.y - 4.0) / (height * FORESHORTENING + 0.25))
    }

    /// The centre and radius of the disc at a level.
    pub fn disc(grid: Grid, level: usize) -> (Vec2, f32) {
        (grid.cell(level).centre(), grid.side * 0.46)
    }
}
