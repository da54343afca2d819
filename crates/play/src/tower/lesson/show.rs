//! "Show me", which keeps as much of the student's work as it can, and taking back what it showed.

use std::rc::Rc;

use tantalizer::tower::{Arrows, Edge, Fit, Tower, Verdict};
use tantalizer_api::tower::MapList;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::{Stage, Work};
use tantalizer_words::text;

use super::{Lesson, ShownStep, has_tests, spot_of, work_done};
use crate::tower::marks::map_of;

/// Each holds a copy of the work, so a very tall tower's oldest steps are forgotten.
const MOST_SHOWN_STEPS: usize = 500;

impl Lesson {
    pub(super) fn show_step(&mut self, puzzle: &Puzzle, answers: &MapList) {
        let tower = &puzzle.tower;
        let (work_before, test_had_failed) = (self.work.clone(), self.test_failed);
        match self.work.stage {
            Stage::Graph => {
                if let Some(edge) = self.missing_edge(tower) {
                    self.add_edge(puzzle, edge);
                }
            }
            Stage::Components => self.show_pick(puzzle, answers),
            Stage::Directions => {
                if let Some(&edge) = self.wrong_way(tower).first() {
                    self.flip(edge);
                }
            }
            Stage::Tests if self.test_failed => self.show_way_past_failure(puzzle, answers),
            Stage::Tests => self.answer(puzzle, self.passes(tower, self.work.step)),
            Stage::Stack => self.show_turn(puzzle),
            _ => {}
        }
        if work_done(tower, &work_before) != work_done(tower, &self.work) {
            let place_after = (self.work.stage, self.work.step);
            self.shown.push(Rc::new(ShownStep { work_before, test_had_failed, place_after }));
            self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN_STEPS));
        }
    }

    /// Takes back the last step that was shown, if it is on show now, and says whether it was.
    pub(super) fn take_back_shown_step(&mut self, puzzle: &Puzzle) -> bool {
        let place = (self.work.stage, self.work.step);
        let Some(last) = self.shown.pop_if(|it| it.place_after == place) else { return false };
        self.work = last.work_before.clone();
        self.enter(puzzle, self.work.stage, self.work.step);
        self.test_failed = last.test_had_failed;
        true
    }

    /// The shown steps that led to some work, if it is the present work or came before it.
    pub(super) fn shown_on_way_to(&self, tower: &Tower, work: &Work) -> &[Rc<ShownStep>] {
        let wanted = work_done(tower, work);
        let is_wanted = |work: &Work| work_done(tower, work) == wanted;
        if is_wanted(&self.work) {
            return &self.shown;
        }
        &self.shown[..self.shown.iter().rposition(|it| is_wanted(&it.work_before)).unwrap_or(0)]
    }

    fn show_pick(&mut self, puzzle: &Puzzle, answers: &MapList) {
        let target = self.nearest_row(answers);
        let fits = |&(component, edge): &(usize, Edge)| {
            target.get(component).is_none_or(|axes| axes[edge.block] == edge.axis)
        };
        if let Some(&(_, stray)) = self.work.picks.iter().rfind(|pick| !fits(pick)) {
            self.unpick(stray);
            return self
                .tell(text!(lesson_take_edge_back, block = stray.block + 1), &[spot_of(stray)]);
        }
        let mut picks = target.iter().enumerate().flat_map(|(component, axes)| {
            axes.iter().enumerate().map(move |(block, &axis)| (component, Edge { block, axis }))
        });
        match picks.find(|pick| self.component_of(pick.1).is_none()) {
            Some(pick) => self.work.picks.push(pick),
            None if answers.reason.is_some() => self.enter(puzzle, Stage::Proof, 0),
            None => self.tell(text!(lesson_still_searching), &[]),
        }
    }

    /// The components of the listed row that keeps the most picks, in the order that does so.
    fn nearest_row<'a>(&self, list: &'a MapList) -> Vec<&'a Vec<usize>> {
        let (mut best, mut most) = (Vec::new(), None);
        for row in list.rows.iter().filter(|row| row.stacks || list.reason.is_some()) {
            let mut order: Vec<&Vec<usize>> = row.axes.iter().collect();
            // Turning and mirroring gives every order of up to three components, and all that
            // make the same map of five.
            for step in 1..=2 * order.len() {
                let keeps = |(at, edge): &&(usize, Edge)| {
                    order.get(*at).is_some_and(|it| it[edge.block] == edge.axis)
                };
                let kept = Some(self.work.picks.iter().filter(keeps).count());
                if kept > most {
                    (best, most) = (order.clone(), kept);
                }
                order.rotate_left(1);
                if step == order.len() {
                    order.reverse();
                }
            }
        }
        best
    }

    /// The arrows to reverse. Where any direction of a cycle will do, its first arrow decides.
    fn wrong_way(&self, tower: &Tower) -> Vec<Edge> {
        let (Some(map), Some(now)) = (map_of(tower, &self.work), self.arrows(tower)) else {
            return Vec::new();
        };
        let (solid, best): (_, Arrows) = (tower.solid(), Fit::new(tower, &map).arrows(0));
        let mut wrong = Vec::new();
        for (side, component) in map.components().iter().enumerate() {
            let agrees = |block: usize| now.faces[side][block] == best.faces[side][block];
            for cycle in component.cycles(tower) {
                let wanted = has_tests(tower) || agrees(cycle.arrows[0].block);
                let against = cycle.arrows.iter().filter(|arrow| agrees(arrow.block) != wanted);
                wrong.extend(
                    against.map(|it| Edge { block: it.block, axis: solid.axis_of(it.face) }),
                );
            }
        }
        wrong
    }

    /// After a failed test: other directions, another map, or the proof that nothing will do.
    fn show_way_past_failure(&mut self, puzzle: &Puzzle, answers: &MapList) {
        let tower = &puzzle.tower;
        let verdict = map_of(tower, &self.work).map(|map| Fit::new(tower, &map).verdict());
        if matches!(verdict, Some(Verdict::Stacks(_))) {
            self.wrong_way(tower).into_iter().for_each(|edge| self.flip(edge));
            self.enter(puzzle, Stage::Tests, 0);
            self.tell(text!(lesson_cycles_reversed), &[]);
        } else if answers.reason.is_some() {
            self.enter(puzzle, Stage::Proof, 0);
        } else {
            self.work.picks.clear();
            self.work.flips.clear();
            self.enter(puzzle, Stage::Components, 0);
            self.tell(text!(lesson_bogus_map), &[]);
        }
    }
}
