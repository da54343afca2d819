//! The rows of a text, on their way to being one block each.

use tantalizer::Solid;
use tantalizer::tower::Tower;

use super::{FaceOrder, solid_named};
use crate::colour::{hue_of_word, is_symbol};
use crate::text::document::{Document, Line};
use crate::text::{Cell, Notes, ReadError, tree};

/// Room for the tallest tower with labels, brackets and spare columns. It bounds all later work.
const MAX_NODES: usize = 40 * Tower::MAX_BLOCKS;

/// Cells that belong together: most often a line, and in the end a block.
pub struct Row {
    pub line: usize,
    pub label: Option<String>,
    pub cells: Vec<Cell>,
    /// Whether the cells were the characters of one word.
    pub compact: bool,
}

impl Row {
    pub fn new(line: usize, cells: Vec<Cell>) -> Self {
        Self { line, label: None, cells, compact: false }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// Splits a row that is one word, perhaps after its number, into a face for each character.
    fn spread(&mut self, solid: Option<Solid>) {
        let long = |cell: &Cell| {
            let length = cell.text.chars().count();
            matches!(length, 5..=9 | 12 | 20) || solid.is_some_and(|it| it.faces() == length)
        };
        let (label, word) = match self.cells.as_slice() {
            [word] => (None, word),
            [label, word] if long(word) && label.text.len() <= 3 => (Some(label), word),
            _ => return,
        };
        if hue_of_word(&word.text).is_none() {
            self.label = label.map(|it| it.text.clone()).or(self.label.take());
            self.compact = !word.text.contains(tree::ends_word);
            self.cells = split(word);
        }
    }
}

/// The words of a cell that holds a whole row, or else its characters.
pub fn split(cell: &Cell) -> Vec<Cell> {
    let part = |text: &str| Cell { text: text.into(), line: cell.line, column: cell.column };
    let parts: Vec<&str> = if cell.text.contains(tree::ends_word) {
        cell.text.split(tree::ends_word).collect()
    } else {
        cell.text.split("").collect()
    };
    parts.into_iter().filter(|text| !text.is_empty()).map(part).collect()
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// What the text has said about itself so far.
    pub solid: Option<Solid>,
    pub title: Option<String>,
    pub order: Option<FaceOrder>,
    pub count: Option<Count>,
    pub notes: Notes,
}

/// A line that says how many blocks follow.
#[derive(Clone, Copy)]
pub struct Count {
    pub line: usize,
    pub blocks: usize,
}

impl Table {
    pub fn new(document: &Document) -> Result<Self, ReadError> {
        let mut table = Self {
            solid: document.kind.map(solid_named).transpose()?,
            title: document.setting("title").map(|line| line.text.into()),
            ..Self::default()
        };
        if let Some(Line { number, text }) = document.setting("order") {
            table.state_order(number, text.parse().map_err(|it: ReadError| it.cause))?;
        }
        Ok(table)
    }

    /// Reads our own format, in which nothing needs guessing, and says whether that is what it was.
    pub fn read_plain(&mut self, body: &[Line]) -> bool {
        let Some(faces) = self.solid.map(Solid::faces) else { return false };
        let row = |line: &Line| {
            let cell = |text: &str| Cell { text: text.into(), line: line.number, column: 0 };
            let mut cells: Vec<Cell> = line.text.split(' ').take(faces + 1).map(cell).collect();
            if cells.len() == 1 && line.text.chars().count() == faces {
                cells = split(&cells[0]);
            }
            let plain = cells.len() == faces && cells.iter().all(|it| is_symbol(&it.text));
            plain.then(|| Row::new(line.number, cells))
        };
        let rows: Option<_> = body.iter().take(Tower::MAX_BLOCKS + 1).map(row).collect();
        rows.map(|rows| self.rows = rows).is_some()
    }

    /// Reads any of the forms in which people keep blocks.
    pub fn read_any(&mut self, body: &[Line]) -> Result<(), ReadError> {
        for line in tree::parse(body, MAX_NODES)?.ok_or_else(too_many_blocks)? {
            self.gather(&line, 0)?;
        }
        if self.join_named_faces()? {
            return Ok(());
        }
        self.split_list_of_blocks();
        self.spread_words()?;
        let header = self.read_preamble(body)?;
        if let Some(header) = header.filter(|it| it.cells.len() > Solid::Cube.faces()) {
            return self.keep_named_columns(&header);
        }
        if !self.fold_nets()? {
            self.join_pairs()?;
            self.drop_labels();
        }
        if self.rows.len() <= Tower::MAX_BLOCKS {
            self.note_odd_block();
        }
        Ok(())
    }

    /// Spreads rows such as `GWRBRR`, unless the other rows show that colours are whole words.
    fn spread_words(&mut self) -> Result<(), ReadError> {
        let wordy = |row: &&Row| {
            row.cells.len() >= 4 && row.texts().skip(1).any(|text| text.chars().nth(1).is_some())
        };
        let (wordy, all) = (self.rows.iter().filter(wordy).count(), self.rows.len());
        if wordy < 2 || 4 * wordy < all {
            let mut cells = 0;
            for row in &mut self.rows {
                row.spread(self.solid);
                cells += row.cells.len();
                if cells > MAX_NODES {
                    return Err(too_many_blocks());
                }
            }
        }
        Ok(())
    }

    /// Records the order that a line gives, or its complaint about one.
    pub fn state_order(
        &mut self,
        line: usize,
        order: Result<FaceOrder, String>,
    ) -> Result<(), ReadError> {
        let order = order.map_err(|cause| ReadError::at(line, cause))?;
        match self.order.replace(order) {
            Some(earlier) if Some(&earlier) != self.order.as_ref() => Err(ReadError::at(
                line,
                format!(
                    "this order of faces differs from “{earlier}”, given before. Keep just one."
                ),
            )),
            _ => Ok(()),
        }
    }

    /// How many rows have this many cells.
    pub fn rows_of(&self, width: usize) -> usize {
        self.rows.iter().filter(|row| row.cells.len() == width).count()
    }

    /// The solid that the text names, or else the one that most rows fit.
    pub fn likely_solid(&self) -> Option<Solid> {
        let fitting = |solid: &Solid| self.rows_of(solid.faces());
        // Four cells are also the belt of a cube's net, or a cube that lacks a pair.
        let plausible = |solid: &Solid| {
            solid.has_opposite_faces()
                || self.rows_of(Solid::Cube.faces()) == 0 && 2 * fitting(solid) > self.rows.len()
        };
        let best = Solid::ALL.iter().copied().filter(plausible).rev().max_by_key(fitting);
        self.solid.or(best.filter(|solid| fitting(solid) > 0))
    }

    /// Checks that every row is now one block of the same solid.
    pub fn check_blocks(&mut self) -> Result<Solid, ReadError> {
        let Some(first) = self.rows.first() else {
            return Err(ReadError::new(
                "There are no blocks here. Write one on each line, like GWRBRR or 1 2 3 4 1 2.",
            ));
        };
        let solid = self.likely_solid().ok_or_else(|| unknown_solid(first))?;
        if let Some(row) = self.rows.iter().find(|row| row.cells.len() != solid.faces()) {
            return Err(self.misfit(row, solid));
        }
        if self.rows.len() > Tower::MAX_BLOCKS {
            return Err(too_many_blocks());
        }
        if let Some(Count { line, blocks }) = self.count.filter(|it| it.blocks != self.rows.len()) {
            let found = self.rows.len();
            let cause = format!(
                "this says there are {blocks} blocks, but the lines below hold {found}. \
                 Correct the number, or the blocks."
            );
            return Err(ReadError::at(line, cause));
        }
        if self.solid.is_none() {
            let (faces, plural) = (solid.faces(), solid.plural());
            self.notes.add(format!("Each block has {faces} faces, so they were read as {plural}."));
        }
        Ok(solid)
    }

    fn misfit(&self, row: &Row, solid: Solid) -> ReadError {
        if self.is_prose(row) && self.rows_of(solid.faces()) > 0 {
            let cause = "this does not look like a block. If it is a remark, start it with //.";
            return ReadError::at(row.line, cause);
        }
        let (name, found, needed) = (solid.name(), faces(row.cells.len()), solid.faces());
        ReadError::at(row.line, format!("this {name} has {found}; it needs {needed}."))
    }
}

fn unknown_solid(row: &Row) -> ReadError {
    let found = row.cells.len();
    if found == Solid::Tetrahedron.faces() {
        let cause = "this block has 4 faces, but most of the others do not.";
        return ReadError::at(row.line, cause);
    }
    let advice = match found {
        2 => " If each line is two opposite faces, put the number of cubes on a line above.",
        7 | 9 | 13 | 21 => {
            " If one column is not a face, remove it, or name the faces in a header."
        }
        _ => "",
    };
    let found = faces(found);
    ReadError::at(
        row.line,
        format!(
            "this block has {found}; a cube needs 6, and the other solids 4, 8, 12 or 20.{advice}"
        ),
    )
}

fn faces(count: usize) -> String {
    format!("{count} {}", if count == 1 { "face" } else { "faces" })
}

fn too_many_blocks() -> ReadError {
    let most = Tower::MAX_BLOCKS;
    ReadError::new(format!("This is too much for one tower. The limit is {most} blocks."))
}
