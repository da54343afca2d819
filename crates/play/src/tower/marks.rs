//! What a student's work amounts to.

use tantalizer::tower::{Arrows, Component, Edge, Map, Tower};
use tantalizer_notation::tower::work::Work;

/// The stages that earn a mark, in the order of [`marks`].
pub const MARKED: [&str; 4] = ["graph", "components", "directions", "tower"];

/// Which stages of the work are valid. Any valid answer counts.
pub fn marks(tower: &Tower, work: &Work) -> [bool; 4] {
    let directed = arrows_of(tower, work).is_some_and(|arrows| clash(tower, &arrows).is_none());
    [
        // Each edge is listed once at most.
        work.edges.len() == tower.edges().count(),
        map_of(tower, work).is_some(),
        directed,
        work.stack.as_ref().is_some_and(|stack| tower.faults(stack).is_empty()),
    ]
}

/// The map that the picks make, if they make one.
pub(super) fn map_of(tower: &Tower, work: &Work) -> Option<Map> {
    let components = tower.solid().sides() / 2;
    let mut axes = vec![vec![usize::MAX; tower.height()]; components];
    for &(component, Edge { block, axis }) in &work.picks {
        axes[component][block] = axis;
    }
    let whole = axes.into_iter().map(|axes| Component::new(tower, axes)).collect::<Option<_>>()?;
    Map::new(tower, whole).filter(|_| work.picks.len() == components * tower.height())
}

/// The arrows as they point now, right or wrong.
pub(super) fn arrows_of(tower: &Tower, work: &Work) -> Option<Arrows> {
    let tail = |edge: Edge| {
        let [one, other] = tower.ends(edge);
        tower.solid().axes()[edge.axis][usize::from((one > other) != work.flips.contains(&edge))]
    };
    let tails = |component: &Component| component.edges().map(tail).collect();
    Some(Arrows { faces: map_of(tower, work)?.components().iter().map(tails).collect() })
}

/// Two arrows of one component that leave the same colour, or enter it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clash {
    /// The side that would show the colour twice.
    pub side: usize,
    pub colour: usize,
    pub blocks: [usize; 2],
}

pub(super) fn clash(tower: &Tower, arrows: &Arrows) -> Option<Clash> {
    let half = arrows.faces.len();
    (0..2 * half).find_map(|side| {
        let mut first_showing = vec![None; tower.colours().last()? + 1];
        (0..tower.height()).find_map(|block| {
            let colour = tower.tail_and_head(arrows.arrow(side % half, block))[side / half];
            let first = first_showing[colour].replace(block)?;
            Some(Clash { side, colour, blocks: [first, block] })
        })
    })
}
