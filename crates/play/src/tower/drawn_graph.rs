//! The graph as a student has drawn it.
//!
//! Each drawn edge stands for one of its block's pairs: the pair with its colours if there is one,
//! and else a pair that is left over. So later stages name edges as they always do, and run on the
//! student's own graph, mistakes and all.

use std::borrow::Cow;

use tantalizer::tower::{Edge, Tower};
use tantalizer_notation::tower::work::{DrawnEdge, Work};

fn is_right(tower: &Tower, edge: Edge, drawn: DrawnEdge) -> bool {
    let [one, other] = tower.ends(edge);
    drawn.ends == [one, other] || drawn.ends == [other, one]
}

/// The pair that each drawn edge stands for.
pub fn pairs_of(tower: &Tower, drawn: &[DrawnEdge]) -> Vec<Edge> {
    let mut free = vec![(0..tower.solid().axes().len()).collect::<Vec<_>>(); tower.height()];
    let mut take = |block: usize, suits: &dyn Fn(Edge) -> bool| {
        let at = free[block].iter().position(|&axis| suits(Edge { block, axis }))?;
        Some(Edge { block, axis: free[block].remove(at) })
    };
    let right: Vec<Option<Edge>> =
        drawn.iter().map(|&it| take(it.block, &|edge| is_right(tower, edge, it))).collect();
    let pairs = right.into_iter().zip(drawn);
    pairs.filter_map(|(pair, it)| pair.or_else(|| take(it.block, &|_| true))).collect()
}

/// The pairs that have been drawn with other colours than they have, and those colours.
fn mistakes(tower: &Tower, work: &Work) -> Vec<(Edge, [usize; 2])> {
    let all = pairs_of(tower, &work.drawn).into_iter().zip(&work.drawn);
    all.filter(|&(edge, &it)| !is_right(tower, edge, it))
        .map(|(edge, it)| (edge, it.ends))
        .collect()
}

/// The edges that the student has wrong.
pub(crate) fn wrong_edges(tower: &Tower, work: &Work) -> Vec<Edge> {
    mistakes(tower, work).into_iter().map(|it| it.0).collect()
}

/// The blocks repainted so that their graph is the student's.
pub fn as_drawn<'a>(tower: &'a Tower, work: &Work) -> Cow<'a, Tower> {
    let mistakes = mistakes(tower, work);
    if mistakes.is_empty() {
        return Cow::Borrowed(tower);
    }
    let mut blocks = tower.blocks().to_vec();
    for (Edge { block, axis }, ends) in mistakes {
        for (face, colour) in tower.solid().axes()[axis].into_iter().zip(ends) {
            blocks[block][face] = colour;
        }
    }
    Tower::new(tower.solid(), blocks).map_or(Cow::Borrowed(tower), Cow::Owned)
}

/// Adds an edge to a block that has room for it.
pub(super) fn add(tower: &Tower, work: &mut Work, edge: DrawnEdge) {
    let before = pairs_of(tower, &work.drawn);
    work.drawn.push(edge);
    follow(tower, work, &before);
}

/// Rubs out the edge that stands for a pair, and says whether there was one.
pub(super) fn remove(tower: &Tower, work: &mut Work, pair: Edge) -> bool {
    let mut before = pairs_of(tower, &work.drawn);
    let Some(at) = before.iter().position(|&it| it == pair) else { return false };
    before.remove(at);
    work.drawn.remove(at);
    follow(tower, work, &before);
    true
}

/// Keeps later work on the same drawn edges, which stood for the pairs `before`. Work on an edge
/// that has gone goes with it.
fn follow(tower: &Tower, work: &mut Work, before: &[Edge]) {
    let after = pairs_of(tower, &work.drawn);
    let moved = |edge: Edge| Some(after[before.iter().position(|&it| it == edge)?]);
    let proof = &mut work.proof;
    for edges in [&mut work.flips, &mut proof.begun, &mut proof.shared] {
        *edges = edges.iter().filter_map(|&it| moved(it)).collect();
    }
    work.picks = work.picks.iter().filter_map(|&(side, it)| Some((side, moved(it)?))).collect();
    let component = |axes: &Vec<usize>| {
        axes.iter()
            .enumerate()
            .map(|(block, &axis)| Some(moved(Edge { block, axis })?.axis))
            .collect()
    };
    proof.components = proof.components.iter().filter_map(component).collect();
}
