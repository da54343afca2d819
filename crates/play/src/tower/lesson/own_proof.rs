//! A student's proof that cubes cannot be stacked: every component, and an edge that each two share.
//!
//! All that is said here is read from the student's own work, so none of it tells whether there is a tower.

use tantalizer::tower::Edge;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::{Proof, Stage};
use tantalizer_words::{Text, text};

use super::Lesson;
use super::rules::broken_rule;
use crate::Spot;
use crate::tower::open_pair;

impl Lesson {
    /// Whether the stages on the way are those of a proof, in place of those of a tower.
    pub(super) fn is_proving(&self) -> bool {
        match self.work.stage {
            Stage::Graph => !self.work.proof.components.is_empty(),
            stage => matches!(stage, Stage::Cases | Stage::Overlaps),
        }
    }

    /// Picks an edge for the next component, or takes one back.
    pub(super) fn pick_for_case(&mut self, puzzle: &Puzzle, edge: Edge) {
        let (tower, proof) = (&puzzle.tower, &mut self.work.proof);
        if let Some(at) = proof.begun.iter().position(|&it| it == edge) {
            proof.begun.remove(at);
        } else if let Some((rule, spots)) = broken_rule(puzzle, &proof.begun, edge) {
            self.refuse(rule, &spots);
        } else if proof.begun.len() + 1 < tower.height() {
            proof.begun.push(edge);
        } else {
            let mut axes = vec![0; tower.height()];
            proof.begun.iter().chain([&edge]).for_each(|it| axes[it.block] = it.axis);
            self.list_component(axes);
        }
    }

    fn list_component(&mut self, axes: Vec<usize>) {
        let proof = &mut self.work.proof;
        if let Some(at) = proof.components.iter().position(|it| *it == axes) {
            self.refuse(text!(own_proof_listed_already, component = at + 1), &[]);
        } else if proof.components.len() == Proof::MAX_COMPONENTS {
            self.refuse(text!(own_proof_list_full, most = Proof::MAX_COMPONENTS), &[]);
        } else {
            proof.components.push(axes);
            proof.begun.clear();
        }
    }

    pub(super) fn unlist_component(&mut self, index: usize) {
        if index < self.work.proof.components.len() {
            self.work.proof.components.remove(index);
        }
    }

    pub(super) fn pick_shared(&mut self, edge: Edge) {
        let proof = &mut self.work.proof;
        let Some(pair) = open_pair(proof) else { return };
        match pair.into_iter().find(|&it| proof.components[it][edge.block] != edge.axis) {
            None => proof.shared.push(edge),
            Some(other) => {
                let rule =
                    text!(own_proof_not_shared, component = other + 1, block = edge.block + 1);
                self.refuse(rule, &[Spot::Edge(edge.block, edge.axis)]);
            }
        }
    }

    pub(super) fn cases_caption(&self, blocks: usize) -> Text {
        match (self.work.proof.components.len(), self.work.proof.begun.len()) {
            (0, 0) => text!(own_proof_first_component),
            (count, 0) => text!(own_proof_listed, count),
            (count, picked) => text!(own_proof_so_far, component = count + 1, picked, blocks),
        }
    }

    pub(super) fn overlaps_caption(&self) -> Text {
        open_pair(&self.work.proof).map_or_else(
            || text!(own_proof_done, count = self.work.proof.components.len()),
            |[one, other]| text!(own_proof_pick_shared, one = one + 1, other = other + 1),
        )
    }
}
