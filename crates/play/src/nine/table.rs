//! Looking at Farhi's table.

use std::cmp::Reverse;

use tantalizer::nine::{Set, Shape};
use tantalizer_api::nine::{Column, Table, TableRow};
use tantalizer_notation::nine::library;
use tantalizer_notation::nine::link::TableView;
use tantalizer_words::{Text, text};

/// How the table is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableOptions {
    /// The column whose largest numbers come first. Without one, the order is the paper's.
    pub sorted_by: Option<Column>,
    /// Whether that order is turned round.
    pub reversed: bool,
    /// Whether the paper's numbers show where they differ.
    pub compare: bool,
    /// The class that was last opened, from 0.
    pub chosen: Option<usize>,
}

impl From<TableView> for TableOptions {
    fn from(TableView { sorted_by, reversed, compare, chosen }: TableView) -> Self {
        Self {
            sorted_by: sorted_by.and_then(|at| Column::all().nth(at)),
            reversed,
            compare,
            chosen,
        }
    }
}

impl From<TableOptions> for TableView {
    fn from(TableOptions { sorted_by, reversed, compare, chosen }: TableOptions) -> Self {
        let sorted_by = Column::all().position(|it| Some(it) == sorted_by);
        Self { sorted_by, reversed, compare, chosen }
    }
}

/// A row as it is shown.
pub struct ListedRow<'a> {
    /// Its place in the paper's order, from 0.
    pub index: usize,
    /// Its class.
    pub class: &'a TableRow,
    /// One for each of [`TableOptions::COLUMNS`].
    pub cells: Vec<Cell>,
}

/// An entry of the table.
pub struct Cell {
    /// What we find.
    pub value: Text,
    /// What the paper prints, if that differs and is to be shown.
    pub misprint: Option<usize>,
}

impl TableOptions {
    /// The columns as they are shown. A phone has room for only the first few.
    pub const COLUMNS: [Column; 12] = [
        Column::StraightTotal,
        Column::BentTotal,
        Column::StraightEdge,
        Column::StraightCentre,
        Column::BentCorner,
        Column::BentEdge,
        Column::BentCentre,
        Column::Connected,
        Column::Triangles,
        Column::Symmetries,
        Column::Members,
        Column::ReducedMembers,
    ];

    /// Sorted by a column or, if it is already, the other way.
    pub fn sorted(self, by: Option<Column>) -> Self {
        Self { sorted_by: by, reversed: by == self.sorted_by && !self.reversed, ..self }
    }

    /// Whether the numbers that it is sorted by rise down the table.
    pub fn is_ascending(self) -> bool {
        self.reversed == self.sorted_by.is_some()
    }

    /// The rows, in order.
    pub fn rows(self, table: &Table) -> Vec<ListedRow<'_>> {
        let printed = if self.compare { library::printed() } else { Vec::new() };
        let listed = |(index, class)| {
            let printed = printed.get(index).map_or(&[][..], Vec::as_slice);
            ListedRow { index, class, cells: cells(class, printed) }
        };
        let mut rows: Vec<ListedRow> = table.rows.iter().enumerate().map(listed).collect();
        tiny_sort::stable::sort_by_key(&mut rows, |row| {
            Reverse(self.sorted_by.map(|column| row.class.get(column)))
        });
        if self.reversed {
            rows.reverse();
        }
        rows
    }

    /// The line over the table.
    pub fn note(self, table: &Table) -> Text {
        if self.compare { text!(nine_table_compare_about) } else { findings(table) }
    }
}

/// A class as a set to play: with the `preferred` tricube, unless only the other gives solutions.
pub(super) fn set_of(class: &TableRow, preferred: Shape) -> Option<Set> {
    let shape = match (class.get(Column::StraightTotal), class.get(Column::BentTotal)) {
        (0, 1..) => Shape::Bent,
        (1.., 0) => Shape::Straight,
        _ => preferred,
    };
    Set::from_name(&class.name, shape).ok()
}

fn cells(class: &TableRow, printed: &[usize]) -> Vec<Cell> {
    let cell = |column| Cell {
        value: match (column, class.connected) {
            (Column::Connected, true) => text!(nine_table_yes),
            (Column::Connected, false) => text!(nine_table_no),
            _ => class.get(column).into(),
        },
        misprint: (Column::PRINTED.iter().zip(printed))
            .find(|&(&at, &it)| at == column && it != class.get(column))
            .map(|it| *it.1),
    };
    TableOptions::COLUMNS.map(cell).into()
}

/// What the table shows about graphs and solutions, and no more.
fn findings(table: &Table) -> Text {
    let count = |test: fn(&TableRow) -> bool| table.rows.iter().filter(|row| test(row)).count();
    let (all, some) = (count(|it| !it.connected), count(|it| !it.connected && !it.is_solvable()));
    let disconnected = text!(nine_table_disconnected, all, some, exceptions = all - some);
    let (all, some) = (count(|it| it.connected), count(|it| it.connected && it.is_solvable()));
    let bent = count(|it| it.connected && it.is_solvable() && it.get(Column::StraightTotal) == 0);
    let connected = text!(nine_table_connected, all, some, bent, exceptions = all - some);
    Text::sentences([disconnected, connected])
}
