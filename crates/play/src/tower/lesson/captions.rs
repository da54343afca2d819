//! What the lesson says at each point.

use std::cmp::Ordering;

use tantalizer::tower::{Edge, Tower};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::Stage;
use tantalizer_words::tower::{on_side, pair_of_sides, showing, side_name};
use tantalizer_words::{Text, proof, text};

use super::Lesson;
use super::factors::{ArrangementFactor, arrangement_factors};
use crate::tower::marks::{clash, has_sound_picks};

impl Lesson {
    pub(in crate::tower) fn caption(&self, puzzle: &Puzzle) -> Text {
        if let Some(feedback) = &self.feedback {
            return feedback.text.clone();
        }
        let (tower, has_graph) = (&puzzle.tower, puzzle.tower.solid().has_opposite_faces());
        match self.work.stage {
            Stage::Guessing => self.guessing_caption(tower),
            Stage::Graph if !has_graph => text!(lesson_look_for_opposite),
            Stage::Graph if self.is_drawing() => self.drawing_caption(puzzle),
            Stage::Graph if self.is_complete(tower) => text!(lesson_graph_complete),
            Stage::Graph => self.first_face.map_or_else(
                || text!(lesson_pick_pair, block = self.current_block(tower) + 1),
                |(block, face)| text!(lesson_pick_opposite, colour = puzzle.colour_of(block, face)),
            ),
            Stage::Components => self.components_caption(tower),
            Stage::Directions if self.is_complete(tower) && !has_sound_picks(tower, &self.work) => {
                text!(drawing_cannot_follow)
            }
            Stage::Directions => self.directions_caption(&self.as_drawn(puzzle)),
            Stage::Cases => self.cases_caption(tower.height()),
            Stage::Overlaps => self.overlaps_caption(),
            Stage::Tests => self.tests_caption(tower),
            Stage::Stack if self.is_complete(tower) => text!(lesson_solved),
            Stage::Stack => self.stack_caption(puzzle),
            Stage::Search => self.search_caption(puzzle),
            Stage::Proof => match self.proof.as_ref().map(|it| it.cases.get(self.work.step)) {
                Some(Some(case)) => proof::argument(&case.argument, puzzle),
                Some(None) => text!(lesson_proof_not_found),
                None => text!(lesson_proof_awaited),
            },
            Stage::History if !has_graph => text!(lesson_try_cubes),
            Stage::History | Stage::Census => text!(lesson_whole_method),
        }
    }

    /// Every factor of the number of arrangements. Those still to come have no numbers.
    pub fn factors(&self, tower: &Tower) -> Vec<ArrangementFactor> {
        let factors = arrangement_factors(tower).into_iter().enumerate();
        factors.map(|(at, it)| if at < self.work.step { it } else { it.concealed() }).collect()
    }

    /// The block whose factor has just been revealed.
    pub fn counted_block(&self, tower: &Tower) -> Option<usize> {
        arrangement_factors(tower).get(self.work.step.checked_sub(1)?)?.block
    }

    /// Such as "2 of 5", once the proof has arrived.
    pub fn place_in_proof(&self) -> Option<Text> {
        let cases = self.proof.as_ref()?.cases.len().max(1);
        Some(text!(lesson_proof_place, case = self.work.step + 1, cases))
    }

    /// An edge with its `ends` in the order of its arrow, for someone who cannot see it.
    pub fn describe_edge(&self, puzzle: &Puzzle, edge: Edge, ends: [usize; 2]) -> Text {
        let (block, [from, to]) = (edge.block + 1, ends.map(|colour| &puzzle.colours[colour]));
        let Some(side) = self.component_of(edge) else {
            return text!(lesson_edge_name, block, from, to);
        };
        text!(
            lesson_picked_edge_name,
            block,
            from,
            to,
            side = side_name(puzzle.tower.solid(), side)
        )
    }

    fn guessing_caption(&self, tower: &Tower) -> Text {
        let factors = arrangement_factors(tower);
        match (&self.race, self.work.step.checked_sub(1).and_then(|at| factors.get(at))) {
            (Some(race), _) => race.caption(),
            (None, None) => text!(lesson_why_not_guess),
            (None, Some(factor)) if self.work.step == factors.len() => {
                text!(lesson_arrangements, count = &factor.product)
            }
            (None, Some(ArrangementFactor { reason, product, .. })) => {
                Text::sentences([reason.clone(), text!(lesson_product_so_far, product)])
            }
        }
    }

    fn components_caption(&self, tower: &Tower) -> Text {
        let Some(component) = self.current_component(tower) else {
            return text!(lesson_map_complete);
        };
        let (sides, blocks) = (pair_of_sides(tower.solid(), component), tower.height());
        match self.picked(component).count() {
            0 if component > 0 => text!(lesson_next_component, sides),
            0 if tower.colours().count() > blocks => text!(lesson_first_component_at_most, sides),
            0 => text!(lesson_first_component, sides),
            picked => text!(lesson_component_so_far, picked, blocks, sides),
        }
    }

    fn directions_caption(&self, puzzle: &Puzzle) -> Text {
        let (tower, solid) = (&puzzle.tower, puzzle.tower.solid());
        let Some(clash) = self.arrows(tower).and_then(|arrows| clash(tower, &arrows)) else {
            return text!(lesson_cycles_directed);
        };
        let [one, other] = clash.blocks.map(|block| block + 1);
        let (colour, on_side) = (&puzzle.colours[clash.colour], on_side(solid, clash.side));
        if clash.side < solid.sides() / 2 {
            text!(lesson_arrows_start_together, one, other, colour, on_side)
        } else {
            text!(lesson_arrows_end_together, one, other, colour, on_side)
        }
    }

    fn tests_caption(&self, tower: &Tower) -> Text {
        let (solid, block) = (tower.solid(), self.work.step + 1);
        match (self.work.step.cmp(&tower.height()), self.test_failed) {
            (Ordering::Less, false) if solid.has_few_maps() => text!(lesson_neighbour_test, block),
            (Ordering::Less, false) => text!(lesson_row_test, block),
            (Ordering::Less, true) => text!(lesson_block_fails, block),
            (Ordering::Equal, _) if solid.twists() == 1 => text!(lesson_blocks_pass),
            (Ordering::Equal, false) => text!(lesson_twist_test),
            (Ordering::Equal, true) => text!(lesson_twists_fail),
            (Ordering::Greater, _) => text!(lesson_tests_pass),
        }
    }

    fn stack_caption(&self, puzzle: &Puzzle) -> Text {
        let (tower, block) = (&puzzle.tower, self.game.selected);
        if self.goal(tower).is_some_and(|goal| self.follows_arrows(tower, &goal, block)) {
            let showing = showing(puzzle, block, self.game.position().placements[block]);
            return text!(lesson_block_follows, block = block + 1, showing);
        }
        text!(lesson_turn_block, block = block + 1)
    }
}
