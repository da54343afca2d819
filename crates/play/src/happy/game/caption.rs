//! How the game stands, in a sentence.

use tantalizer::happy::{Assembly, Face, Fault, Set};
use tantalizer_words::count::clock;
use tantalizer_words::happy::face_name;
use tantalizer_words::{Text, text};

use super::Game;
use super::hint::Advice;

impl Game {
    pub(in crate::happy) fn caption(&self, set: &Set) -> Text {
        if self.is_solved() {
            let time = clock(self.history.now().seconds);
            return text!(happy_play_solved, time, moves = self.moves());
        }
        if let Some(&advice) = self.hints.advice() {
            return hint(advice, self.hints.strongest().is_some(), self.position().assembly());
        }
        if let Some(caption) = self.fault_caption(set) {
            return caption;
        }
        match (self.held(), self.position().assembly().placed().count()) {
            (Some((None, held)), _) => text!(happy_play_in_hand, piece = held.piece() + 1),
            (_, 0) => text!(happy_play_start),
            (_, 1) => text!(happy_play_second),
            (_, count) => text!(happy_play_next, count),
        }
    }

    /// Names one fault, of the piece in hand if it has any, and counts them all.
    fn fault_caption(&self, set: &Set) -> Option<Text> {
        let assembly = self.position().assembly();
        let faults = assembly.faults(set);
        let involves_hand = |fault: &&Fault| {
            self.hand.is_some_and(|held| pieces_at(**fault, assembly, set).contains(&held))
        };
        let fault = *faults.iter().find(involves_hand).or(faults.first())?;
        let pieces = Text::all_of(pieces_at(fault, assembly, set).into_iter().map(|it| it + 1));
        let named = if is_overlap(fault) {
            text!(happy_play_overlap, pieces)
        } else {
            text!(happy_play_gap, pieces)
        };
        let overlaps = faults.iter().filter(|&&it| is_overlap(it)).count();
        let gaps = faults.len() - overlaps;
        let counts = [
            (overlaps > 0).then(|| text!(happy_overlaps, count = overlaps)),
            (gaps > 0).then(|| text!(happy_gaps, count = gaps)),
        ];
        let total = text!(happy_play_faults, faults = Text::all_of(counts.into_iter().flatten()));
        Some(if faults.len() > 1 { Text::sentences([named, total]) } else { named })
    }
}

fn is_overlap(fault: Fault) -> bool {
    matches!(fault, Fault::Overlap(_))
}

/// The pieces that both fill a fault's cell, or that all leave it empty, in order.
fn pieces_at(fault: Fault, assembly: Assembly, set: &Set) -> Vec<usize> {
    let takes_part = |&(face, on): &(Face, _)| {
        let piece = set.silhouette(on);
        piece.rim_cells().any(|(row, column)| {
            face.cell(set.side(), row, column) == fault.cell()
                && piece.has(row, column) == is_overlap(fault)
        })
    };
    let mut pieces: Vec<_> =
        assembly.placed().filter(takes_part).map(|(_, on)| on.piece()).collect();
    tiny_sort::unstable::sort(&mut pieces);
    pieces
}

fn hint(advice: Advice, tells_move: bool, assembly: Assembly) -> Text {
    match (advice, tells_move) {
        (Advice::Impossible, _) => text!(happy_hint_impossible),
        (Advice::Place { .. }, false) => text!(pieces_can_finish),
        (Advice::Remove { misplaced: count, .. }, false) => {
            Text::sentences([text!(pieces_cannot_finish), text!(happy_hint_how_many, count)])
        }
        (Advice::Remove { placement, .. }, true) => {
            text!(happy_hint_take_off, piece = placement.piece() + 1)
        }
        (Advice::Place { face, placement }, true)
            if assembly.face_of(placement.piece()) == Some(face) =>
        {
            text!(happy_hint_turn, piece = placement.piece() + 1)
        }
        (Advice::Place { face, placement }, true) => {
            text!(happy_hint_put, piece = placement.piece() + 1, face = face_name(face))
        }
    }
}
