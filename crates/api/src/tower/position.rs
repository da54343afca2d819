//! A puzzle and a position on it, as plain data.

use serde::{Deserialize, Serialize};
use tantalizer::Placement;
use tantalizer::tower::{Stack, Tower};

/// A [`Stack`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Bottom first.
    levels: Vec<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Level {
    block: usize,
    rotation: usize,
    twist: usize,
}

impl From<&Stack> for Position {
    fn from(stack: &Stack) -> Self {
        let level = |&block: &usize| {
            let Placement { rotation, twist } = stack.placements[block];
            Level { block, rotation, twist }
        };
        Self { levels: stack.order.iter().map(level).collect() }
    }
}

impl Position {
    /// The stack, if this is a position of that tower.
    pub fn stack(&self, tower: &Tower) -> Option<Stack> {
        let (solid, mut placements) = (tower.solid(), vec![None; tower.height()]);
        for &Level { block, rotation, twist } in &self.levels {
            let exists = rotation < solid.rotations() && twist < solid.twists();
            *placements.get_mut(block)? = exists.then_some(Placement { rotation, twist });
        }
        let placements = placements.into_iter().collect::<Option<_>>()?;
        let order: Vec<usize> = self.levels.iter().map(|level| level.block).collect();
        (order.len() == tower.height()).then_some(Stack { order, placements })
    }
}

#[test]
fn every_ready_puzzle_and_a_position_on_it_come_back_as_they_went() {
    let all = tantalizer_notation::tower::library::all();
    for puzzle in all.iter().map(|ready| &ready.puzzle) {
        let stack = Stack::as_written(&puzzle.tower).scrambled(puzzle.tower.solid(), 1);
        assert_eq!(Position::from(&stack).stack(&puzzle.tower), Some(stack));
    }
    let [cubes, octahedra] = [0, 1].map(|at| &all[at].puzzle.tower);
    assert_eq!(Position::from(&Stack::as_written(cubes)).stack(octahedra), None);
}
