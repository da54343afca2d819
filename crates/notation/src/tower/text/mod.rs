//! A tower as text, in and out. One reader takes our own format and the files that people have.
//!
//! ```
//! use tantalizer_notation::tower::text::{OrderSource, read, write};
//!
//! let reading = read("[[1, 1, 2, 2, 1, 2], [2, 1, 2, 1, 1, 1]]", None)?;
//! assert_eq!(reading.order.to_string(), "front back left right top bottom");
//! assert_eq!(reading.order_source, OrderSource::Assumed);
//! assert_eq!(write(&reading.puzzle), "cubes\n// tantalizer text 1\n112212\n212111\n");
//! # Ok::<(), tantalizer_notation::text::ReadError>(())
//! ```

mod columns;
mod gather;
mod order;
mod preamble;
mod shapes;
mod table;
mod write;

use tantalizer::Solid;
use tantalizer::tower::Tower;

pub use crate::text::suggestion::Suggestion;
pub use order::{FaceOrder, OrderSource};
pub use write::write;

use super::Puzzle;
use crate::text::document::{self, Document, Line};
use crate::text::palette::Palette;
use crate::text::suggestion::suggestions;
use crate::text::{Cell, Notes, ReadError, quoted};
use table::Table;

/// A puzzle, and everything that was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The order in which the text was taken to list each block's faces.
    pub order: FaceOrder,
    /// Where that order came from.
    pub order_source: OrderSource,
    /// Colours that look mistyped.
    pub suggestions: Vec<Suggestion>,
    /// A sentence for anything else that was assumed or skipped.
    pub notes: Vec<String>,
    /// Each of the puzzle's colours as the text first spells it: `R`, `7` or `Green`.
    pub spellings: Vec<String>,
}

/// Reads a tower. An `order` overrides whatever the text says about the order of the faces.
pub fn read(text: &str, order: Option<&FaceOrder>) -> Result<Reading, ReadError> {
    let document = Document::parse(text, &["title", "colours", "order"])?;
    let mut table = Table::new(&document)?;
    if !table.read_plain(&document.body) {
        table.read_any(&document.body)?;
    }
    let solid = table.check_blocks()?;
    let Table { rows, title, order: stated, mut notes, .. } = table;
    let (order, order_source) = choose_order(solid, order, stated, &mut notes);

    if order_source == OrderSource::Assumed {
        note_order_in_comments(&document.comments, &order, &mut notes);
    }

    let faces: Vec<Cell> = rows.into_iter().flat_map(|row| row.cells).collect();
    let palette = Palette::new(document.setting("colours"), &faces, Tower::MAX_COLOURS)?;
    let numbers: Vec<usize> = faces.iter().filter_map(|it| palette.number_of(&it.text)).collect();
    let blocks = numbers.chunks(solid.faces()).map(|written| order.arrange(written)).collect();
    let tower = Tower::new(solid, blocks).map_err(|error| ReadError::new(error.to_string()))?;

    if let Some(Cell { text, line, .. }) = palette.stray_word() {
        let word = quoted(text);
        notes
            .add(format!("Line {line}: {word} was read as a colour, though the rest are numbers."));
    }
    let (suggestions, spellings) = (suggestions(&palette), palette.spellings());
    let title = document::title(&title.unwrap_or_default(), &mut notes);
    let puzzle = Puzzle { title, colours: palette.into_colours(), tower };
    Ok(Reading { puzzle, order, order_source, suggestions, notes: notes.0, spellings })
}

fn solid_named(kind: Line) -> Result<Solid, ReadError> {
    Solid::ALL.iter().copied().find(|solid| solid.plural() == kind.text).ok_or_else(|| {
        let towers: Vec<&str> = Solid::ALL.iter().map(|solid| solid.plural()).collect();
        let cause = format!(
            "“{}” is not a kind of tower. Towers are made of {}; \
             the other puzzles are nine, happy and digits.",
            kind.text,
            towers.join(", ")
        );
        ReadError::at(kind.number, cause)
    })
}

/// A comment changes nothing, but one that lists the faces in another order is worth a word.
fn note_order_in_comments(comments: &[Line], used: &FaceOrder, notes: &mut Notes) {
    let listed = |line: &Line| Some((line.number, FaceOrder::mentioned_in(line.text)?));
    if let Some((line, order)) = comments.iter().find_map(listed).filter(|it| it.1 != *used) {
        notes.add(format!(
            "Line {line} is a comment, so its face order was not used. To use it, write “order: {order}”."
        ));
    }
}

fn choose_order(
    solid: Solid,
    chosen: Option<&FaceOrder>,
    stated: Option<FaceOrder>,
    notes: &mut Notes,
) -> (FaceOrder, OrderSource) {
    for (order, source) in [(chosen.cloned(), OrderSource::Chosen), (stated, OrderSource::Stated)] {
        match order {
            Some(order) if order.solid() == solid => return (order, source),
            Some(order) => notes.add(format!(
                "The face order “{order}” does not fit {}, so it was not used.",
                solid.plural()
            )),
            None => {}
        }
    }
    (FaceOrder::usual(solid), OrderSource::Assumed)
}
