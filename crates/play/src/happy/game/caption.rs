//! How the game stands, in a sentence.

use tantalizer::happy::{Face, Fault, Set};
use tantalizer_notation::counted;
use tantalizer_notation::happy::face_name;

use super::{Advice, Game};
use crate::Sentence;
use crate::sentence::listed;

/// A time as the timer shows it, such as "2:05".
pub fn clock(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Game {
    pub(in crate::happy) fn caption(&self, set: &Set) -> Sentence {
        let assembly = self.position().assembly();
        if self.is_solved() {
            let (time, moves) = (clock(self.history.now().seconds), counted(self.moves(), "move"));
            return Sentence::headed(format!("Solved in {time}, with {moves}!"))
                .say(" No overlap, and no gap.");
        }
        if let Some(&advice) = self.hints.advice() {
            return tell(advice, self.hints.strongest().is_some());
        }
        if let Some(complaint) = self.complaint(set) {
            return complaint;
        }
        match (self.held(), assembly.placed().count()) {
            (Some((None, held)), _) => Sentence::headed(format!("Piece {}:", held.piece() + 1))
                .say(" turn it, flip it, or pick a face for it."),
            (_, 0) => {
                Sentence::headed("Make a cube.").say(" Pick a piece, and then a face of the net.")
            }
            (_, 1) => Sentence::new("Now pick a piece to go beside it. Teeth must fill notches."),
            (_, placed) => Sentence::headed(format!("These {placed} fit together."))
                .say(" Pick the next piece."),
        }
    }

    fn complaint(&self, set: &Set) -> Option<Sentence> {
        let (assembly, side) = (self.position().assembly(), set.side());
        let faults = assembly.faults(set);
        let overlaps = faults.iter().filter(|it| matches!(it, Fault::Overlap(_))).count();
        // The pieces that a fault is between, with any of the piece in hand's first.
        let between = |fault: &Fault| {
            let reaches = |&(face, on): &(Face, _)| {
                let piece = set.silhouette(on);
                piece.rim_cells().any(|(row, column)| {
                    face.cell(side, row, column) == fault.cell()
                        && piece.has(row, column) == matches!(fault, Fault::Overlap(_))
                })
            };
            assembly.placed().filter(reaches).map(|(_, on)| on.piece()).collect::<Vec<_>>()
        };
        let ours = |fault: &&Fault| self.hand.is_some_and(|held| between(fault).contains(&held));
        let fault = faults.iter().find(ours).or(faults.first())?;
        let mut pieces = between(fault);
        pieces.sort_unstable();
        let pieces = listed(pieces.iter().map(|piece| (piece + 1).to_string()));
        let trouble = if matches!(fault, Fault::Overlap(_)) { "overlap" } else { "leave a gap" };
        let totals = [(overlaps, "overlap"), (faults.len() - overlaps, "gap")];
        let totals =
            listed(totals.iter().filter(|it| it.0 > 0).map(|&(count, it)| counted(count, it)));
        let sentence = Sentence::headed(format!("Pieces {pieces} {trouble}."));
        Some(if faults.len() > 1 { sentence.say(format!(" In all: {totals}.")) } else { sentence })
    }
}

fn tell(advice: Advice, outright: bool) -> Sentence {
    match (advice, outright) {
        (Advice::Hopeless, _) => {
            Sentence::headed("These pieces make no cube.").say(" No move can solve it.")
        }
        (Advice::Place(..), false) => Sentence::headed("This position can still be finished."),
        (Advice::Remove(_, count), false) => Sentence::headed("This position cannot be finished.")
            .say(format!(" At least {} must change.", counted(count, "piece"))),
        (Advice::Remove(placement, _), true) => {
            Sentence::new("Take off ").stress(format!("piece {}", placement.piece() + 1)).say(".")
        }
        (Advice::Place(face, placement), true) => Sentence::new("Put ")
            .stress(format!("piece {}", placement.piece() + 1))
            .say(format!(" on the {} face, as the outline shows.", face_name(face))),
    }
}
