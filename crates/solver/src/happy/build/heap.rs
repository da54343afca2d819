//! Mixed pieces, parted into as many whole cubes as can be.
//!
//! A large heap makes far too many cubes to list. So it is sorted in rounds: each takes the pieces
//! that are left over and a few of the cubes, lists the cubes that those make, and looks among them
//! for one cube more than it took. Failing that it changes to another choice of as many, which
//! leaves other pieces over for the next round.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use super::board::Board;
use super::stock::Stock;
use super::sweep::Sweep;
use super::symmetry::{Symmetry, symmetries};
use super::{Build, Placement, Puzzle, Shape, Solver};
use crate::happy::{PIECES, Piece};
use crate::random::Random;
use crate::{Budget, Listing, Progress, Resumable};

/// The most steps that a round may spend on listing cubes, and then on choosing among them.
const ROUND: u64 = 1_000_000;
/// How many steps may pass with no gain before the sorter settles for what it has.
const PATIENCE: u64 = 40_000_000;

/// A sorted heap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heap {
    /// Builds of [`Shape::cube`], with no piece in two, in the order of their first pieces.
    pub cubes: Vec<Build>,
    /// The other pieces, in order.
    pub left_over: Vec<usize>,
    /// Whether it is proved that there cannot be more cubes.
    pub is_best: bool,
}

/// Parts a puzzle's pieces into whole cubes.
pub struct Sorter {
    pieces: Vec<Piece>,
    symmetries: Vec<Symmetry>,
    heap: Heap,
    /// The heap as it was after the last gain, so that no cube is broken up for nothing.
    best: Heap,
    random: Random,
    /// The rounds and the steps since the last gain.
    stale: (usize, u64),
}

impl Sorter {
    /// Prepares to sort pieces that come in sets of these sizes, starting with each set that is a cube.
    /// The puzzle's shape plays no part.
    pub fn of_sets(puzzle: &Puzzle, sizes: &[usize]) -> Self {
        let (pieces, mut heap, mut next) = (Vec::from(puzzle.pieces()), Heap::default(), 0);
        for &size in sizes {
            let (first, set) = (next, pieces.get(next..).and_then(|rest| rest.get(..size)));
            next = next.saturating_add(size);
            let cube = set.filter(|it| it.len() == PIECES).and_then(|set| {
                Solver::new(&Puzzle::new(Shape::cube(), set.into()).ok()?).finish()
            });
            let renumbered = |it: &Placement| Placement { piece: first + it.piece, ..*it };
            heap.cubes.extend(cube.map(|it| it.placements().iter().map(renumbered).collect()));
        }
        let is_loose = |&piece: &usize| heap.cubes.iter().all(|cube| cube.of(piece).is_none());
        heap.left_over = (0..pieces.len()).filter(is_loose).collect();
        let symmetries = symmetries(&Shape::cube(), puzzle.side());
        Self { pieces, symmetries, best: heap.clone(), heap, random: Random::new(0), stale: (0, 0) }
    }

    /// Sorts the pieces that are left over together with those of some cubes, and says whether that
    /// gained a cube.
    fn round(&mut self, budget: &mut Budget) -> bool {
        let Heap { cubes, left_over, .. } = &mut self.heap;
        self.random.shuffle(cubes);
        // Cheap rounds come often, and dear ones seldom.
        let count = match self.stale.0 {
            0 => 0,
            rounds => cubes.len().min(1 + rounds.trailing_zeros() as usize / 2),
        };
        let taken = cubes.split_off(cubes.len() - count);
        let mut free = core::mem::take(left_over);
        free.extend(taken.iter().flat_map(|cube| cube.placements().iter().map(|it| it.piece)));
        let stock =
            Stock::new(self.pieces[0].side(), free.iter().map(|&it| (it, self.pieces[it])), None);
        let (mut found, is_whole) = self.list_cubes(&stock, count == 0, budget);
        self.random.shuffle(&mut found);
        let mut packer = Packer::new(&stock, &found, count + 1);
        let is_settled = budget.turn(ROUND, |turn| packer.pack(turn) || turn.left() > 0);
        let best = packer.best;
        let gained = best.len() > count;
        self.heap.is_best = !gained && is_whole && is_settled && self.heap.cubes.is_empty();
        let new = if best.len() < count { taken } else { self.builds(&stock, &best) };
        free.retain(|&piece| new.iter().all(|cube| cube.of(piece).is_none()));
        self.heap.cubes.extend(new);
        self.heap.left_over = free;
        if gained {
            self.best.clone_from(&self.heap);
        }
        gained
    }

    /// A cube of each choice of kinds that makes one, and whether the list is whole.
    fn list_cubes(
        &self,
        stock: &Stock,
        one_will_do: bool,
        budget: &mut Budget,
    ) -> (Vec<Cube>, bool) {
        let board = Board::new(&Shape::cube(), stock.clone(), core::iter::empty());
        let (mut sweep, mut found) = (Sweep::new(board, self.symmetries.clone()), BTreeMap::new());
        budget.spend(1_000);
        let is_whole = budget.turn(ROUND, |turn| {
            while let Progress::Found(_) = sweep.advance(turn) {
                let cube: Cube = core::array::from_fn(|at| sweep.board.placed[at].unwrap_or(0));
                let mut kinds = cube.map(|it| it / 8);
                tiny_sort::unstable::sort(&mut kinds);
                found.insert(kinds, cube);
                if one_will_do {
                    return false;
                }
            }
            turn.left() > 0
        });
        (found.into_values().collect(), is_whole)
    }

    fn builds(&self, stock: &Stock, cubes: &[Cube]) -> Vec<Build> {
        let mut deal = stock.dealer(&self.pieces);
        let mut placement = |(plate, &on): (usize, &usize)| deal(plate, on);
        cubes.iter().map(|it| it.iter().enumerate().filter_map(&mut placement).collect()).collect()
    }
}

impl Resumable for Sorter {
    type Answer = Heap;

    fn resume(&mut self, budget: &mut Budget) -> Option<Heap> {
        while !self.heap.is_best && self.heap.left_over.len() >= PIECES && self.stale.1 < PATIENCE {
            if budget.left() == 0 {
                return None;
            }
            self.stale = budget.turn(u64::MAX, |turn| match self.round(turn) {
                true => (0, 0),
                false => (self.stale.0 + 1, self.stale.1 + (u64::MAX - turn.left())),
            });
        }
        let mut heap = self.best.clone();
        heap.is_best = self.heap.is_best || heap.left_over.len() < PIECES;
        tiny_sort::unstable::sort(&mut heap.left_over);
        tiny_sort::stable::sort_by_key(&mut heap.cubes, |cube| {
            cube.placements().iter().map(|it| it.piece).min()
        });
        Some(heap)
    }
}

/// The silhouette on each plate of a cube.
type Cube = [usize; PIECES];

/// Chooses cubes that have no piece in common.
struct Packer<'a> {
    cubes: &'a [Cube],
    copies: Vec<usize>,
    goal: usize,
    chosen: Vec<Cube>,
    /// The first of the longest choices so far.
    best: Vec<Cube>,
}

impl<'a> Packer<'a> {
    fn new(stock: &Stock, cubes: &'a [Cube], goal: usize) -> Self {
        let copies = stock.kinds.iter().map(|it| it.copies.len()).collect();
        Self { cubes, copies, goal, chosen: vec![], best: vec![] }
    }

    /// Whether it reached the goal.
    fn pack(&mut self, budget: &mut Budget) -> bool {
        self.extend(self.cubes, budget)
    }

    fn extend(&mut self, cubes: &[Cube], budget: &mut Budget) -> bool {
        if self.chosen.len() > self.best.len() {
            self.best.clone_from(&self.chosen);
        }
        for (at, cube) in cubes.iter().enumerate() {
            if self.best.len() == self.goal || budget.left() == 0 {
                break;
            }
            self.chosen.push(*cube);
            for silhouette in cube {
                self.copies[silhouette / 8] -= 1;
            }
            // With twin pieces, the same cube may be chosen again.
            let rest: Vec<Cube> = cubes[at..].iter().copied().filter(|it| self.has(it)).collect();
            budget.spend(1 + (cubes.len() - at) / 4);
            self.extend(&rest, budget);
            for silhouette in cube {
                self.copies[silhouette / 8] += 1;
            }
            self.chosen.pop();
        }
        self.best.len() == self.goal
    }

    fn has(&self, cube: &Cube) -> bool {
        let needed = |kind: usize| cube.iter().filter(|&it| it / 8 == kind).count();
        cube.iter().all(|it| self.copies[it / 8] > 0 && self.copies[it / 8] >= needed(it / 8))
    }
}
