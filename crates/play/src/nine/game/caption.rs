//! How the game stands, in a sentence.

use tantalizer::nine::Set;
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::{cell_name, colour_name, cube_colour, piece_name};
use tantalizer_words::{Text, text};

use super::Game;
use super::hint::Advice;

impl Game {
    pub(in crate::nine) fn caption(&self, puzzle: &Puzzle, set: &Set) -> Text {
        if self.is_solved() {
            return text!(nine_play_solved, moves = self.moves());
        }
        if let Some(advice) = self.hints.advice() {
            return hint(puzzle, advice, self.hints.strongest().is_some());
        }
        if self.hints.is_waiting() {
            return text!(nine_hint_waiting);
        }
        if let Some(piece) = self.hand {
            return self.placing_caption(puzzle, set, piece);
        }
        match self.position().repeats(set).first() {
            Some(repeat) => {
                text!(nine_play_repeat, colour = colour_name(&puzzle.colours[repeat.colour]))
            }
            None if self.position().forced(set).is_empty() => text!(nine_play_start),
            None => text!(nine_play_next),
        }
    }

    fn placing_caption(&self, puzzle: &Puzzle, set: &Set, piece: usize) -> Text {
        let next_cube = self.cubes_picked().min(set.pieces().piece(piece).len() - 1);
        let colour = cube_colour(puzzle, piece, next_cube);
        match (self.candidates(set).first().map(|it| it.is_legal), self.cubes_picked()) {
            (None, 0) => text!(nine_play_no_room, piece = piece_name(puzzle, piece)),
            (None, _) => text!(nine_play_no_room_there),
            (Some(false), _) => text!(nine_play_no_legal_cell, colour),
            (Some(true), 0) => text!(nine_play_first_cell, colour),
            (Some(true), _) => text!(nine_play_next_cell, colour),
        }
    }
}

fn hint(puzzle: &Puzzle, advice: &Advice, tells_move: bool) -> Text {
    match (advice, tells_move) {
        (Advice::Impossible, _) => text!(nine_hint_impossible),
        (Advice::Place { .. }, false) => text!(pieces_can_finish),
        (&Advice::Remove { misplaced: count, .. }, false) => {
            Text::sentences([text!(pieces_cannot_finish), text!(nine_hint_how_many, count)])
        }
        (&Advice::Remove { piece, .. }, true) => {
            text!(nine_hint_take_out, piece = piece_name(puzzle, piece))
        }
        (Advice::Place { piece, cells }, true) => {
            let (colour, cell) = (cube_colour(puzzle, *piece, 0), cell_name(cells[0]));
            text!(nine_hint_put, piece = piece_name(puzzle, *piece), colour, cell)
        }
    }
}
