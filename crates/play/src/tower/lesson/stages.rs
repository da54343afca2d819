//! Which stages a lesson has, which are open, and what happens on entering one.

use tantalizer::Solid;
use tantalizer::tower::{Stack, Tower};
use tantalizer_notation::tower::work::Stage;

use super::{Lesson, Race, factors};
use crate::tower::Game;
use crate::tower::marks::marks;

/// Whether a directed map can fail to stack. A cube's cannot.
pub(super) fn has_tests(tower: &Tower) -> bool {
    tower.solid().sides() > 4
}

impl Lesson {
    /// The stages on the way, with their names. The proof is not named until it is reached.
    pub fn stages(&self, tower: &Tower) -> Vec<(Stage, &'static str)> {
        if !tower.solid().has_opposite_faces() {
            return vec![
                (Stage::Guessing, "Guess"),
                (Stage::Graph, "No graph"),
                (Stage::Search, "Search"),
                (Stage::History, "History"),
            ];
        }
        let mut stages = vec![
            (Stage::Guessing, "Guess"),
            (Stage::Graph, "Graph"),
            (Stage::Components, "Components"),
            (Stage::Directions, "Arrows"),
        ];
        stages.extend(has_tests(tower).then_some((Stage::Tests, "Tests")));
        stages.push(if self.work.stage == Stage::Proof {
            (Stage::Proof, "Proof")
        } else {
            (Stage::Stack, "Stack")
        });
        stages.push((Stage::History, "History"));
        stages.extend(self.reaches(tower, Stage::Census).then_some((Stage::Census, "Census")));
        stages
    }

    /// Whether a stage is the student's to open. Unless answers `may_show`, it must have been earned.
    pub fn is_open(&self, tower: &Tower, stage: Stage, may_show: bool) -> bool {
        may_show || stage != Stage::Search && self.reaches(tower, stage)
    }

    /// Whether the stage on show has nothing left to do.
    pub fn is_complete(&self, tower: &Tower) -> bool {
        let [graph, components, directions, stacked] = marks(tower, &self.work);
        match self.work.stage {
            Stage::Graph => graph,
            Stage::Components => components,
            Stage::Directions => directions,
            Stage::Stack => stacked,
            stage => self.work.beat >= self.last_beat(tower, stage),
        }
    }

    /// Whether a yes or a no is wanted.
    pub fn is_asking(&self, tower: &Tower) -> bool {
        self.work.stage == Stage::Tests && !self.test_failed && !self.is_complete(tower)
    }

    /// Whether the work so far is enough for a stage to begin.
    pub(crate) fn reaches(&self, tower: &Tower, stage: Stage) -> bool {
        let [graph, components, directions, _] = marks(tower, &self.work);
        match stage {
            Stage::Guessing | Stage::Graph | Stage::History => true,
            Stage::Census => tower.solid() == Solid::Cube,
            Stage::Search => !tower.solid().has_opposite_faces(),
            _ if !tower.solid().has_opposite_faces() => false,
            Stage::Components => graph,
            Stage::Directions => components,
            Stage::Tests => directions && has_tests(tower),
            Stage::Stack => self.goal(tower).is_some(),
            Stage::Proof => self.work.stage == Stage::Proof,
        }
    }

    /// The number of reveals in a stage that is a run of them.
    pub(super) fn last_beat(&self, tower: &Tower, stage: Stage) -> usize {
        match stage {
            Stage::Guessing => factors(tower).len() + 1,
            Stage::Tests => tower.height() + tower.solid().twists() - 1,
            Stage::Search => self.last_search_beat(tower),
            Stage::Proof => {
                self.proof.as_ref().map_or(usize::MAX, |it| it.cases.len().saturating_sub(1))
            }
            _ => 0,
        }
    }

    pub(super) fn enter(&mut self, tower: &Tower, stage: Stage, beat: usize) {
        // The length of a proof is not known until it arrives.
        let beat = beat.min(self.last_beat(tower, stage)).min(10_000);
        (self.work.stage, self.work.beat) = (stage, beat);
        (self.first_face, self.flight, self.test_failed) = (None, None, false);
        let racing = stage == Stage::Guessing && beat == self.last_beat(tower, stage);
        self.race = racing.then(|| Race::new(tower, || self.search_tree(tower)));
        if stage == Stage::Tests {
            self.work.beat = (0..beat).take_while(|&test| self.passes(tower, test)).count();
        }
        if let Some(goal) = self.goal(tower).filter(|_| stage == Stage::Stack) {
            self.lay_out_blocks(tower, goal);
        }
    }

    /// Puts the blocks, unturned, at levels that have the twists they need.
    fn lay_out_blocks(&mut self, tower: &Tower, mut goal: Stack) {
        let twists = |stack: &Stack| stack.placements.iter().map(|it| it.twist).collect::<Vec<_>>();
        if self.work.stack.as_ref().is_none_or(|stack| twists(stack) != twists(&goal)) {
            goal.placements.iter_mut().for_each(|placement| placement.rotation = 0);
            self.game = Game::new(&super::bare(tower), std::rc::Rc::new(goal.clone()));
            self.game.controls.selected = goal.order[0];
            self.work.stack = Some(goal);
        }
    }
}
