//! Our own format, in which nothing needs guessing.

use tantalizer::Solid;
use tantalizer::tower::Tower;

use super::row::{Row, split};
use crate::colour::is_symbol;
use crate::text::Cell;
use crate::text::document::Line;

/// A block for each line, if each is just a symbol for each face.
pub(super) fn rows(body: &[Line], solid: Solid) -> Option<Vec<Row>> {
    let faces = solid.faces();
    let row = |line: &Line| {
        let cell = |text: &str| Cell::new(text, line.number);
        let mut cells: Vec<Cell> = line.text.split(' ').take(faces + 1).map(cell).collect();
        if cells.len() == 1 && line.text.chars().count() == faces {
            cells = split(&cells[0]);
        }
        let plain = cells.len() == faces && cells.iter().all(|it| is_symbol(&it.text));
        plain.then(|| Row::new(line.number, cells))
    };
    body.iter().take(Tower::MAX_BLOCKS + 1).map(row).collect()
}
