//! What counting shows, with no search.
//!
//! The pieces that are used have exactly as many corner cells as the shape, and as many edges of each
//! pattern as of its opposite. So the pieces that are left over have a known total of each measure,
//! which stays the same throughout a search. A search that has used up the pieces which could make
//! that total is at a dead end, however well everything fits so far.

use alloc::{vec, vec::Vec};

use super::board::Board;
use super::stock::{Pattern, Stock, mate, reversed};
use super::{Build, Puzzle};

/// Why no build can exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the names of the fields say it all")]
#[non_exhaustive]
pub enum Reason {
    /// There are fewer pieces than plates.
    #[error("There are {found} pieces, and the shape needs {needed}.")]
    TooFewPieces { found: usize, needed: usize },
    /// Even the pieces with the most corner cells have too few.
    #[error("The pieces can fill at most {most} corner cells, and the shape has {needed}.")]
    TooFewCorners { most: usize, needed: usize },
    /// Even the pieces with the fewest corner cells have too many.
    #[error("The pieces would fill at least {least} corner cells, and the shape has {needed}.")]
    TooManyCorners { least: usize, needed: usize },
    /// Even the largest pieces have too few cells.
    #[error("The pieces can fill at most {most} cells, and the shape has {needed}.")]
    TooFewCells { most: usize, needed: usize },
    /// Even the smallest pieces have too many cells.
    #[error("The pieces would fill at least {least} cells, and the shape has {needed}.")]
    TooManyCells { least: usize, needed: usize },
    /// Whichever pieces are used, some pattern of edge lacks partners.
    #[error("Whichever pieces are used, some edges have no edge that fits them.")]
    UnmatchedEdges,
}

impl Puzzle {
    /// Why there can be no build, where counting shows it. `None` does not mean that there is one.
    pub fn reason(&self) -> Option<Reason> {
        Board::of(self, &Build::default(), None).reason()
    }
}

/// Something that adds up over pieces, from −4 to 4 for each.
#[derive(Clone)]
pub(super) struct Measure {
    /// Its value for each kind.
    pub values: Vec<i32>,
    /// Its total over the pieces that will be left over.
    pub left_over: i32,
    /// How many unused pieces have each value, from −4.
    unused: [i32; 9],
}

impl Measure {
    fn new(stock: &Stock, values: Vec<i32>, needed: i32) -> Self {
        let (mut unused, mut left_over) = ([0; 9], -needed);
        for (kind, &value) in stock.kinds.iter().zip(&values) {
            unused[(value + 4) as usize] += signed(kind.copies.len());
            left_over += value * signed(kind.copies.len());
        }
        Self { values, left_over, unused }
    }

    /// The least and the greatest total of this many unused pieces.
    fn range(&self, pieces: usize) -> (i32, i32) {
        let (mut low, mut high) = ((0, signed(pieces)), (0, signed(pieces)));
        for (at, value) in (-4..=4).enumerate() {
            let (least, most) = (self.unused[at].min(low.1), self.unused[8 - at].min(high.1));
            low = (low.0 + least * value, low.1 - least);
            high = (high.0 - most * value, high.1 - most);
        }
        (low.0, high.0)
    }

    fn can_leave(&self, spare: usize) -> bool {
        let (least, most) = self.range(spare);
        (least..=most).contains(&self.left_over)
    }
}

fn signed(count: usize) -> i32 {
    count.cast_signed() as i32
}

#[derive(Clone, Default)]
pub(super) struct Totals {
    /// Corner cells, and then each pattern of edge less its opposite. An open outline has none.
    pub measures: Vec<Measure>,
    /// How many pieces will be left over.
    pub spare: usize,
    plates: usize,
    corners: usize,
    cells: usize,
}

impl Totals {
    /// `needs` are the corner cells that are still empty, and the pattern that each edge of each empty
    /// plate must have.
    pub fn new(
        stock: &Stock,
        plates: usize,
        needs: Option<(usize, impl Iterator<Item = Pattern>)>,
    ) -> Self {
        let (side, spare) = (stock.side, stock.numbers.len().saturating_sub(plates));
        let Some((corners, wanted)) = needs else {
            return Self { spare, plates, ..<_>::default() };
        };
        let mut demand = vec![0; usize::from(stock.any_pattern()) + 1];
        wanted.for_each(|pattern| demand[usize::from(pattern)] += 1);
        let rims = || stock.rims.iter().step_by(8);
        let values = rims().map(|rim| signed(rim.corner_cells())).collect();
        let mut measures = vec![Measure::new(stock, values, signed(corners))];
        // A piece may be flipped, so a pattern counts with its reverse.
        let class = |pattern: Pattern| pattern.min(reversed(pattern, side));
        let (patterns, demand_for) = (0..stock.any_pattern(), |it: u8| demand[usize::from(it)]);
        for one in patterns.clone().filter(|&it| class(it) == it && it < class(mate(it, side))) {
            let other = class(mate(one, side));
            let sign = |it: Pattern| i32::from(class(it) == one) - i32::from(class(it) == other);
            let values: Vec<i32> = rims().map(|rim| rim.edges.map(sign).iter().sum()).collect();
            let needed = patterns.clone().map(|it| sign(it) * signed(demand_for(it))).sum();
            if needed != 0 || values.iter().any(|&it| it != 0) {
                measures.push(Measure::new(stock, values, needed));
            }
        }
        let at_walls: usize = patterns.map(|it| demand_for(it) * it.count_ones() as usize).sum();
        let shared = demand_for(stock.any_pattern()) / 2 * (side - 2);
        let cells = plates * (side - 2).pow(2) + shared + at_walls + corners;
        Self { measures, spare, plates, corners, cells }
    }

    pub fn take(&mut self, kind: usize) {
        for measure in &mut self.measures {
            measure.unused[(measure.values[kind] + 4) as usize] -= 1;
        }
    }

    pub fn put_back(&mut self, kind: usize) {
        for measure in &mut self.measures {
            measure.unused[(measure.values[kind] + 4) as usize] += 1;
        }
    }

    /// Whether the unused pieces can still make each total.
    pub fn can_be_met(&self) -> bool {
        self.spare == 0 || self.measures.iter().all(|it| it.can_leave(self.spare))
    }

    /// The plainest reason why they cannot, before any piece is taken.
    pub fn reason(&self, stock: &Stock) -> Option<Reason> {
        let (found, plates) = (stock.numbers.len(), self.plates);
        if found < plates {
            return Some(Reason::TooFewPieces { found, needed: plates });
        }
        let ((least, most), needed) = (self.measures.first()?.range(plates), self.corners);
        match (least as usize, most as usize) {
            (_, most) if most < needed => return Some(Reason::TooFewCorners { most, needed }),
            (least, _) if least > needed => return Some(Reason::TooManyCorners { least, needed }),
            _ => {}
        }
        let sizes = stock.kinds.iter().flat_map(|it| it.copies.clone().map(|_| it.piece.cells()));
        let (mut sizes, needed): (Vec<usize>, _) = (sizes.collect(), self.cells);
        tiny_sort::unstable::sort(&mut sizes);
        match (sizes[..plates].iter().sum(), sizes[self.spare..].iter().sum()) {
            (_, most) if most < needed => Some(Reason::TooFewCells { most, needed }),
            (least, _) if least > needed => Some(Reason::TooManyCells { least, needed }),
            _ if self.measures.iter().all(|it| it.can_leave(self.spare)) => None,
            _ => Some(Reason::UnmatchedEdges),
        }
    }
}
