//! How a game stands, in a sentence.

use tantalizer::nine::Set;
use tantalizer_notation::nine::Puzzle;

use super::{Game, cell_name};
use crate::Sentence;
use crate::nine::hint::Advice;

impl Game {
    pub(in crate::nine) fn caption(&self, puzzle: &Puzzle, set: &Set) -> Sentence {
        let name = |piece: usize| format!("the {}", puzzle.piece_name(piece));
        if self.is_solved() {
            return Sentence::headed(format!("Solved in {} moves!", self.moves()))
                .say(" Every face shows all nine colours.");
        }
        match (self.hints.advice(), self.hints.strongest()) {
            _ if self.hints.level() == 0 => {}
            (None, _) => return Sentence::new("Looking through the solutions…"),
            (Some(Advice::Hopeless), _) => {
                return Sentence::headed("This set is impossible.").say(" No move can solve it.");
            }
            (Some(Advice::Place(..)), None) => {
                return Sentence::headed("This position can still be finished.");
            }
            (Some(Advice::Remove(_, count)), None) => {
                return Sentence::headed("This position cannot be finished.")
                    .say(format!(" At least {count} of its pieces must come out."));
            }
            (Some(Advice::Remove(piece, _)), _) => {
                return Sentence::new("Take out ").stress(name(*piece)).say(".");
            }
            (Some(Advice::Place(piece, cells)), _) => {
                let first = &puzzle.colours[set.pieces().piece(*piece)[0]].name;
                return Sentence::new("Put ").stress(name(*piece)).say(format!(
                    " in the lit cells, with {first} in the {}.",
                    cell_name(cells[0])
                ));
            }
        }
        if let Some(piece) = self.hand {
            let next = &puzzle.colours[set.pieces().piece(piece)
                [self.picked.len().min(set.pieces().piece(piece).len() - 1)]]
            .name;
            let end = match (self.options(set).first(), self.picked.len()) {
                (None, 0) => {
                    return Sentence::new("There is no room for ")
                        .stress(name(piece))
                        .say(". Take another piece out.");
                }
                (None, _) => {
                    return Sentence::new("There is no room for it there. Pick another cell.");
                }
                (Some((_, false)), _) => ". No place left is legal.",
                (_, 0) => ". Dots mark the legal cells.",
                _ => ", next to it. Or turn the piece and place it.",
            };
            return Sentence::new("Pick a cell for ").stress(next).say(end);
        }
        match self.position().repeats(set).first() {
            Some(repeat) => Sentence::new("Two cubes of ")
                .stress(&puzzle.colours[repeat.colour].name)
                .say(" share a plane. Pick one to take its piece out."),
            None if self.position().forced(set).is_empty() => {
                Sentence::headed("Pick a piece, then its cells.")
                    .say(" No slice of the cube, flat or upright, may repeat a colour.")
            }
            None => Sentence::headed("Pick the next piece.")
                .say(" A small disc shows where a colour’s third cube must go."),
        }
    }
}
