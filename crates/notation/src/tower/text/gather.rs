//! Finds the rows in nested lists and records.

use super::order::{CUBE_FACES, face_in};
use super::table::{Row, Table};
use crate::text::tree::Node;
use crate::text::{Cell, ReadError, is_one_of};

const TITLE: &[&str] = &["title", "name"];
const ORDER: &[&str] = &["order", "face_order", "faceOrder"];
const PALETTE: &[&str] = &["colours", "colors", "palette"];
const FACES: &[&str] = &["faces", "sides"];
/// A list that is longer than this holds more than one block.
const WIDEST_ROW: usize = 9;

fn is_labelled(node: &Node, labels: &[&str]) -> bool {
    node.label.as_ref().is_some_and(|label| is_one_of(label, labels))
}

fn is_group(node: &Node) -> bool {
    node.cell().is_none()
}

fn names_a_face(node: &Node) -> bool {
    node.label.as_deref().and_then(face_in).is_some()
}

fn is_pair(node: &Node) -> bool {
    matches!(node.children(), [_, second] if second.label.is_none())
        && !node.children().iter().any(is_group)
}

/// Whether its brackets only group the faces of one block, or are an aside in a sentence.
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
    /// Adds the rows in a node. A line has depth 0, and each bracket adds one.
    pub(super) fn gather(&mut self, node: &Node, depth: usize) -> Result<(), ReadError> {
        let children = node.children();
        let is_record = children.iter().filter(|it| names_a_face(it)).count() > 1;
        let has_faces = children.iter().any(|it| is_labelled(it, FACES));
        if let [only] = children
            && self.take_setting(only, depth)?
        {
            return Ok(());
        }
        if !is_record && !has_faces && is_one_row(node) {
            return self.add_row(node);
        }
        let groups = children.iter().filter(|it| is_group(it)).count();
        let mut loose = Vec::new();
        for child in children {
            let is_detail = if is_record {
                !names_a_face(child)
            } else if is_group(child) {
                is_labelled(child, PALETTE) && (groups > 1 || depth == 0)
            } else {
                child.label.is_some() && !is_labelled(child, FACES)
            };
            if !is_record && !has_faces && self.take_setting(child, depth)? {
                continue;
            }
            if is_detail && child.label.is_some() {
                self.notes.add("Named values that are not faces were skipped.");
            } else if child.label.is_some() || is_group(child) {
                self.add_loose(&mut loose, groups);
                self.gather(child, depth + 1)?;
            } else {
                loose.extend(child.cell().cloned());
            }
        }
        self.add_loose(&mut loose, 0);
        Ok(())
    }

    /// Takes a program's `title = "…"` or `"order": […]`, and says whether the node was one.
    fn take_setting(&mut self, node: &Node, depth: usize) -> Result<bool, ReadError> {
        if depth > 1 {
            return Ok(false);
        }
        if let Some(cell) = node.cell().filter(|_| is_labelled(node, TITLE)) {
            self.title.get_or_insert_with(|| cell.text.clone());
        } else if is_labelled(node, ORDER) {
            let names: Vec<String> = node.cells().into_iter().map(|cell| cell.text).collect();
            self.state_order(node.line, names.join(" ").parse().map_err(|it: ReadError| it.cause))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Adds the words that stand outside brackets. One word before one list is its label.
    fn add_loose(&mut self, cells: &mut Vec<Cell>, lists: usize) {
        match (std::mem::take(cells), lists) {
            (cells, _) if cells.is_empty() => {}
            (cells, 1) if cells.len() == 1 => self.note_labels(),
            (cells, _) => self.rows.push(Row::new(cells[0].line, cells)),
        }
    }

    fn add_row(&mut self, node: &Node) -> Result<(), ReadError> {
        let children = node.children();
        if children.len() > CUBE_FACES / 2 && children.iter().all(is_pair) {
            let cause = "this block has 4 pairs of faces; a cube needs 3. \
                         For an octahedron, list the 8 faces in order, without pairs.";
            return Err(ReadError::at(node.line, cause));
        }
        let cells = node.cells();
        let shares_lines = cells.windows(2).any(|pair| pair[0].line == pair[1].line);
        if cells.len() > WIDEST_ROW.max(self.solid.map_or(0, |solid| solid.faces() + 1))
            && shares_lines
            && node.label.as_deref().and_then(face_in).is_none()
        {
            // One pair of brackets round a whole table.
            let lines = cells.chunk_by(|one, next| one.line == next.line);
            self.rows.extend(lines.map(|line| Row::new(line[0].line, line.to_vec())));
        } else if !cells.is_empty() {
            let label = node.label.clone().or_else(|| children.first()?.label.clone());
            self.rows.push(Row { label, ..Row::new(node.line, cells) });
        }
        Ok(())
    }
}
