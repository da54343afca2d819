//! The stacking animation, as a function of its timeline's position.
//!
//! Blocks wait in a column, each a little above its level. In its step a block grows, tumbles along
//! the shortest rotation, and drops.

use std::f32::consts::TAU;

use tantalizer::Placement;
use tantalizer::tower::Stack;
use tantalizer_play::tower::{Landing, Plan};

use super::pose::Pose;
use super::table::Row;
use crate::motion::phase;
use crate::solid::Mesh;

/// How far above its place a block waits, and how far above it the block tumbles. A tumbling block
/// reaches 0.87 from its centre, so these keep it clear of its neighbours.
const WAITING_LIFT: f32 = 0.85;
const TUMBLING_LIFT: f32 = 0.5;

pub(super) struct Frame {
    pub poses: Vec<Pose>,
    pub rows: Vec<Row>,
    /// How far the finished tower has been turned to show its sides.
    pub spin: f32,
    /// How far the reason for failure has come into view.
    pub failure: f32,
}

pub(super) fn frame_at(mesh: &Mesh, plan: &Plan, written: &Stack, position: f32) -> Frame {
    let mut planned: Vec<Option<Placement>> = vec![None; written.order.len()];
    let mut order = Vec::new();
    for Landing { block, placement } in plan.landings.iter().chain(&plan.stuck) {
        planned[*block] = Some(*placement);
        order.push(*block);
    }
    order.extend(written.order.iter().filter(|&&block| planned[block].is_none()));

    let (mut poses, mut rows) = (Vec::new(), Vec::new());
    for (level, block) in order.into_iter().enumerate() {
        let t = (position - level as f32).clamp(0.0, 1.0);
        let lands = level < plan.landings.len();
        let start = mesh.rotation(written.placements[block]);
        let end = planned[block].map_or(start, |placement| mesh.rotation(placement));
        let mut pose = Pose::at_level(block, start.slerp(end, phase(t, 0.22, 0.72)), level);
        pose.waiting = 1.0 - phase(t, 0.02, 0.24);
        let drop = if lands { phase(t, 0.72, 0.94) } else { 0.0 };
        pose.centre.y +=
            TUMBLING_LIFT * (1.0 - drop) + (WAITING_LIFT - TUMBLING_LIFT) * pose.waiting;
        poses.push(pose);
        rows.push(Row::new(mesh.solid, block, planned[block].unwrap_or_default(), drop));
    }
    let verdict = (position - plan.landings.len() as f32).clamp(0.0, 1.0);
    match plan.stuck {
        Some(_) => Frame { poses, rows, spin: 0.0, failure: phase(verdict, 0.55, 0.95) },
        None => Frame { poses, rows, spin: TAU * phase(verdict, 0.0, 1.0), failure: 0.0 },
    }
}

#[cfg(test)]
mod tests {
    use tantalizer::Listing;
    use tantalizer::tower::Maps;
    use tantalizer_notation::tower::library;

    use super::*;

    #[test]
    fn no_block_jumps_or_passes_through_another() {
        for tower in library::all()[..2].iter().map(|ready| &ready.puzzle.tower) {
            let (mesh, written) = (Mesh::new(tower.solid()), Stack::as_written(tower));
            for plan in Maps::new(tower).items().map(|map| Plan::new(tower, map, 0)) {
                let at =
                    |frame: usize| frame_at(&mesh, &plan, &written, frame as f32 / 100.0).poses;
                for frame in 0..plan.steps() * 100 {
                    let (now, next) = (at(frame), at(frame + 1));
                    let reach = |pose: &Pose| mesh.reach(pose.rotation) * pose.scale();
                    for pair in now.windows(2) {
                        let gap = pair[1].centre.y - pair[0].centre.y;
                        assert!(gap + 1e-4 >= reach(&pair[0]) + reach(&pair[1]));
                    }
                    for (now, next) in now.iter().zip(&next) {
                        assert!(now.centre.distance(next.centre) < 0.05);
                        assert!(now.rotation.angle_between(next.rotation) < 0.12);
                    }
                }
            }
        }
    }
}
