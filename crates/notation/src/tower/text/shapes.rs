//! Blocks that are not one to a row: nets, pairs, named faces, and many blocks in one list.

use tantalizer::Solid;

use super::order::{CUBE_FACES, FaceOrder, face_in};
use super::preamble::MOST_LINES;
use super::table::{Row, Table, split};
use crate::colour::hue_of_word;
use crate::text::{Cell, ReadError};

/// The width of each row of a cube's net, and the order in which that shows the faces.
const NETS: &[(&[usize], &str)] = &[
    (&[1, 4, 1], "top left front right back bottom"),
    (&[1, 3, 1, 1], "top left front right bottom back"),
];

/// One face of one cube, or of several.
struct NamedFace<'a> {
    face: usize,
    line: usize,
    cells: &'a [Cell],
}

impl<'a> NamedFace<'a> {
    fn new(Row { line, label, cells, .. }: &'a Row) -> Option<Self> {
        let (face, cells) = match label.as_deref().and_then(face_in) {
            Some(face) => (face, &cells[..]),
            None => (face_in(&cells.first()?.text)?, &cells[1..]),
        };
        Some(Self { face, line: *line, cells })
    }
}

/// The order of some faces, if they make whole cubes.
fn order_of(faces: &[NamedFace]) -> Result<FaceOrder, ReadError> {
    let first = &faces[0];
    if let Some(odd) = faces.iter().find(|it| it.cells.len() != first.cells.len()) {
        let (found, line, above) = (odd.cells.len(), first.line, first.cells.len());
        let cause =
            format!("this face is given for {found} of the cubes, but line {line} gives {above}.");
        return Err(ReadError::at(odd.line, cause));
    }
    FaceOrder::of_cube(faces.iter().map(|it| it.face).collect())
        .map_err(|cause| ReadError::at(first.line, cause))
}

impl Table {
    /// Joins rows that each start with the name of a face, such as `front: red` or `top,R,G,B,W`,
    /// and says whether they were such rows. Each column of six is a cube.
    pub(super) fn join_named_faces(&mut self) -> Result<bool, ReadError> {
        let start = self.rows.iter().position(|row| NamedFace::new(row).is_some()).unwrap_or(0);
        let (above, rest) = self.rows.split_at(start);
        let faces: Option<Vec<_>> = rest.iter().map(NamedFace::new).collect();
        // One face short is still such a table, and gets a better message as one.
        let Some(faces) = faces.filter(|it| it.len() >= CUBE_FACES - 1 && start <= MOST_LINES)
        else {
            return Ok(false);
        };
        for row in above {
            self.notes.add(format!("Line {} names no face, so it was skipped.", row.line));
        }
        let order = order_of(&faces[..faces.len().min(CUBE_FACES)])?;
        let mut cubes = Vec::new();
        for six in faces.chunks(CUBE_FACES) {
            order_of(six)?;
            let named = |&face: &usize| six.iter().find(|it| it.face == face);
            for cube in 0..six[0].cells.len() {
                let cells = order.faces().iter().filter_map(named).map(|it| it.cells[cube].clone());
                cubes.push(Row::new(six[0].line, cells.collect()));
            }
        }
        (self.rows, self.order) = (cubes, Some(order));
        self.solid.get_or_insert(Solid::Cube);
        Ok(true)
    }

    /// Makes a row of each word in a lone list such as `["GWRBRR", "RGBBWG"]`.
    pub(super) fn split_list_of_blocks(&mut self) {
        let [row] = self.rows.as_slice() else { return };
        let is_block = |cell: &&Cell| {
            // Too many words have four letters for that alone to make them tetrahedra.
            let likely = |solid: &&Solid| solid.has_opposite_faces() || self.solid == Some(**solid);
            let fits = |faces| Solid::ALL.iter().filter(likely).any(|solid| solid.faces() == faces);
            cell.text.len() < 400 && fits(split(cell).len()) && hue_of_word(&cell.text).is_none()
        };
        let blocks = row.cells.iter().filter(is_block).count();
        if blocks > 1 && 4 * blocks >= 3 * row.cells.len() {
            self.rows = row.cells.iter().map(|it| Row::new(it.line, vec![it.clone()])).collect();
            self.notes.add("Each item of the list was read as a whole block.");
        }
    }

    /// Folds nets, one under another or side by side, and says whether the rows were nets.
    pub(super) fn fold_nets(&mut self) -> Result<bool, ReadError> {
        // How many nets stand side by side in these rows, if each row is as wide as it should be.
        let misfit = |rows: &[Row], widths: &[usize]| {
            let across = rows[0].cells.len();
            (0..widths.len())
                .find(|&at| rows.get(at).is_none_or(|row| row.cells.len() != across * widths[at]))
        };
        let drawn = |widths: &[usize]| {
            self.rows.windows(widths.len()).any(|rows| misfit(rows, widths).is_none())
        };
        let net = NETS.iter().find(|(widths, _)| drawn(widths));
        let Some(&(widths, order)) = net.filter(|_| self.solid.is_none_or(|it| it == Solid::Cube))
        else {
            return Ok(false);
        };
        for rows in std::mem::take(&mut self.rows).chunks(widths.len()) {
            if let Some(at) = misfit(rows, widths) {
                let shape: Vec<String> = widths.iter().map(usize::to_string).collect();
                let cause = format!(
                    "this net is not like the others, whose rows have {} faces.",
                    shape.join(", ")
                );
                return Err(ReadError::at(rows[at.min(rows.len() - 1)].line, cause));
            }
            for net in 0..rows[0].cells.len() {
                let parts = rows
                    .iter()
                    .zip(widths)
                    .flat_map(|(row, width)| &row.cells[net * width..][..*width]);
                self.rows.push(Row::new(rows[0].line, parts.cloned().collect()));
            }
        }
        self.order = self.order.take().or(order.parse().ok());
        self.solid = Some(Solid::Cube);
        self.notes.add("The blocks were read as nets: cubes, unfolded and seen from outside.");
        Ok(true)
    }

    /// Reads `RG BW RR` as a cube, and likewise three lines of two faces if a count vouches for it.
    pub(super) fn join_pairs(&mut self) -> Result<(), ReadError> {
        const PAIRS: usize = CUBE_FACES / 2;
        let most_have = |width| 2 * self.rows_of(width) > self.rows.len();
        let two_letters = |text: &str| text.chars().map(char::is_alphabetic).eq([true, true]);
        if most_have(PAIRS) && self.rows.iter().all(|row| row.texts().any(two_letters)) {
            for row in &mut self.rows {
                row.cells = row.cells.iter().flat_map(split).collect();
            }
            self.notes.add("Each letter was read as a face.");
        } else if let Some(count) = self.count.filter(|_| most_have(2)) {
            if let Some(row) = self.rows.iter().find(|row| row.cells.len() != 2) {
                let cause = "this is not a pair like the other lines. Write two opposite faces.";
                return Err(ReadError::at(row.line, cause));
            }
            let (cubes, pairs) = (count.blocks, self.rows.len());
            if pairs != PAIRS * cubes {
                let needed = PAIRS * cubes;
                let cause = format!(
                    "{cubes} cubes need {needed} pairs of faces, but the lines below hold {pairs}."
                );
                return Err(ReadError::at(count.line, cause));
            }
            let cube = |rows: &[Row]| {
                Row::new(rows[0].line, rows.iter().flat_map(|row| row.cells.clone()).collect())
            };
            self.rows = self.rows.chunks(PAIRS).map(cube).collect();
            self.notes.add("Each line was read as two opposite faces, with three lines to a cube.");
        }
        Ok(())
    }
}
