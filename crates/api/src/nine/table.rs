//! Farhi's table of the 148 classes.

use serde::{Deserialize, Serialize};
use tantalizer::nine::{Row, Shape, table};

/// Farhi's table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// A row for each class, in the paper's order.
    pub rows: Vec<TableRow>,
}

/// One class of sets. [`TableRow::get`] reads its numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow {
    /// The name of its first set.
    pub name: String,
    /// The colours of that set's dicubes, from 0.
    pub dicubes: Vec<[usize; 2]>,
    /// Whether those join all nine colours into one graph.
    pub connected: bool,
    members: usize,
    reduced_members: usize,
    straight_edge: usize,
    straight_centre: usize,
    bent_corner: usize,
    bent_edge: usize,
    bent_centre: usize,
    straight_total: usize,
    bent_total: usize,
    triangles: usize,
    symmetries: usize,
}

/// A column of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The sets in the class.
    Members,
    /// Those of them in the paper's reduced list.
    ReducedMembers,
    /// The solutions with a straight tricube along an edge.
    StraightEdge,
    /// Those with it through the centre.
    StraightCentre,
    /// The solutions with a bent tricube whose first colour is in a corner.
    BentCorner,
    /// Those with it round an edge.
    BentEdge,
    /// Those with its middle at the centre.
    BentCentre,
    /// All the solutions with a straight tricube.
    StraightTotal,
    /// All with a bent one.
    BentTotal,
    /// 1 if the colour graph is connected, and else 0.
    Connected,
    /// The graph's triangles.
    Triangles,
    /// Its symmetries.
    Symmetries,
}

impl Column {
    /// Those that the paper prints, in its order.
    pub const PRINTED: [Self; 7] = [
        Self::Members,
        Self::ReducedMembers,
        Self::StraightEdge,
        Self::StraightCentre,
        Self::BentCorner,
        Self::BentEdge,
        Self::BentCentre,
    ];

    /// The paper's columns, and then ours.
    pub fn all() -> impl Iterator<Item = Self> {
        let graph = [Self::Connected, Self::Triangles, Self::Symmetries];
        Self::PRINTED.into_iter().chain([Self::StraightTotal, Self::BentTotal]).chain(graph)
    }
}

impl TableRow {
    /// Its number in a column.
    pub fn get(&self, column: Column) -> usize {
        match column {
            Column::Members => self.members,
            Column::ReducedMembers => self.reduced_members,
            Column::StraightEdge => self.straight_edge,
            Column::StraightCentre => self.straight_centre,
            Column::BentCorner => self.bent_corner,
            Column::BentEdge => self.bent_edge,
            Column::BentCentre => self.bent_centre,
            Column::StraightTotal => self.straight_total,
            Column::BentTotal => self.bent_total,
            Column::Connected => self.connected.into(),
            Column::Triangles => self.triangles,
            Column::Symmetries => self.symmetries,
        }
    }

    /// Whether either tricube gives a solution.
    pub fn is_solvable(&self) -> bool {
        self.straight_total + self.bent_total > 0
    }
}

impl From<Row> for TableRow {
    fn from(row: Row) -> Self {
        let [straight_edge, straight_centre, bent_corner, bent_edge, bent_centre, _] =
            row.solutions;
        Self {
            name: row.set.name(),
            dicubes: row.set.pieces().dicubes.into(),
            connected: row.connected,
            members: row.members,
            reduced_members: row.reduced_members,
            straight_edge,
            straight_centre,
            bent_corner,
            bent_edge,
            bent_centre,
            straight_total: row.total(Shape::Straight),
            bent_total: row.total(Shape::Bent),
            triangles: row.triangles,
            symmetries: row.symmetries,
        }
    }
}

impl Table {
    /// Works it out from nothing.
    pub fn compute() -> Self {
        Self { rows: table().into_iter().map(TableRow::from).collect() }
    }

    /// The paper's columns as CSV. No name needs quoting, or starts as a formula does.
    pub fn csv(&self) -> String {
        let header = "no,name,dicubes,orbit36,orbit30,straight_edge,straight_center,l_corner,l_edge,l_center\n";
        let line = |(at, row): (usize, &TableRow)| {
            let dicube = |[low, high]: &[usize; 2]| format!("{}{}", low + 1, high + 1);
            let dicubes = row.dicubes.iter().map(dicube).collect::<Vec<_>>().join(" ");
            let counts = Column::PRINTED.map(|column| row.get(column).to_string()).join(",");
            format!("{},{},{dicubes},{counts}\n", at + 1, row.name)
        };
        [header.into()].into_iter().chain(self.rows.iter().enumerate().map(line)).collect()
    }
}
