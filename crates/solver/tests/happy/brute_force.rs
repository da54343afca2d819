//! Solutions and the matrix F from their definitions, on plain grids.

use std::collections::BTreeSet;

pub type Grid = Vec<Vec<bool>>;
type Cells = BTreeSet<[usize; 3]>;

/// The four turns of a grid, and of its mirror image.
pub fn eight(grid: &Grid) -> Vec<Grid> {
    let n = grid.len();
    let turn = |it: &Grid| -> Grid {
        (0..n).map(|row| (0..n).map(|column| it[n - 1 - column][row]).collect()).collect()
    };
    let mirror: Grid = grid.iter().map(|row| row.iter().rev().copied().collect()).collect();
    let turns = |first: Grid| std::iter::successors(Some(first), |it| Some(turn(it))).take(4);
    turns(grid.clone()).chain(turns(mirror)).collect()
}

pub fn related(a: &Grid, b: &Grid) -> bool {
    let last = a.len() - 1;
    let corner = |at: usize| match (a[0][at], b[0][at]) {
        (true, true) => false,
        (false, false) => !(a[1][at] && b[1][at]),
        _ => true,
    };
    (1..last).all(|at| a[0][at] != b[0][at]) && corner(0) && corner(last)
}

/// c1, and cs1 in eighths.
pub fn least_column_sums(grids: &[Grid]) -> (usize, usize) {
    let matrices: Vec<Vec<Grid>> = grids.iter().map(eight).collect();
    let mut sums = Vec::new();
    for (piece, column) in
        matrices.iter().enumerate().flat_map(|(at, it)| it.iter().map(move |it| (at, it)))
    {
        let (mut plain, mut weighted) = (0, 0);
        for (_, rows) in matrices.iter().enumerate().filter(|(other, _)| *other != piece) {
            for row in rows.iter().filter(|row| related(row, column)) {
                plain += 1;
                weighted += 8 / rows.iter().filter(|it| *it == row).count();
            }
        }
        sums.push((plain, weighted));
    }
    (
        sums.iter().map(|it| it.0).min().unwrap_or_default(),
        sums.iter().map(|it| it.1).min().unwrap_or_default(),
    )
}

fn laid(grid: &Grid, wall: usize) -> Cells {
    let n = grid.len();
    let full = (0..n * n).map(|at| (at / n, at % n)).filter(|&(row, column)| grid[row][column]);
    let place = |(row, column)| {
        let mut cell = [wall % 2 * (n - 1), row, column];
        cell.rotate_right(wall / 2);
        cell
    };
    full.map(place).collect()
}

fn canonical(parts: &[Cells], n: usize) -> BTreeSet<Cells> {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let image = |symmetry: usize| {
        let moved = |cell: &[usize; 3]| {
            orders[symmetry / 8]
                .map(|axis| if symmetry >> axis & 1 == 1 { n - 1 - cell[axis] } else { cell[axis] })
        };
        parts.iter().map(|part| part.iter().map(moved).collect()).collect()
    };
    (0..48).map(image).min().unwrap_or_default()
}

/// The pieces have as many cells as the cube, so they fill it if they do not overlap.
pub fn solutions(grids: &[Grid]) -> usize {
    fn extend(
        options: &[Vec<(usize, Cells)>],
        walls: &mut Vec<usize>,
        parts: &mut Vec<Cells>,
        found: &mut dyn FnMut(&[Cells]),
    ) {
        let Some(choices) = options.get(parts.len()) else { return found(parts) };
        for (wall, cells) in choices {
            if !walls.contains(wall) && parts.iter().all(|part| part.is_disjoint(cells)) {
                walls.push(*wall);
                parts.push(cells.clone());
                extend(options, walls, parts, found);
                walls.pop();
                parts.pop();
            }
        }
    }
    let everywhere = |grid: &Grid| {
        let looks: BTreeSet<Grid> = eight(grid).into_iter().collect();
        (0..6).flat_map(|wall| looks.iter().map(move |it| (wall, laid(it, wall)))).collect()
    };
    let mut options: Vec<Vec<(usize, Cells)>> = grids.iter().map(everywhere).collect();
    options[0].truncate(1);
    let mut different = BTreeSet::new();
    extend(&options, &mut Vec::new(), &mut Vec::new(), &mut |parts| {
        different.insert(canonical(parts, grids[0].len()));
    });
    different.len()
}
