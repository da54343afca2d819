//! A tower as a problem for the local search. A slot is a colour on a side, or in a component.

use alloc::vec::Vec;

use super::{Component, Edge, Fit, Map, Stack, Tower};
use crate::search::Repair;
use crate::{Placement, Solid};

/// A cube's options: the axis that it gives to each component. Directions can wait until the end.
const DEALS: [[usize; 2]; 6] = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];

/// Any other block's options are its rotations, at the twist of its level as written.
fn placement(tower: &Tower, block: usize, rotation: usize) -> Placement {
    Placement { rotation, twist: block % tower.solid().twists() }
}

pub(super) fn repair(tower: &Tower) -> Repair {
    let (solid, blocks) = (tower.solid(), 0..tower.height());
    if solid == Solid::Cube {
        let slots = |block: usize, [left, front]: [usize; 2]| {
            let [[a, b], [c, d]] = [left, front].map(|axis| tower.ends(Edge { block, axis }));
            [2 * a, 2 * b, 2 * c + 1, 2 * d + 1].map(|slot| slot as u32)
        };
        let fills =
            blocks.map(|block| DEALS.map(|deal| slots(block, deal)).as_flattened().to_vec());
        return Repair::new(fills.collect(), 4, 2);
    }
    let slots = |block: usize, rotation: usize| {
        let colours = tower.sides(block, placement(tower, block, rotation)).into_iter();
        colours.enumerate().map(move |(side, colour)| (colour * solid.sides() + side) as u32)
    };
    let fills =
        blocks.map(|block| (0..solid.rotations()).flat_map(|it| slots(block, it)).collect());
    Repair::new(fills.collect(), solid.sides(), 1)
}

/// The solution, once every block is in play and all is mended.
pub(super) fn stack(tower: &Tower, repair: &Repair) -> Stack {
    if tower.solid() == Solid::Cube {
        let component =
            |at: usize| Component { axes: repair.options().map(|it| DEALS[it][at]).collect() };
        return stack_cubes(tower, [0, 1].map(component).into());
    }
    let placements = repair.options().enumerate().map(|(block, it)| placement(tower, block, it));
    Stack::alternating(placements.collect())
}

pub(super) fn stack_cubes(tower: &Tower, components: Vec<Component>) -> Stack {
    Fit::new(tower, &Map { components }).arrows(0).stack(tower).expect("every map of cubes stacks")
}
