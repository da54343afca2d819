//! One piece, and the eight ways that it can lie.

use core::ops::RangeInclusive;

/// One of the eight ways that a square can lie: perhaps flipped left to right, and then turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pose(u8);

impl Pose {
    /// The four turns, clockwise, and then the four turns of the flipped piece.
    #[doc(hidden)]
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// A quarter turn clockwise.
    #[doc(hidden)]
    pub const TURN: Self = Self(1);
    /// A flip from left to right.
    #[doc(hidden)]
    pub const FLIP: Self = Self(4);

    pub(super) fn new(flipped: bool, turns: usize) -> Self {
        Self::ALL[4 * usize::from(flipped) + turns % 4]
    }

    /// Its place in [`Pose::ALL`].
    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether the piece lies on its other side.
    pub fn is_flipped(self) -> bool {
        self.0 >= 4
    }

    /// How many quarter turns clockwise follow any flip.
    pub fn turns(self) -> usize {
        self.index() % 4
    }

    /// The pose that comes of doing this, and then `next`.
    #[doc(hidden)]
    pub fn then(self, next: Self) -> Self {
        let turns = if next.is_flipped() { 4 - self.turns() } else { self.turns() };
        Self::new(self.is_flipped() != next.is_flipped(), turns + next.turns())
    }
}

/// The silhouette of a square piece. Its inner cells are all full, so only its rim varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    side: u8,
    /// A bit for each cell of the rim, clockwise from the top left corner.
    rim: u32,
}

impl Piece {
    /// The sides that a piece may have, in cells.
    pub const SIDES: RangeInclusive<usize> = 4..=8;

    /// The piece whose rim has the cells for which `full(row, column)` holds. `None` means that
    /// the side is not one of [`Piece::SIDES`].
    pub fn new(side: usize, mut full: impl FnMut(usize, usize) -> bool) -> Option<Self> {
        let mut piece = Self::SIDES.contains(&side).then_some(Self { side: side as u8, rim: 0 })?;
        for (row, column) in piece.rim_cells() {
            if full(row, column) {
                piece = piece.toggled(row, column);
            }
        }
        Some(piece)
    }

    /// How many cells wide it is.
    pub fn side(self) -> usize {
        self.side.into()
    }

    /// Whether a cell is full. Rows and columns count from 0, from the top left.
    pub fn has(self, row: usize, column: usize) -> bool {
        row.max(column) < self.side() && self.place(row, column).is_none_or(|at| self.bit(at))
    }

    /// How many cells are full.
    #[doc(hidden)]
    pub fn cells(self) -> usize {
        (self.side() - 2).pow(2) + self.rim.count_ones() as usize
    }

    /// The row and column of each full cell, row by row.
    #[doc(hidden)]
    pub fn full_cells(self) -> impl Iterator<Item = (usize, usize)> {
        let side = self.side();
        let grid = (0..side * side).map(move |at| (at / side, at % side));
        grid.filter(move |&(row, column)| self.has(row, column))
    }

    /// The row and column of each cell of the rim, full or not, clockwise from the top left.
    #[doc(hidden)]
    pub fn rim_cells(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let last = self.side() - 1;
        (0..4 * last).map(move |at| {
            let along = at % last;
            [(0, along), (along, last), (last, last - along), (last - along, 0)][at / last]
        })
    }

    /// The piece with a cell of its rim added or taken away. Any other cell changes nothing.
    #[doc(hidden)]
    pub fn toggled(self, row: usize, column: usize) -> Self {
        Self { rim: self.rim ^ self.place(row, column).map_or(0, |at| 1 << at), ..self }
    }

    /// Its silhouette in a pose.
    #[doc(hidden)]
    pub fn posed(self, pose: Pose) -> Self {
        let (last, length) = (self.side() - 1, self.length());
        // Reversing the ring and turning it on by a side and a cell swaps the two top corners.
        let (rim, shift) = match pose.is_flipped() {
            true => (self.rim.reverse_bits() >> (32 - length), last + 1),
            false => (self.rim, 0),
        };
        let twice = u64::from(rim) << ((shift + pose.turns() * last) % length);
        Self { rim: (twice | twice >> length) as u32 & ((1 << length) - 1), ..self }
    }

    /// The row and column of a corner that is full while both cells beside it are empty.
    #[doc(hidden)]
    pub fn detached_corner(self) -> Option<(usize, usize)> {
        let hangs = |at: usize| self.bit(at) && !self.bit(at + 1) && !self.bit(self.before(at));
        let mut corners = self.rim_cells().enumerate().step_by(self.side() - 1);
        corners.find(|&(at, _)| hangs(at)).map(|(_, corner)| corner)
    }

    /// Each different silhouette that it has, with the first pose that shows it.
    pub(super) fn silhouettes(self) -> impl Iterator<Item = (Pose, Self)> {
        let all = Pose::ALL.map(|pose| self.posed(pose));
        let is_new = move |(pose, it): &(Pose, Self)| !all[..pose.index()].contains(it);
        Pose::ALL.into_iter().zip(all).filter(is_new)
    }

    /// The cells along one of its four sides, clockwise, with one more round each corner.
    pub(super) fn cells_along(self, edge: usize) -> u32 {
        let twice = u64::from(self.rim) << self.length() | u64::from(self.rim);
        (twice >> self.before(edge * (self.side() - 1))) as u32 & ((1 << (self.side + 2)) - 1)
    }

    /// A bit for each cell of the rim, clockwise from the top left corner.
    pub(super) fn rim(self) -> u32 {
        self.rim
    }

    fn length(self) -> usize {
        4 * (self.side() - 1)
    }

    fn before(self, at: usize) -> usize {
        at.checked_sub(1).unwrap_or(self.length() - 1)
    }

    fn bit(self, at: usize) -> bool {
        self.rim >> at & 1 == 1
    }

    fn place(self, row: usize, column: usize) -> Option<usize> {
        let last = self.side() - 1;
        match (row, column) {
            _ if row.max(column) > last => None,
            (0, _) => Some(column),
            _ if column == last => Some(last + row),
            _ if row == last => Some(3 * last - column),
            (_, 0) => Some(4 * last - row),
            _ => None,
        }
    }
}
