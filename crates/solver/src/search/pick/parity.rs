//! What follows from the rules modulo 2.
//!
//! A rule that fixes how many edges are taken also fixes whether that number is odd. The sets of
//! edges with every such parity right are an affine space over GF(2).
//!
//! Invariant: every answer that is left is `point` plus a sum of `basis` vectors.

use alloc::vec::Vec;

use super::Choice;
use super::bits::Bits;
use super::board::{Board, DROP, TAKE};

#[derive(Clone)]
pub(super) struct Parity<const W: usize> {
    point: Bits<W>,
    basis: Vec<Bits<W>>,
    /// The union of the basis. On any other edge, every answer agrees with `point`.
    free: Bits<W>,
}

impl<const W: usize> Parity<W> {
    /// `None` if the parities contradict one another.
    pub fn new(choice: &Choice) -> Option<Self> {
        let mut point = Bits::NONE;
        let mut basis: Vec<Bits<W>> = Vec::new();
        // The blocks' own rules: start from the first edge of each, and swap it for any other.
        let ends = choice.ends();
        for block in &ends[..choice.blocks] {
            let (first, others) = block.split_first()?;
            point.insert(first / 3);
            basis.extend(others.iter().map(|other| Bits::of([first / 3, other / 3])));
        }
        for (ends, &[min, max]) in ends.iter().zip(&choice.limits).skip(choice.blocks) {
            if min != max {
                continue;
            }
            let odd =
                |set: &Bits<W>| ends.iter().fold(false, |odd, end| odd ^ set.contains(end / 3));
            let wrong = odd(&point) != (min % 2 == 1);
            match basis.iter().rposition(odd) {
                Some(at) => {
                    let pivot = basis.swap_remove(at);
                    point = point ^ pivot.only_if(wrong);
                    basis[..at].iter_mut().filter(|it| odd(it)).for_each(|it| *it = *it ^ pivot);
                }
                None if wrong => return None,
                None => {}
            }
        }
        let free = basis.iter().fold(Bits::NONE, |free, &vector| free | vector);
        Some(Self { point, basis, free })
    }

    pub fn dimension(&self) -> usize {
        self.basis.len()
    }

    /// Like `clone_from`, keeping the room that the basis has.
    pub fn copy_from(&mut self, other: &Self) {
        (self.point, self.free) = (other.point, other.free);
        self.basis.clone_from(&other.basis);
    }

    /// Keeps the sets that agree about a free edge.
    #[inline]
    fn fix(&mut self, edge: usize, taken: bool) {
        let at = self.basis.iter().rposition(|vector| vector.contains(edge));
        let pivot = self.basis.swap_remove(at.expect("some vector holds each free edge"));
        self.point = self.point ^ pivot.only_if(self.point.contains(edge) != taken);
        let mut free = Bits::NONE;
        for vector in &mut self.basis {
            *vector = *vector ^ pivot.only_if(vector.contains(edge));
            free = free | *vector;
        }
        self.free = free;
    }

    /// Takes in the board's decisions, and makes due what they fix. False if no answer is left.
    pub fn follow(&mut self, board: &mut Board<W>) -> bool {
        while let Some(edge) = (self.free & !board.open).first() {
            self.fix(edge, board.taken.contains(edge));
        }
        let fixed = board.open & !self.free;
        board.due[TAKE] = fixed & self.point;
        board.due[DROP] = fixed & !self.point;
        ((self.point ^ board.taken) & !board.open).is_empty()
    }
}
