//! A tower's position, as a link holds it.

use tantalizer::Solid;
use tantalizer::tower::{Fault, Stack, Tower};

use crate::link::bits::{Reader, Writer};
use crate::link::{LinkError, Part};

pub(super) fn write_stack(writer: &mut Writer, tower: &Tower, stack: &Stack) {
    let solid = tower.solid();
    for &block in &stack.order {
        let placement = stack.placements[block];
        writer.below(tower.height(), block);
        writer.below(solid.faces(), solid.top(placement));
        writer.below(solid.faces(), solid.face_on(placement, Solid::FRONT));
    }
}

pub(super) fn read_stack(reader: &mut Reader, tower: &Tower) -> Result<Stack, LinkError> {
    reader.part = Part::Position;
    let solid = tower.solid();
    let mut stack = Stack { order: Vec::new(), ..Stack::as_written(tower) };
    for _ in 0..tower.height() {
        let block = reader.below(tower.height())?;
        let placement = solid.placement(reader.below(solid.faces())?, reader.below(solid.faces())?);
        let unused = !stack.order.contains(&block);
        stack.placements[block] = placement.filter(|_| unused).ok_or(reader.invalid())?;
        stack.order.push(block);
    }
    let stands = !tower.faults(&stack).iter().any(|it| matches!(it, Fault::Crosswise { .. }));
    if stands { Ok(stack) } else { Err(reader.invalid()) }
}
