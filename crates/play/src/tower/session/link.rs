//! A session to a link, and back.

use std::rc::Rc;

use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::{Stage, Work};

use super::Session;
use crate::tower::Game;

impl Session {
    /// The link that shows this again.
    pub fn link(&self) -> TowerLink {
        // A link to Play must not carry the answer with it.
        let solving = self.mode == Mode::Solve;
        let (choice, step) = if solving { self.walkthrough.to_store() } else { (None, None) };
        TowerLink {
            mode: self.mode,
            stereographic: self.stereographic,
            position: self.game.position_to_store(&self.puzzle().tower),
            moves: self.game.moves(),
            choice,
            step,
            obstacle: solving && self.walkthrough.why_not,
            work: if self.mode == Mode::Learn || self.assignment.is_some() {
                self.lesson.work.clone()
            } else {
                Work::default()
            },
            challenge: self.challenge,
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
        TowerLink {
            position: self.game.position_to_store(tower),
            moves: self.game.moves(),
            work,
            ..link
        }
    }

    pub(super) fn open(&mut self, link: TowerLink) {
        let TowerLink {
            puzzle,
            mode,
            stereographic,
            position,
            moves,
            choice,
            step,
            obstacle,
            work,
            challenge,
            assignment,
        } = link;
        let tower = puzzle.tower.clone();
        self.change_puzzle(|puzzles| puzzles.push(Rc::new(puzzle)));
        (self.challenge, self.assignment) = (challenge, assignment);
        let mode = if self.offers(mode) { mode } else { Mode::Play };
        (self.mode, self.stereographic, self.recipe) = (mode, stereographic, None);
        if mode == Mode::Learn || assignment.is_some() {
            // The search ends in the answer.
            let hidden = self.restricted() && work.stage == Stage::Search;
            self.lesson =
                self.lesson.with_work(&tower, if hidden { Work::default() } else { work });
        }
        if position != self.game.position_to_store(&tower) || moves != self.game.moves() {
            self.game = Game::new(&tower, position, moves);
        }
        if mode == Mode::Solve {
            self.walkthrough.restore(&tower, choice, step);
            self.walkthrough.why_not = obstacle;
        }
    }
}
