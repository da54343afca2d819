//! Looking at Farhi's table.

use tantalizer_api::nine::{Table, TableRow};

/// How the table is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sorting {
    /// The column whose largest numbers come first. Without one, the order is the paper's.
    pub column: Option<usize>,
    /// Whether that order is turned round.
    pub reversed: bool,
    /// Whether the paper's numbers show where they differ.
    pub compare: bool,
}

impl Sorting {
    /// Sorted by a column or, if it is already, the other way.
    pub fn by(self, column: Option<usize>) -> Self {
        Self { column, reversed: column == self.column && !self.reversed, ..self }
    }

    /// The places of the rows, in order.
    pub fn order(self, table: &Table) -> Vec<usize> {
        let key = |row: &usize| self.column.map_or(0, |column| table.rows[*row].numbers[column]);
        let mut order: Vec<usize> = Vec::new();
        for row in 0..table.rows.len() {
            order.insert(order.partition_point(|earlier| key(earlier) >= key(&row)), row);
        }
        if self.reversed {
            order.reverse();
        }
        order
    }
}

/// What the table shows about graphs and solutions, and no more.
pub fn findings(table: &Table) -> String {
    let count =
        |test: &dyn Fn(&TableRow) -> bool| table.rows.iter().filter(|row| test(row)).count();
    let split = |row: &TableRow| row.numbers[TableRow::CONNECTED] == 0;
    let stuck_straight = |row: &TableRow| !split(row) && row.numbers[TableRow::PRINTED] == 0;
    let share = |some: usize, all: usize| match some == all {
        true => format!("All {all}"),
        false => format!("{some} of the {all}"),
    };
    format!(
        "{} classes whose graph falls into parts are impossible. {} others have a solution, \
         though {} of them only with the bent tricube.",
        share(count(&|it| split(it) && !it.is_solvable()), count(&split)),
        share(count(&|it| !split(it) && it.is_solvable()), count(&|it| !split(it))),
        count(&|it| stuck_straight(it) && it.is_solvable()),
    )
}
