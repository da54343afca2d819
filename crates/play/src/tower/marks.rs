//! What a student's work amounts to.

use tantalizer::Listing;
use tantalizer::tower::{Arrows, Component, Components, Edge, Map, Tower};
use tantalizer_notation::tower::work::{Proof, Work};

use super::drawn_graph::{as_drawn, wrong_edges};

/// Which of the graph, the components, their directions and the tower are done, if the student's
/// own graph is taken on trust. This may be shown to them.
pub fn stages_done(tower: &Tower, work: &Work) -> [bool; 4] {
    let graph = as_drawn(tower, work);
    let directed = arrows_of(&graph, work).is_some_and(|arrows| clash(&graph, &arrows).is_none());
    [
        // Neither list has more than each block's share.
        work.edges.len().max(work.drawn.len()) == tower.edges().count(),
        map_of(&graph, work).is_some(),
        directed,
        work.stack.as_ref().is_some_and(|stack| tower.faults(stack).is_empty()),
    ]
}

/// Which of those are valid. Any valid answer counts, and a wrong edge costs only what uses it.
pub fn marks(tower: &Tower, work: &Work) -> [bool; 4] {
    let [whole, components, directed, stacked] = stages_done(tower, work);
    let is_sound = has_sound_picks(tower, work);
    let graph = whole && wrong_edges(tower, work).is_empty();
    [graph, components && is_sound, directed && is_sound, stacked]
}

/// Whether every edge of the student's map is a pair that its block has.
pub(super) fn has_sound_picks(tower: &Tower, work: &Work) -> bool {
    let wrong = wrong_edges(tower, work);
    work.picks.iter().all(|pick| !wrong.contains(&pick.1))
}

/// Whether a proof lists every component; whether it shows a shared edge for every two that it
/// lists; and whether it does both, and so holds.
pub fn proof_marks(tower: &Tower, work: &Work) -> [bool; 3] {
    let (listed, wrong) = (&work.proof.components, wrong_edges(tower, work));
    let is_sound = listed.iter().all(|axes| {
        let component = Component::new(tower, axes.clone());
        component.is_some_and(|it| it.edges().all(|edge| !wrong.contains(&edge)))
    });
    // No component is listed twice, so it is enough to count them.
    let all = || Components::new(tower).items().take(listed.len() + 1).count();
    let is_whole = is_sound && !listed.is_empty() && all() == listed.len();
    let overlap = is_sound && listed.len() > 1 && open_pair(&work.proof).is_none();
    [is_whole, overlap, is_whole && overlap]
}

/// The first two components of a proof that have not been shown to share an edge.
pub fn open_pair(proof: &Proof) -> Option<[usize; 2]> {
    let all = &proof.components;
    let mut pairs = (0..all.len()).flat_map(|one| (one + 1..all.len()).map(move |it| [one, it]));
    pairs.find(|pair| {
        !proof.shared.iter().any(|edge| pair.iter().all(|&it| all[it][edge.block] == edge.axis))
    })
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
