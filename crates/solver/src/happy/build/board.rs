//! A build in progress, as the searches see it. Pieces may come off in any order.

use alloc::{vec, vec::Vec};

use super::joints::Joints;
use super::stock::{CornerRule, Pattern, Rim, Stock, mate};
use super::totals::Totals;
use super::{Build, Placement, Puzzle, Reason, Shape};
use crate::happy::Piece;

/// The cell where some plates' corners meet.
#[derive(Clone, Copy)]
struct Vertex {
    is_full: bool,
    /// How many of its plates are empty. An outline with no frame counts as one more.
    empty_plates: u8,
}

impl Vertex {
    fn rule(self) -> CornerRule {
        match (self.is_full, self.empty_plates) {
            (true, _) => CornerRule::Empty,
            (false, 1) => CornerRule::Full,
            (false, _) => CornerRule::Either,
        }
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub joints: Joints,
    pub stock: Stock,
    pub totals: Totals,
    /// The plates that have no piece, in no order.
    pub empty: Vec<usize>,
    /// The silhouette that the search has put on each plate.
    pub placed: Vec<Option<usize>>,
    /// The pattern that each edge of each plate must have.
    pub wanted: Vec<[Pattern; 4]>,
    /// How many edges of each plate must have some pattern.
    pub walls: Vec<u8>,
    vertices: Vec<Vertex>,
    /// How many copies of each kind may still be used. It may fall below 0.
    copies: Vec<i16>,
    /// The silhouettes of the kinds that have a copy.
    in_stock: Vec<u64>,
}

impl Board {
    /// The board of a puzzle, with some pieces fixed in place. Those must have no faults.
    pub fn of(puzzle: &Puzzle, fixed: &Build, sets: Option<&[usize]>) -> Self {
        let pieces = puzzle.pieces().iter().copied().enumerate();
        let stock = Stock::new(puzzle.side(), pieces.filter(|it| fixed.of(it.0).is_none()), sets);
        let lying = |&it: &Placement| Some((it.plate, puzzle.look_up(it)?.1));
        Self::new(puzzle.shape(), stock, fixed.placements().iter().filter_map(lying))
    }

    pub fn new(shape: &Shape, stock: Stock, fixed: impl Iterator<Item = (usize, Piece)>) -> Self {
        let (joints, plates) = (Joints::new(shape), shape.plates().len());
        let vertex = |it: &(_, u8)| Vertex { is_full: false, empty_plates: it.1 };
        let mut board = Self {
            totals: Totals::default(),
            empty: (0..plates).collect(),
            placed: vec![None; plates],
            wanted: vec![[stock.any_pattern(); 4]; plates],
            walls: vec![0; plates],
            vertices: joints.points.iter().map(vertex).collect(),
            copies: stock.kinds.iter().map(|it| it.copies.len().cast_signed() as i16).collect(),
            in_stock: vec![u64::MAX; stock.words],
            joints,
            stock,
        };
        board.add_outline(shape);
        for (plate, piece) in fixed {
            board.cover(plate, Rim::of(piece));
        }
        let corners = board.vertices.iter().filter(|it| !it.is_full).count();
        let wanted = board.empty.iter().flat_map(|&plate| board.wanted[plate]);
        let needs = (!shape.is_open()).then_some((corners, wanted));
        board.totals = Totals::new(&board.stock, board.empty.len(), needs);
        board
    }

    fn add_outline(&mut self, shape: &Shape) {
        let (side, frame) = (self.stock.side, shape.frame_cells(self.stock.side));
        for (at, plate) in shape.plates().iter().enumerate() {
            if self.joints.across[at].iter().all(Option::is_some) {
                continue;
            }
            let in_frame =
                |row, column| frame.binary_search(&plate.cell(side, row, column)).is_ok();
            let rim = Piece::new(side, |row, column| !in_frame(row, column)).map(Rim::of);
            let rim = rim.unwrap_or_default();
            for edge in (0..4).filter(|&edge| self.joints.across[at][edge].is_none()) {
                let vertex = &mut self.vertices[usize::from(self.joints.vertices[at][edge])];
                if shape.is_open() {
                    vertex.empty_plates += 1;
                } else {
                    vertex.is_full = !rim.corners[edge];
                    self.wanted[at][edge] = rim.edges[edge];
                    self.walls[at] += 1;
                }
            }
        }
    }

    /// Why the pieces cannot fill the empty plates, if counting shows it. It is for a new board.
    pub fn reason(&self) -> Option<Reason> {
        self.totals.reason(&self.stock)
    }

    /// The silhouettes that could go on an empty plate, a word at a time.
    pub fn options(&self, plate: usize) -> impl Iterator<Item = u64> {
        let rules = self.joints.vertices[plate].map(|it| self.vertices[usize::from(it)].rule());
        let (corners, wanted) = (self.stock.with_corners(rules), self.wanted[plate]);
        let [top, right, bottom, left] =
            [0, 1, 2, 3].map(|at| self.stock.with_edge(at, wanted[at]));
        let in_stock = &self.in_stock[..corners.len()];
        (0..corners.len())
            .map(move |at| in_stock[at] & corners[at] & top[at] & right[at] & bottom[at] & left[at])
    }

    /// Puts one of its options on an empty plate.
    pub fn place(&mut self, plate: usize, silhouette: usize) {
        self.placed[plate] = Some(silhouette);
        self.cover(plate, self.stock.rims[silhouette]);
        self.totals.take(silhouette / 8);
        for kind in self.stock.kinds[silhouette / 8].rivals.clone() {
            self.add_copies(kind, -1);
        }
    }

    /// Takes off what the search has put on a plate.
    pub fn lift(&mut self, plate: usize) {
        let Some(silhouette) = self.placed[plate].take() else { return };
        let rim = self.stock.rims[silhouette];
        self.empty.push(plate);
        for at in 0..4 {
            let vertex = &mut self.vertices[usize::from(self.joints.vertices[plate][at])];
            vertex.empty_plates += 1;
            vertex.is_full &= !rim.corners[at];
            if let Some((other, edge)) = self.joints.across[plate][at] {
                self.wanted[usize::from(other)][usize::from(edge)] = self.stock.any_pattern();
                self.walls[usize::from(other)] -= 1;
            }
        }
        self.totals.put_back(silhouette / 8);
        for kind in self.stock.kinds[silhouette / 8].rivals.clone() {
            self.add_copies(kind, 1);
        }
    }

    fn cover(&mut self, plate: usize, rim: Rim) {
        if let Some(at) = self.empty.iter().rposition(|&it| it == plate) {
            self.empty.swap_remove(at);
        }
        for at in 0..4 {
            let vertex = &mut self.vertices[usize::from(self.joints.vertices[plate][at])];
            vertex.empty_plates -= 1;
            vertex.is_full |= rim.corners[at];
            if let Some((other, edge)) = self.joints.across[plate][at] {
                let pattern = mate(rim.edges[at], self.stock.side);
                self.wanted[usize::from(other)][usize::from(edge)] = pattern;
                self.walls[usize::from(other)] += 1;
            }
        }
    }

    /// Whether a copy of a kind may still be used.
    pub fn has(&self, kind: usize) -> bool {
        self.copies[kind] > 0
    }

    /// Changes how many copies of a kind may be used.
    pub fn add_copies(&mut self, kind: usize, change: i16) {
        self.copies[kind] += change;
        let (word, poses) = (&mut self.in_stock[kind / 8], 0xff << (8 * (kind % 8)));
        *word = if self.copies[kind] > 0 { *word | poses } else { *word & !poses };
    }

    /// What the search has placed. `pieces` are the puzzle's.
    pub fn placements(&self, pieces: &[Piece]) -> impl Iterator<Item = Placement> {
        let mut deal = self.stock.dealer(pieces);
        self.placed.iter().enumerate().filter_map(move |(plate, &on)| deal(plate, on?))
    }
}
