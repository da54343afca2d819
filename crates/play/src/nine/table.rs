//! Looking at Farhi's table.

use tantalizer_api::nine::{Table, TableRow};

/// The places of the rows, sorted by a column with its largest numbers first, or in the paper's order.
pub fn sorted(table: &Table, column: Option<usize>, reversed: bool) -> Vec<usize> {
    let key = |row: &usize| column.map_or(0, |column| table.rows[*row].numbers[column]);
    let mut order: Vec<usize> = Vec::new();
    for row in 0..table.rows.len() {
        order.insert(order.partition_point(|earlier| key(earlier) >= key(&row)), row);
    }
    if reversed {
        order.reverse();
    }
    order
}

/// What the table shows about graphs and solutions, and no more.
pub fn findings(table: &Table) -> String {
    let count =
        |test: &dyn Fn(&TableRow) -> bool| table.rows.iter().filter(|row| test(row)).count();
    let features = |row: &TableRow| row.numbers[TableRow::CONNECTED..].to_vec();
    let has_twin = |row: &TableRow| {
        table.rows.iter().any(|it| it.is_solvable() && features(it) == features(row))
    };
    let split = |row: &TableRow| row.numbers[TableRow::CONNECTED] == 0;
    let (hopeless, twinned) =
        (count(&|it| !it.is_solvable()), count(&|it| !it.is_solvable() && has_twin(it)));
    let symmetries = |row: &TableRow| row.numbers[TableRow::CONNECTED + 2];
    let least = table.rows.iter().filter(|it| !it.is_solvable()).map(symmetries).min().unwrap_or(0);
    format!(
        "{hopeless} classes have no solution with either tricube. {} of them have a graph in separate parts, as do {} \
         that can be solved. Each has {least} or more symmetries, as do {} that can be solved. {twinned} of them match a \
         solvable class in all three features{}.",
        count(&|it| !it.is_solvable() && split(it)),
        count(&|it| it.is_solvable() && split(it)),
        count(&|it| it.is_solvable() && symmetries(it) >= least),
        if twinned > 0 { ", so these features alone do not decide it" } else { "" },
    )
}
