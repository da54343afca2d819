//! "Show me", and stepping back: a clicker's two keys go through the whole lesson.

use tantalizer::tower::{Arrows, Edge, Fit, Move, Tower, Verdict};
use tantalizer_api::tower::MapList;
use tantalizer_notation::tower::work::Stage;

use super::rules::spot_of;
use super::{Lesson, Setting, has_tests};
use crate::Sentence;
use crate::tower::Play;
use crate::tower::marks::map_of;

impl Lesson {
    pub(super) fn go(&mut self, setting: Setting, stage: Stage) {
        let tower = &setting.puzzle.tower;
        if !self.reaches(tower, stage) && setting.may_show {
            // A map takes a step for each edge to find, pick and direct, and may be given up once.
            self.enter(tower, Stage::Graph, 0);
            for _ in 0..8 * tower.edges().count() {
                let before = (self.work.clone(), self.test_failed);
                self.next(setting);
                if self.work.stage >= stage || before == (self.work.clone(), self.test_failed) {
                    break;
                }
            }
        } else if self.is_open(tower, stage, setting.may_show) {
            self.enter(tower, stage, 0);
        } else {
            self.refuse(Sentence::new("Finish the steps before that one first."), &[]);
        }
    }

    pub(super) fn next(&mut self, setting: Setting) {
        let (tower, stage) = (&setting.puzzle.tower, self.work.stage);
        self.remark = None;
        if self.is_complete(tower) {
            let mut later = self.stages(tower).into_iter().map(|it| it.0).filter(|&it| it > stage);
            if let Some(next) = later.find(|&it| setting.may_show || it != Stage::Search) {
                self.enter(tower, next, 0);
            }
            return;
        }
        match stage {
            Stage::Proof if self.proof.is_none() => {}
            Stage::Guessing | Stage::Search | Stage::Proof | Stage::History | Stage::Census => {
                self.enter(tower, stage, self.work.beat + 1);
            }
            _ if !setting.may_show => {
                self.refuse(Sentence::new("This step is yours to finish."), &[]);
            }
            Stage::Graph => {
                if let Some(edge) = tower.edges().find(|edge| !self.work.edges.contains(edge)) {
                    self.add_edge(setting.puzzle, edge);
                }
            }
            Stage::Components => self.show_pick(setting),
            Stage::Directions => {
                if let Some(&edge) = self.wrong_way(tower).first() {
                    self.flip(edge);
                }
            }
            Stage::Tests if self.test_failed => self.show_way_on(setting),
            Stage::Tests => self.answer(setting.puzzle, self.passes(tower, self.work.beat)),
            Stage::Stack => {
                if let Some((block, rotation, _)) = self.placed(tower).into_iter().find(|it| !it.2)
                {
                    self.turn(tower, block, rotation);
                }
            }
        }
    }

    pub(super) fn back(&mut self, setting: Setting) {
        let (tower, stage, beat) = (&setting.puzzle.tower, self.work.stage, self.work.beat);
        (self.first_face, self.flight) = (None, None);
        let took_back = match stage {
            Stage::Graph => self.work.edges.pop().is_some(),
            Stage::Components => {
                self.work.picks.last().copied().map(|it| self.unpick(it.1)).is_some()
            }
            Stage::Directions => self.work.flips.last().copied().map(|it| self.flip(it)).is_some(),
            Stage::Tests if self.test_failed => std::mem::take(&mut self.test_failed),
            Stage::Stack => {
                let stack = self.game.position().clone();
                let turned =
                    stack.order.iter().rfind(|&&block| stack.placements[block].rotation != 0);
                turned.map(|&block| self.turn(tower, block, 0)).is_some()
            }
            _ => beat.checked_sub(1).map(|beat| self.enter(tower, stage, beat)).is_some(),
        };
        if !took_back {
            let earlier = self.stages(tower).into_iter().map(|it| it.0);
            let proved =
                stage == Stage::History && setting.list.reason.is_some() && self.proof.is_some();
            let earlier = earlier.rev().find(|&it| {
                it < stage && self.reaches(tower, it) && self.is_open(tower, it, setting.may_show)
            });
            if let Some(earlier) = proved.then_some(Stage::Proof).or(earlier) {
                self.enter(tower, earlier, usize::MAX);
            }
        }
    }

    /// Each block from the bottom up, with the rotation that its arrows ask for, and whether it
    /// shows those colours now.
    pub(super) fn placed(&self, tower: &Tower) -> Vec<(usize, usize, bool)> {
        let (Some(goal), now) = (self.goal(tower), self.game.position()) else { return Vec::new() };
        let follows =
            |at: usize| tower.sides(at, now.placements[at]) == tower.sides(at, goal.placements[at]);
        now.order
            .iter()
            .map(|&block| (block, goal.placements[block].rotation, follows(block)))
            .collect()
    }

    fn turn(&mut self, tower: &Tower, block: usize, rotation: usize) {
        self.play(tower, Play::Select(block));
        self.play(tower, Play::Move(Move::Turn { block, rotation }));
    }

    fn show_pick(&mut self, setting: Setting) {
        let tower = &setting.puzzle.tower;
        let target = self.nearest_row(setting.list);
        let fits = |&(component, edge): &(usize, Edge)| {
            target.get(component).is_none_or(|axes| axes[edge.block] == edge.axis)
        };
        if let Some(&(_, stray)) = self.work.picks.iter().rfind(|pick| !fits(pick)) {
            self.unpick(stray);
            let sentence =
                format!("Take block {}’s edge back: another choice gets further.", stray.block + 1);
            return self.say(Sentence::new(sentence), &[spot_of(stray)]);
        }
        let edges = |(component, axes): (usize, &&Vec<usize>)| {
            let axes = (*axes).clone().into_iter();
            axes.enumerate().map(move |(block, axis)| (component, Edge { block, axis }))
        };
        let taken = |edge: Edge| self.work.picks.iter().any(|pick| pick.1 == edge);
        let missing = target.iter().enumerate().flat_map(edges).find(|pick| !taken(pick.1));
        match (missing, &setting.list.reason) {
            (Some((component, edge)), _) => self.add_pick(component, edge),
            (None, Some(_)) => self.enter(tower, Stage::Proof, 0),
            (None, None) => self.say_still_searching(),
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
    fn show_way_on(&mut self, setting: Setting) {
        let tower = &setting.puzzle.tower;
        let verdict = map_of(tower, &self.work).map(|map| Fit::new(tower, &map).verdict());
        if matches!(verdict, Some(Verdict::Stacks(_))) {
            self.wrong_way(tower).into_iter().for_each(|edge| self.flip(edge));
            self.enter(tower, Stage::Tests, 0);
            self.say(
                Sentence::new(
                    "This map works with some cycles reversed. Test it again, from block 1.",
                ),
                &[],
            );
        } else if setting.list.reason.is_some() {
            self.enter(tower, Stage::Proof, 0);
        } else {
            self.work.picks.clear();
            self.work.flips.clear();
            self.enter(tower, Stage::Components, 0);
            self.say(
                Sentence::headed("That map is bogus:")
                    .say(" no directions pass both tests. Pick another."),
                &[],
            );
        }
    }
}
