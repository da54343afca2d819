//! The rules: a position, the moves that change it, and what is wrong with it.

use alloc::{vec, vec::Vec};

use super::Tower;
use crate::random::Random;
use crate::{Placement, Solid};

/// The blocks of a tower, each standing in some way, in some order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    /// The block at each level, bottom first.
    pub order: Vec<usize>,
    /// How each block stands, by block number.
    pub placements: Vec<Placement>,
}

/// A change to a [`Stack`]. Each level keeps its twist, so a tower that could stand still can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Gives a block another rotation.
    Turn {
        /// The block's number.
        block: usize,
        /// Its new rotation.
        rotation: usize,
    },
    /// Makes two blocks change places.
    Swap(usize, usize),
}

/// Something that keeps a [`Stack`] from being a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A side shows a colour more than once.
    Repeat {
        /// The side.
        side: usize,
        /// The colour.
        colour: usize,
        /// The blocks that show it there.
        blocks: Vec<usize>,
    },
    /// A block has the same twist as the one below it, so the two do not meet face on face.
    Crosswise {
        /// The upper block.
        block: usize,
    },
    /// The stack is not of this tower's blocks, each once and placed in a way that its solid has.
    Malformed,
}

impl Stack {
    /// The blocks in order, as they were written down, each with the twist of its level.
    pub fn as_written(tower: &Tower) -> Self {
        let twists = tower.solid().twists();
        let placed = |level| Placement { rotation: 0, twist: level % twists };
        let order: Vec<usize> = (0..tower.height()).collect();
        Self { placements: order.iter().copied().map(placed).collect(), order }
    }

    /// Orders placed blocks so that their twists alternate for as long as they can.
    /// Blocks with the same twist stay in order.
    #[doc(hidden)]
    pub fn alternating(placements: Vec<Placement>) -> Self {
        let first = placements.first().map(|placement| placement.twist);
        let (mut lead, mut follow): (Vec<usize>, Vec<usize>) =
            (0..placements.len()).partition(|&block| Some(placements[block].twist) == first);
        if follow.len() > lead.len() {
            core::mem::swap(&mut lead, &mut follow);
        }
        let pairs = (0..lead.len()).flat_map(|at| [lead.get(at), follow.get(at)]);
        Self { order: pairs.flatten().copied().collect(), placements }
    }

    /// The level of a block, from 0 at the bottom.
    #[doc(hidden)]
    pub fn level(&self, block: usize) -> usize {
        self.order.iter().take_while(|&&below| below != block).count()
    }

    /// The stack after a move.
    #[doc(hidden)]
    pub fn apply(&self, change: Move) -> Self {
        let mut next = self.clone();
        match change {
            Move::Turn { block, rotation } => next.placements[block].rotation = rotation,
            Move::Swap(a, b) => {
                next.order.swap(self.level(a), self.level(b));
                next.placements[a].twist = self.placements[b].twist;
                next.placements[b].twist = self.placements[a].twist;
            }
        }
        next
    }

    /// The same order of blocks, each turned at random.
    #[doc(hidden)]
    pub fn scrambled(&self, solid: Solid, seed: u64) -> Self {
        let (mut next, mut random) = (self.clone(), Random::new(seed));
        for placement in &mut next.placements {
            placement.rotation = random.below(solid.rotations());
        }
        next
    }
}

impl Tower {
    /// The colours that a placed block shows: left, front, right and on round.
    pub fn sides(&self, block: usize, placement: Placement) -> Vec<usize> {
        let (solid, colours) = (self.solid(), &self.blocks()[block]);
        (0..solid.sides()).map(|side| colours[solid.face_on(placement, side)]).collect()
    }

    /// Everything that is wrong with a stack. A solution has no faults.
    pub fn faults(&self, stack: &Stack) -> Vec<Fault> {
        if !self.is_used_whole_by(stack) {
            return vec![Fault::Malformed];
        }
        let solid = self.solid();
        let mut faults = Vec::new();
        for side in 0..solid.sides() {
            let mut showing = vec![Vec::new(); self.faces_of().len()];
            for &block in &stack.order {
                let face = solid.face_on(stack.placements[block], side);
                showing[self.blocks()[block][face]].push(block);
            }
            let repeated = showing.into_iter().enumerate().filter(|(_, blocks)| blocks.len() > 1);
            faults.extend(repeated.map(|(colour, blocks)| Fault::Repeat { side, colour, blocks }));
        }
        for pair in stack.order.windows(2) {
            let [below, above] = [pair[0], pair[1]].map(|block| stack.placements[block].twist);
            if above != (below + 1) % solid.twists() {
                faults.push(Fault::Crosswise { block: pair[1] });
            }
        }
        faults
    }

    fn is_used_whole_by(&self, Stack { order, placements }: &Stack) -> bool {
        let (solid, mut unused) = (self.solid(), vec![true; self.height()]);
        [order.len(), placements.len()] == [self.height(); 2]
            && order.iter().all(|&block| unused.get_mut(block).is_some_and(core::mem::take))
            && placements
                .iter()
                .all(|it| it.rotation < solid.rotations() && it.twist < solid.twists())
    }
}
