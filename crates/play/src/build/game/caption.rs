//! How the game stands, in a sentence.

use tantalizer::happy::build::{Fault, Placement, Puzzle};
use tantalizer_words::build::reason;
use tantalizer_words::count::clock;
use tantalizer_words::{Text, text};

use super::Game;
use super::hint::Advice;

impl Game {
    pub(in crate::build) fn caption(&self, puzzle: &Puzzle) -> Text {
        if self.is_solved() {
            let time = clock(self.history.now().seconds);
            return text!(happy_play_solved, time, moves = self.moves());
        }
        if self.hints.is_waiting() {
            return text!(box_hint_waiting);
        }
        if let Some(&advice) = self.hints.advice() {
            return self.hint_caption(advice, puzzle);
        }
        match (self.fault_caption(puzzle), self.chosen()) {
            (Some(caption), _) => caption,
            (None, Some(on)) => text!(box_play_fits, piece = on.piece + 1),
            // Anyone can count the pieces, so this gives no answer away.
            (None, None) if puzzle.pieces().len() < puzzle.shape().plates().len() => {
                self.hint_caption(Advice::Impossible, puzzle)
            }
            (None, None) if puzzle.shape().flat_size().is_some() => text!(box_play_next),
            (None, None) if self.position().placements().is_empty() => text!(box_play_start),
            (None, None) => text!(box_play_next),
        }
    }

    /// Names one fault, of the chosen piece if it has any.
    fn fault_caption(&self, puzzle: &Puzzle) -> Option<Text> {
        let faults = puzzle.faults(self.position());
        let involves_chosen =
            |&&it: &&Fault| self.chosen().is_some_and(|on| has_part_in(puzzle, on, it));
        let fault = *faults.iter().find(involves_chosen).or(faults.first())?;
        let at_fault =
            self.position().placements().iter().filter(|&&on| has_part_in(puzzle, on, fault));
        let mut numbers: Vec<usize> = at_fault.map(|on| on.piece + 1).collect();
        tiny_sort::unstable::sort(&mut numbers);
        Some(match (fault, &numbers[..]) {
            (_, &[piece]) => text!(box_play_against_frame, piece),
            (Fault::Overlap(_), _) => text!(happy_play_overlap, pieces = Text::all_of(numbers)),
            (Fault::Gap(_), _) => text!(happy_play_gap, pieces = Text::all_of(numbers)),
        })
    }

    fn hint_caption(&self, advice: Advice, puzzle: &Puzzle) -> Text {
        match (advice, self.hints.strongest().is_some()) {
            (Advice::Impossible, _) => {
                text!(box_solve_impossible, reason = reason(puzzle.reason()))
            }
            (Advice::Unknown, _) => text!(box_solve_gave_up),
            (Advice::Place(_), false) => text!(pieces_can_finish),
            (Advice::Remove { misplaced: count, is_dead_end, .. }, false) => Text::sentences([
                if is_dead_end { text!(pieces_cannot_finish) } else { text!(box_hint_doubtful) },
                text!(box_hint_way_out, count),
            ]),
            (Advice::Remove { placement, .. }, true) => {
                text!(happy_hint_take_off, piece = placement.piece + 1)
            }
            (Advice::Place(Placement { piece, plate, .. }), true) => {
                match self.position().on(plate) {
                    Some(on) if on.piece == piece => text!(happy_hint_turn, piece = piece + 1),
                    _ => text!(box_hint_put, piece = piece + 1),
                }
            }
        }
    }
}

/// Whether a piece is one of those that fill a fault's cell, or that all leave it empty.
fn has_part_in(puzzle: &Puzzle, on: Placement, fault: Fault) -> bool {
    let (piece, plate) =
        (puzzle.pieces()[on.piece].posed(on.pose), puzzle.shape().plates()[on.plate]);
    piece.rim_cells().any(|(row, column)| {
        plate.cell(puzzle.side(), row, column) == fault.cell()
            && piece.has(row, column) == matches!(fault, Fault::Overlap(_))
    })
}
