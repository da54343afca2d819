//! The lesson for a solid with no opposite faces: why it has no graph, and the search instead.

use tantalizer::tower::Tower;
use tantalizer_api::tower::grouped;
use tantalizer_notation::tower::Puzzle;

use super::Lesson;
use crate::tower::words::showing;
use crate::{Sentence, Spot};

impl Lesson {
    /// The branch of the search that is on show. Beat 0 comes before the first.
    pub fn branch(&self, tower: &Tower) -> Option<usize> {
        self.work.beat.checked_sub(1).filter(|&at| at < self.search_tree(tower).branches.len())
    }

    /// The search ends at its first solution, or else with one more beat for its verdict.
    pub(super) fn last_search_beat(&self, tower: &Tower) -> usize {
        let tree = self.search_tree(tower);
        1 + tree.first_solution().unwrap_or(tree.branches.len())
    }

    pub(super) fn seek_opposite(&mut self, puzzle: &Puzzle, block: usize, face: usize) {
        let sentence = Sentence::new("That ")
            .stress(&puzzle.colour_of(block, face).name)
            .say(" face shares an edge with all three others. Opposite it is only a corner.");
        self.say(sentence, &[Spot::Face(block, face)]);
    }

    pub(super) fn search_caption(&self, puzzle: &Puzzle) -> Sentence {
        let (tower, tree) = (&puzzle.tower, self.search_tree(&puzzle.tower));
        let Some(at) = self.branch(tower) else {
            return match (self.work.beat, tree.complete) {
                (0, _) => Sentence::headed("Add one block at a time,")
                    .say(" in any way that repeats no colour. At a dead end, back up."),
                (_, true) => Sentence::headed("Every branch is a dead end,")
                    .say(" and none was skipped. That proves that there is no solution."),
                (_, false) => Sentence::headed("This tree is too big to draw.")
                    .say(" Stopping here proves nothing: Solve searches on."),
            };
        };
        let branch = tree.branches[at];
        if tree.is_solution(at) {
            let (tries, all) = (grouped(&branch.tries.to_string()), at + 1);
            return Sentence::headed("Solved,")
                .say(format!(" after {tries} tries, of which {all} repeated no colour."));
        }
        let start = match at.checked_sub(1).is_some_and(|last| branch.parent != Some(last)) {
            true => format!("Back up, and have block {} show ", branch.block + 1),
            false => format!("Block {} can show ", branch.block + 1),
        };
        let sentence =
            showing(Sentence::new(start), puzzle, branch.block, branch.placement).say(".");
        match tree.is_dead_end(at) {
            true => sentence.stress(format!(" Dead end: block {} cannot fit.", branch.block + 2)),
            false => sentence,
        }
    }
}
