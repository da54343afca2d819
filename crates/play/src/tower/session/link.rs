//! A session to a link, and back.

use std::rc::Rc;

use tantalizer_notation::link::{Mode, View};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::{Stage, Work};

use super::Session;
use crate::tower::Game;

impl Session {
    pub(super) fn link(&self) -> TowerLink {
        let solving = self.stance.mode == Mode::Solve;
        let (choice, step) = if solving { self.walkthrough.to_store() } else { (None, None) };
        // Homework hides the answers without being called a challenge.
        let challenge = self.stance.challenge && self.assignment.is_none();
        TowerLink {
            view: View { challenge, moves: self.game.moves(), step, ..self.stance.view() },
            stereographic: self.stereographic,
            position: self.game.position_to_store(&self.puzzle().tower),
            choice,
            obstacle: solving && self.walkthrough.why_not,
            whole_graph: solving && !self.walkthrough.apart,
            census: self.census().map(|census| census.view()),
            work: if self.stance.mode == Mode::Learn || self.assignment.is_some() {
                self.lesson.work.clone()
            } else {
                Work::default()
            },
            assignment: self.assignment,
            puzzle: Puzzle::clone(self.puzzle()),
        }
    }

    /// An earlier link, brought up to date if it is to this same task.
    pub(super) fn with_work_kept(&self, link: TowerLink) -> TowerLink {
        let tower = &self.puzzle().tower;
        if (&link.puzzle.tower, link.assignment) != (tower, self.assignment) {
            return link;
        }
        let mut work = link.work.clone();
        if self.lesson.work != Work::default() {
            work = Work { stage: work.stage, beat: work.beat, ..self.lesson.work.clone() };
        }
        if !self.game.is_begun() {
            return TowerLink { work, ..link };
        }
        TowerLink {
            position: self.game.position_to_store(tower),
            view: View { moves: self.game.moves(), ..link.view },
            work,
            ..link
        }
    }

    pub(super) fn open(&mut self, link: TowerLink) {
        let TowerLink { puzzle, view, position, choice, work, assignment, .. } = link;
        let tower = puzzle.tower.clone();
        self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        self.stance.open(view.mode, view.challenge || assignment.is_some());
        (self.assignment, self.stereographic, self.recipe) = (assignment, link.stereographic, None);
        let mode = self.stance.mode;
        if mode == Mode::Learn || assignment.is_some() {
            // The search ends in the answer.
            let hidden = self.stance.challenge && work.stage == Stage::Search;
            self.lesson =
                self.lesson.with_work(&tower, if hidden { Work::default() } else { work });
        }
        if let Some((census, view)) = self.take_up_census().zip(link.census) {
            census.show(view);
        }
        if position != self.game.position_to_store(&tower) || view.moves != self.game.moves() {
            self.game = Game::new(&tower, position, view.moves);
        }
        if mode == Mode::Solve {
            self.walkthrough.restore(&tower, choice, view.step);
            (self.walkthrough.why_not, self.walkthrough.apart) = (link.obstacle, !link.whole_graph);
        }
    }
}
