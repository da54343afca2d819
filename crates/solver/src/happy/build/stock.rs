//! The pieces, with those that are alike pooled, and which of their silhouettes suit each demand.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::Placement;
use crate::happy::{Piece, Pose};

/// The cells along an edge, without its corners: a bit for each, clockwise.
pub(super) type Pattern = u8;

/// All that matters about a silhouette.
#[derive(Clone, Copy, Default)]
pub(super) struct Rim {
    pub edges: [Pattern; 4],
    pub corners: [bool; 4],
}

impl Rim {
    pub fn of(piece: Piece) -> Self {
        let along = [0, 1, 2, 3].map(|edge| piece.rim() >> (edge * (piece.side() - 1)));
        let inner = (1 << (piece.side() - 2)) - 1;
        Self {
            edges: along.map(|cells| (cells >> 1 & inner) as Pattern),
            corners: along.map(|cells| cells & 1 == 1),
        }
    }

    pub fn corner_cells(self) -> usize {
        self.corners.iter().filter(|&&it| it).count()
    }
}

/// A pattern read from its other end.
pub(super) fn reversed(pattern: Pattern, side: usize) -> Pattern {
    pattern.reverse_bits() >> (10 - side)
}

/// The one pattern that fits across an edge from this one.
pub(super) fn mate(pattern: Pattern, side: usize) -> Pattern {
    reversed(!pattern, side)
}

/// Pieces that are alike.
#[derive(Clone)]
pub(super) struct Kind {
    /// The least of their silhouettes.
    pub piece: Piece,
    /// Their places in [`Stock::numbers`].
    pub copies: Range<usize>,
    /// The kinds that lose a copy when this is used: itself, or its whole set.
    pub rivals: Range<usize>,
}

/// A silhouette is numbered 8 × its kind + its pose. A set of them is a row of words, a bit for each.
#[derive(Clone)]
pub(super) struct Stock {
    pub side: usize,
    pub kinds: Vec<Kind>,
    /// The pieces' places in the puzzle, kind by kind.
    pub numbers: Vec<usize>,
    pub rims: Vec<Rim>,
    /// How many words a row has.
    pub words: usize,
    /// For each edge, a row for each pattern, and then one for any pattern.
    with_edge: Vec<u64>,
    /// A row for each way to give the four corners a [`CornerRule`].
    with_corners: Vec<u64>,
}

/// What a plate must do at one of its corners.
#[derive(Clone, Copy)]
pub(super) enum CornerRule {
    Empty,
    Full,
    Either,
}

impl Stock {
    /// Takes numbered pieces. With `sets`, which gives each number's set, only one piece of a set may be used.
    pub fn new(
        side: usize,
        pieces: impl Iterator<Item = (usize, Piece)>,
        sets: Option<&[usize]>,
    ) -> Self {
        let least = |piece: Piece| Pose::ALL.iter().fold(piece, |it, &by| it.min(piece.posed(by)));
        let set = |number: usize| sets.and_then(|sets| sets.get(number));
        let mut sorted: Vec<_> = pieces.map(|(at, piece)| (set(at), least(piece), at)).collect();
        tiny_sort::unstable::sort(&mut sorted);
        sorted.dedup_by(|one, other| one.0.is_some() && (one.0, one.1) == (other.0, other.1));
        let (mut kinds, mut numbers) = (Vec::new(), Vec::new());
        for set in sorted.chunk_by(|one, other| one.0 == other.0) {
            let whole_set = set[0].0.map(|_| kinds.len()..kinds.len() + set.len());
            for alike in set.chunk_by(|one, other| one.1 == other.1) {
                let rivals = whole_set.clone().unwrap_or(kinds.len()..kinds.len() + 1);
                let copies = numbers.len()..numbers.len() + alike.len();
                kinds.push(Kind { piece: alike[0].1, copies, rivals });
                numbers.extend(alike.iter().map(|it| it.2));
            }
        }
        let words = kinds.len().div_ceil(8);
        let mut stock = Self {
            side,
            rims: vec![Rim::default(); 8 * kinds.len()],
            kinds,
            numbers,
            words,
            with_edge: vec![0; 4 * ((1 << (side - 2)) + 1) * words],
            with_corners: vec![0; 81 * words],
        };
        stock.fill_rows();
        stock
    }

    fn fill_rows(&mut self) {
        let (words, any) = (self.words, self.any_pattern());
        for kind in 0..self.kinds.len() {
            for (pose, piece) in self.kinds[kind].piece.silhouettes() {
                let (at, rim) = (8 * kind + pose.index(), Rim::of(piece));
                let (word, bit) = (at / 64, 1 << (at % 64));
                self.rims[at] = rim;
                for (edge, pattern) in rim.edges.into_iter().enumerate() {
                    for start in [pattern, any].map(|it| self.edge_start(edge, it)) {
                        self.with_edge[start + word] |= bit;
                    }
                }
                let row = rim.corners.iter().fold(0, |row, &it| 3 * row + usize::from(it));
                self.with_corners[row * words + word] |= bit;
            }
        }
        // A row's number has a digit in base 3 for each corner. `Either` joins the other two rules.
        for row in 0..81 {
            if let Some(digit) = [1, 3, 9, 27].into_iter().find(|digit| row / digit % 3 == 2) {
                for word in 0..words {
                    let [empty, full] = [2, 1].map(|less| (row - less * digit) * words + word);
                    self.with_corners[row * words + word] =
                        self.with_corners[empty] | self.with_corners[full];
                }
            }
        }
    }

    /// Stands for the pattern of an edge that may have any.
    pub fn any_pattern(&self) -> Pattern {
        1 << (self.side - 2)
    }

    fn edge_start(&self, edge: usize, pattern: Pattern) -> usize {
        (4 * usize::from(pattern) + edge) * self.words
    }

    pub fn with_edge(&self, edge: usize, pattern: Pattern) -> &[u64] {
        &self.with_edge[self.edge_start(edge, pattern)..][..self.words]
    }

    pub fn with_corners(&self, rules: [CornerRule; 4]) -> &[u64] {
        let row = rules.into_iter().fold(0, |row, rule| 3 * row + rule as usize);
        &self.with_corners[row * self.words..][..self.words]
    }

    pub fn silhouette(&self, at: usize) -> Piece {
        self.kinds[at / 8].piece.posed(Pose::ALL[at % 8])
    }

    /// Turns a plate and the silhouette on it into a placement of one of the puzzle's `pieces`.
    /// Each call takes a piece that no earlier one has.
    pub fn dealer(&self, pieces: &[Piece]) -> impl FnMut(usize, usize) -> Option<Placement> {
        let mut unused: Vec<_> = self.kinds.iter().map(|it| it.copies.clone()).collect();
        move |plate, on| {
            let (piece, silhouette) = (self.numbers[unused[on / 8].next()?], self.silhouette(on));
            let pose = Pose::ALL.into_iter().find(|&it| pieces[piece].posed(it) == silhouette)?;
            Some(Placement { piece, plate, pose })
        }
    }
}
