//! The last step of the method: turning each block to follow its arrows.

use std::rc::Rc;

use tantalizer::tower::{Move, Stack, Tower};
use tantalizer_notation::tower::Puzzle;

use super::Lesson;
use crate::tower::game::{Game, Play};

impl Lesson {
    /// Puts the student's tower on show, or unturned blocks if theirs can no longer follow the
    /// arrows. Those become work only when one is turned.
    pub(super) fn lay_out_blocks(&mut self, puzzle: &Puzzle) {
        let tower = &puzzle.tower;
        let Some(goal) = self.goal(tower) else { return };
        let twists = |stack: &Stack| stack.placements.iter().map(|it| it.twist).collect::<Vec<_>>();
        let serves = |it: &Stack| twists(it) == twists(&goal) || tower.faults(it).is_empty();
        let wanted =
            self.work.stack.clone().filter(serves).unwrap_or_else(|| unturned(tower, goal));
        let now = self.game.position();
        if wanted != **now {
            let has_changed =
                |block: &&usize| wanted.placements[**block] != now.placements[**block];
            let selected = *wanted.order.iter().find(has_changed).unwrap_or(&wanted.order[0]);
            self.game = Game::new(puzzle, Rc::new(wanted));
            self.game.controls.selected = selected;
        }
    }

    pub(super) fn play(&mut self, puzzle: &Puzzle, play: Play) {
        let before = self.game.position().clone();
        self.game.play(puzzle, play);
        if *self.game.position() != before {
            self.work.stack = Some(Stack::clone(self.game.position()));
        }
    }

    /// Whether a block shows the colours that it has in the `goal`.
    pub(super) fn follows_arrows(&self, tower: &Tower, goal: &Stack, block: usize) -> bool {
        let sides = |stack: &Stack| tower.sides(block, stack.placements[block]);
        sides(self.game.position()) == sides(goal)
    }

    /// Turns the lowest block that does not follow its arrows.
    pub(super) fn show_turn(&mut self, puzzle: &Puzzle) {
        let Some(goal) = self.goal(&puzzle.tower) else { return };
        self.lay_out_blocks(puzzle);
        let is_wrong = |&block: &usize| !self.follows_arrows(&puzzle.tower, &goal, block);
        if let Some(block) = self.game.position().order.iter().copied().find(is_wrong) {
            let rotation = goal.placements[block].rotation;
            self.game.play(puzzle, Play::Select(block));
            self.game.play(puzzle, Play::Move(Move::Turn { block, rotation }));
        }
        self.work.stack = Some(Stack::clone(self.game.position()));
    }
}

/// The goal's blocks at their levels, unturned. If that is a solution, the lowest is turned away from it.
fn unturned(tower: &Tower, mut goal: Stack) -> Stack {
    goal.placements.iter_mut().for_each(|placement| placement.rotation = 0);
    let turned = |rotation| goal.apply(Move::Turn { block: goal.order[0], rotation });
    let unsolved =
        (0..tower.solid().rotations()).map(turned).find(|it| !tower.faults(it).is_empty());
    unsolved.unwrap_or(goal)
}
