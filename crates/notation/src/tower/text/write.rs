//! Writes a tower in our own format.

use tantalizer::tower::Tower;

use crate::text::document::{VERSION, VERSION_COMMENT};
use crate::text::palette::Palette;
use crate::text::{Cell, legend};
use crate::tower::Puzzle;

/// The text of a puzzle. [`read`](super::read) gives the same puzzle back.
pub fn write(puzzle: &Puzzle) -> String {
    let Puzzle { title, colours, tower } = puzzle;
    let mut lines = vec![tower.solid().plural().into(), format!("{VERSION_COMMENT}{VERSION}")];
    if !title.is_empty() {
        lines.push(format!("title: {title}"));
    }
    if !faces_tell_all(puzzle) {
        lines.push(format!("colours: {}", legend::write(colours)));
    }
    let compact = tower.colours().all(|colour| colours[colour].symbol.chars().count() == 1);
    for block in tower.blocks() {
        let symbols: Vec<&str> = block.iter().map(|&it| colours[it].symbol.as_str()).collect();
        lines.push(symbols.join(if compact { "" } else { " " }));
    }
    lines.join("\n") + "\n"
}

/// Whether a reader would work out the same colours, in the same order, from the symbols alone.
fn faces_tell_all(Puzzle { colours, tower, .. }: &Puzzle) -> bool {
    let cell = |&colour: &usize| Cell::new(&colours[colour].symbol, 0);
    let faces: Vec<Cell> = tower.blocks().iter().flatten().map(cell).collect();
    Palette::new(None, &faces, Tower::MAX_COLOURS).is_ok_and(|palette| {
        tower.colours().all(|it| palette.number_of(&colours[it].symbol) == Some(it))
            && palette.into_colours() == *colours
    })
}
