//! Finds the rows in lines, nested lists and records.

use tantalizer::tower::Tower;

use super::cause::{Cause, Refusal};
use super::heading::{Heading, names_a_face};
use super::order::{CUBE_FACES, face_named};
use super::row::{Row, is_sequence, split};
use super::table::{Table, solid_of};
use crate::colour::hue_of_word;
use crate::text::document::Line;
use crate::text::spelling::tidy;
use crate::text::tokens::ends_word;
use crate::text::tree::{self, Node};
use crate::text::{Cell, MAX_COLUMNS, Note, SharedCause, TextError, is_one_of};

/// Room for the tallest tower with labels, brackets and spare columns. It bounds all later work.
const MAX_NODES: usize = 40 * Tower::MAX_BLOCKS;
/// A list that is longer than this holds more than one block.
const WIDEST_ROW: usize = 9;

const TITLE: &[&str] = &["title", "name"];
const ORDER: &[&str] = &["order", "face_order", "faceOrder"];
const PALETTE: &[&str] = &["colours", "colors", "palette"];
const FACES: &[&str] = &["faces", "sides"];
/// Beside a list, these show that the words are a program's.
const KEYWORDS: &[&str] = &["new", "const", "static", "final", "public", "private", "return", "as"];

fn is_labelled(node: &Node, labels: &[&str]) -> bool {
    node.label.as_ref().is_some_and(|label| is_one_of(label, labels))
}

fn heading(node: &Node) -> Heading {
    node.label.as_deref().map_or(Heading::Other, Heading::of)
}

fn is_group(node: &Node) -> bool {
    node.cell().is_none()
}

/// The keys of a record that has one value for each face of a cube.
fn keys(node: &Node) -> Option<Vec<&str>> {
    let keys = node.children().iter().map(|it| it.label.as_deref().filter(|_| !is_group(it)));
    (node.children().len() == CUBE_FACES).then(|| keys.collect())?
}

fn is_pair(node: &Node) -> bool {
    matches!(node.children(), [_, second] if second.label.is_none())
        && !node.children().iter().any(is_group)
}

/// Whether it is a net such as `[top, [the ring], bottom]`, whose parts are rows.
fn is_net(node: &Node) -> bool {
    let widths = || node.children().iter().map(|it| it.children().len().max(1));
    let is_flat = |it: &Node| it.label.is_none() && !it.children().iter().any(is_group);
    matches!(widths().sum::<usize>(), 6 | 7)
        && widths().any(|width| matches!(width, 3 | 4))
        && node.children().iter().all(is_flat)
}

/// Whether its brackets only pair the faces of one block, or are an aside in a sentence.
fn is_one_row(node: &Node) -> bool {
    let groups: Vec<&Node> = node.children().iter().filter(|it| is_group(it)).collect();
    let small = |it: &&Node| it.children().len() <= 4 && !it.children().iter().any(is_group);
    let loose = |it: &Node| !is_group(it) && it.label.is_none();
    let belongs = match groups.iter().filter(|it| is_pair(it)).count() {
        2.. => true,
        _ if groups.iter().any(|it| it.label.is_some()) => false,
        pairs => pairs == 1 || node.children().iter().any(loose),
    };
    groups.is_empty() || groups.len() <= 4 && groups.iter().all(small) && belongs
}

impl Table {
    /// Cuts the body of a text into rows of cells.
    pub(super) fn gather(&mut self, body: &[Line]) -> Result<(), Refusal> {
        let lines = tree::parse(body, MAX_NODES, tidy).map_err(crate::text::Refusal::widen)?;
        let lines = lines.ok_or_else(|| Refusal::new(Cause::TooManyBlocks))?;
        // Tags are dropped, and with them what `<top>` says.
        let is_face = |tag: &str| {
            tag.split_once('>').is_some_and(|it| it.0.len() > 2 && face_named(it.0).is_some())
        };
        let tagged = body.iter().find(|line| line.text.split('<').skip(1).any(is_face));
        self.unknown_header = tagged.map(|line| line.number);
        lines.iter().try_for_each(|line| self.add_node(line, 0))
    }

    /// A line has depth 0, and each bracket adds one.
    fn add_node(&mut self, node: &Node, depth: usize) -> Result<(), Refusal> {
        let children = node.children();
        let names_face = |it: &&Node| it.label.as_deref().is_some_and(names_a_face);
        let faces: usize = children.iter().map(|it| heading(it).faces()).sum();
        let is_record = children.iter().filter(names_face).count() > 1
            && (faces > CUBE_FACES / 2 || keys(node).is_none());
        let has_faces = children.iter().any(|it| is_labelled(it, FACES));
        if let [only] = children
            && self.take_setting(only, depth)?
        {
            return Ok(());
        } else if !is_record && !has_faces && is_net(node) {
            self.rows.extend(children.iter().map(|part| Row::new(part.line, part.cells())));
            return Ok(());
        } else if !is_record && !has_faces && is_one_row(node) {
            return self.add_row(node, depth);
        }
        let groups = children.iter().filter(|it| is_group(it)).count();
        let mut loose = Vec::new();
        for child in children {
            let is_detail = if is_record {
                heading(child).faces() == 0
            } else if is_group(child) {
                is_labelled(child, PALETTE) && (groups > 1 || depth == 0)
            } else {
                !is_labelled(child, FACES)
            };
            if !is_record && !has_faces && self.take_setting(child, depth)? {
                continue;
            }
            if is_detail && child.label.is_some() {
                self.note(Note::OtherValues);
            } else if child.label.is_some() || is_group(child) {
                self.add_loose(std::mem::take(&mut loose), groups);
                self.add_node(child, depth + 1)?;
            } else {
                loose.extend(child.cell().cloned());
            }
        }
        self.add_loose(loose, 0);
        Ok(())
    }

    /// Takes a program's `title = "…"` or `"order": […]`, and says whether the node was one.
    fn take_setting(&mut self, node: &Node, depth: usize) -> Result<bool, Refusal> {
        if depth > 1 {
            return Ok(false);
        }
        if let Some(cell) = node.cell().filter(|_| is_labelled(node, TITLE)) {
            self.title.get_or_insert_with(|| cell.text.clone());
        } else if is_labelled(node, ORDER) {
            let names: Vec<String> = node.cells().into_iter().map(|cell| cell.text).collect();
            self.state_order(node.line, names.join(" ").parse())?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Adds the words that stand outside brackets. One word before one list is its label.
    fn add_loose(&mut self, cells: Vec<Cell>, lists: usize) {
        match &cells[..] {
            [] => {}
            [_] if lists == 1 => self.note(Note::Labels),
            _ if cells.iter().any(|cell| KEYWORDS.contains(&cell.text.as_str())) => {}
            [first, ..] => self.rows.push(Row::new(first.line, cells)),
        }
    }

    fn add_row(&mut self, node: &Node, depth: usize) -> Result<(), Refusal> {
        let (children, mut cells) = (node.children(), node.cells());
        if children.len() > CUBE_FACES / 2 && children.iter().all(is_pair) {
            return Err(Refusal::at(node.line, Cause::FourPairs));
        } else if children.iter().any(is_pair) {
            cells.retain(|cell| cell.text != "new");
        }
        let only_numbers = |key: &&str| Heading::of(key) != Heading::Other && !names_a_face(key);
        if let Some(keys) = keys(node).filter(|it| !is_sequence(it) && !it.iter().all(only_numbers))
        {
            match keys.join(" ").parse() {
                Ok(order) => self.state_order(node.line, Ok(order))?,
                Err(_) => self.unknown_header = self.unknown_header.or(Some(node.line)),
            }
        }
        let widest = WIDEST_ROW.max(self.kind.map_or(0, |solid| solid.faces() + 1));
        let lines = cells.chunk_by(|one, next| one.line == next.line);
        if cells.len() > widest
            && (2..cells.len()).contains(&lines.clone().count())
            && heading(node).faces() == 0
        {
            // One pair of brackets round a whole table.
            self.rows.extend(lines.map(|line| Row::new(line[0].line, line.to_vec())));
        } else if !cells.is_empty() {
            if depth > 0 {
                // The columns of a list count from its bracket.
                cells.iter_mut().enumerate().for_each(|(column, cell)| cell.column = column);
            }
            let label = node.label.clone().or_else(|| children.first()?.label.clone());
            self.rows.push(Row { label, ..Row::new(node.line, cells) });
        }
        Ok(())
    }

    /// Makes `PINK` of `Hue.PINK`, if every cell starts with the same name.
    pub(super) fn drop_type_name(&mut self) {
        let first = self.rows.first().and_then(|row| row.texts().next()?.rsplit_once('.'));
        let Some(name) = first.map(|(name, _)| format!("{name}.")) else { return };
        let is_member =
            |it: &str| it.strip_prefix(&name).is_some_and(|it| it.starts_with(char::is_alphabetic));
        if self.rows.iter().flat_map(Row::texts).all(is_member) {
            for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
                cell.text.drain(..name.len());
            }
        }
    }

    /// Makes a row of each word in a lone list such as `["GWRBRR", "RGBBWG"]`.
    pub(super) fn split_list_of_blocks(&mut self) {
        let [row] = self.rows.as_slice() else { return };
        // Too many words have four letters for that alone to make them tetrahedra.
        let is_block = |cell: &&Cell| {
            solid_of(split(cell).len()).is_some_and(|it| it.faces() > 4 || self.kind == Some(it))
                && hue_of_word(&cell.text).is_none()
        };
        let blocks = row.cells.iter().filter(|it| it.text.len() < 400).filter(is_block).count();
        if blocks > 1 && 4 * blocks >= 3 * row.width() {
            self.rows = row.cells.iter().map(|it| Row::new(it.line, vec![it.clone()])).collect();
            self.unknown_header = None;
            self.note(Note::ListOfBlocks);
        }
    }

    /// Makes a face of each character in rows such as `GWRBRR` and `1 GWRBRR`, unless the other
    /// rows show that colours are whole words.
    pub(super) fn spread_words(&mut self) -> Result<(), Refusal> {
        let is_wordy = |row: &&Row| {
            row.width() >= 4 && row.texts().skip(1).any(|text| text.chars().nth(1).is_some())
        };
        let wordy = self.rows.iter().filter(is_wordy).count();
        if wordy > 1 && 4 * wordy >= self.rows.len() {
            return Ok(());
        }
        let is_long = |length| {
            matches!(length, 5..=9 | 12 | 20) || self.kind.is_some_and(|it| it.faces() == length)
        };
        let mut cells = 0;
        for row in &mut self.rows {
            let is_labelled = matches!(&row.cells[..], [label, word]
                if label.text.len() <= 3 && is_long(word.text.chars().count()));
            let word = row.cells.last().filter(|_| is_labelled || row.width() == 1);
            if let Some(word) = word.filter(|it| hue_of_word(&it.text).is_none()) {
                row.compact = !word.text.contains(ends_word);
                row.label = is_labelled.then(|| row.cells.remove(0).text).or(row.label.take());
                row.split_cells();
            }
            cells += row.width();
            if row.width() > MAX_COLUMNS {
                let too_wide = SharedCause::Text(TextError::TooWide { line: row.line });
                return Err(Refusal::at(row.line, too_wide.into()));
            } else if cells > MAX_NODES {
                return Err(Refusal::new(Cause::TooManyBlocks));
            }
        }
        self.rows.retain(|row| row.width() > 0);
        Ok(())
    }
}
