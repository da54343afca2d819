use serde::{Deserialize, Serialize};
use tantalizer::nine::{Row, Shape, table};

/// Farhi's table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// A row for each class, in the paper's order.
    pub rows: Vec<TableRow>,
}

/// One class of sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow {
    /// The name of its first set.
    pub name: String,
    /// That set's dicubes, such as "12 14 23".
    pub dicubes: String,
    /// A number for each of [`TableRow::COLUMNS`].
    pub numbers: Vec<usize>,
}

impl TableRow {
    /// The group and the name of each column. The paper prints the first [`TableRow::PRINTED`].
    pub const COLUMNS: [(&str, &str); 12] = [
        ("Members", "all"),
        ("Members", "reduced"),
        ("Straight", "edge"),
        ("Straight", "centre"),
        ("Bent", "corner"),
        ("Bent", "edge"),
        ("Bent", "centre"),
        ("Solutions", "straight"),
        ("Solutions", "bent"),
        ("Graph", "connected"),
        ("Graph", "triangles"),
        ("Graph", "symmetries"),
    ];
    /// How many of the columns the paper prints.
    pub const PRINTED: usize = 7;
    /// The column that is 1 for a connected graph, and else 0. The other features follow it.
    pub const CONNECTED: usize = 9;

    /// Whether either tricube gives a solution.
    pub fn is_solvable(&self) -> bool {
        self.numbers[Self::PRINTED..Self::CONNECTED].iter().any(|&total| total > 0)
    }
}

impl From<Row> for TableRow {
    fn from(row: Row) -> Self {
        let dicubes =
            row.set.pieces().dicubes.map(|[low, high]| format!("{}{}", low + 1, high + 1));
        let mut numbers = vec![row.members, row.reduced_members];
        numbers.extend(&row.solutions[..5]);
        numbers.extend([row.total(Shape::Straight), row.total(Shape::Bent)]);
        numbers.extend([row.connected.into(), row.triangles, row.symmetries]);
        Self { name: row.set.name(), dicubes: dicubes.join(" "), numbers }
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
            let counts: Vec<String> =
                row.numbers[..TableRow::PRINTED].iter().map(usize::to_string).collect();
            format!("{},{},{},{}\n", at + 1, row.name, row.dicubes, counts.join(","))
        };
        [header.into()].into_iter().chain(self.rows.iter().enumerate().map(line)).collect()
    }
}
