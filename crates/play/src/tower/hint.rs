//! Hints in rising strength: which block is wrong, which pair to hide, and the move.

use tantalizer::tower::{Move, Stack};
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;

use super::words::showing;
use crate::{Sentence, Spot};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strength {
    Block,
    Pair,
    Move,
}

impl Strength {
    /// That of the hint that so many presses have asked for.
    pub fn of(level: u8) -> Self {
        match level {
            0 | 1 => Self::Block,
            2 => Self::Pair,
            _ => Self::Move,
        }
    }
}

/// What the search for the nearest solution found.
#[derive(Clone, Debug)]
pub enum Advice {
    Move(Hint),
    Impossible,
    /// The search gave up.
    Unknown,
}

impl crate::Advice for Advice {
    const LEVELS: u8 = 3;

    fn is_move(&self) -> bool {
        matches!(self, Self::Move(_))
    }
}

/// The next block to put right, on the way from a position to a solution.
#[derive(Clone, Debug)]
pub struct Hint {
    pub(super) block: usize,
    from: Placement,
    to: Placement,
    /// A block that needs the other twist too, and so can change places with this one.
    swap_with: Option<usize>,
    wrong: usize,
}

impl Hint {
    pub(super) fn towards(from: &Stack, to: &Stack) -> Option<Self> {
        let differs = |block: &usize| from.placements[*block] != to.placements[*block];
        let wrong: Vec<usize> = from.order.iter().copied().filter(differs).collect();
        let block = *wrong.first()?;
        let twists = |at: usize| (from.placements[at].twist, to.placements[at].twist);
        let (has, needs) = twists(block);
        let swap_with =
            wrong.iter().copied().find(|&it| has != needs && twists(it) == (needs, has));
        let (from, to) = (from.placements[block], to.placements[block]);
        Some(Self { block, from, to, swap_with, wrong: wrong.len() })
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let turn = Move::Turn { block: self.block, rotation: self.to.rotation };
        let turn = (self.from.rotation != self.to.rotation).then_some(turn);
        self.swap_with.map(|other| Move::Swap(self.block, other)).into_iter().chain(turn)
    }

    pub(super) fn spot(&self, puzzle: &Puzzle, strength: Strength) -> Spot {
        let solid = puzzle.tower.solid();
        match strength {
            Strength::Pair if !solid.has_opposite_faces() => {
                Spot::Face(self.block, solid.top(self.to))
            }
            Strength::Pair if !solid.rests() => {
                Spot::Face(self.block, solid.face_on(self.to, Solid::FRONT))
            }
            Strength::Pair => Spot::Edge(self.block, solid.axis_of(solid.top(self.to))),
            Strength::Block | Strength::Move => Spot::Block(self.block),
        }
    }

    pub(super) fn sentence(&self, puzzle: &Puzzle, strength: Strength) -> Sentence {
        let (solid, number) = (puzzle.tower.solid(), self.block + 1);
        let name = |face: usize| &puzzle.colour_of(self.block, face).name;
        let top = name(solid.top(self.to));
        match strength {
            Strength::Block => Sentence::headed(format!("Block {number}")).say(match self.wrong {
                1 => " is the only one that is wrong.".into(),
                wrong => format!(" is wrong. The nearest solution changes {wrong} blocks."),
            }),
            Strength::Pair if !solid.rests() => {
                let (verb, colour, place) = match solid.has_opposite_faces() {
                    true => ("show", name(solid.face_on(self.to, Solid::FRONT)), " in front."),
                    false => ("hide", top, " on its base."),
                };
                Sentence::new(format!("Block {number} should {verb} ")).stress(colour).say(place)
            }
            Strength::Pair => {
                let hidden =
                    |it: Placement| [solid.top(it), solid.opposite(solid.top(it))].map(name);
                let [_, bottom] = hidden(self.to);
                let already = [[top, bottom], [bottom, top]].contains(&hidden(self.from));
                let start = if already { "already hides the right pair," } else { "should hide" };
                let end =
                    if already { ", but faces the wrong way." } else { " on its top and bottom." };
                let sentence = Sentence::new(format!("Block {number} {start} "));
                sentence.stress(top).say(" and ").stress(bottom).say(end)
            }
            Strength::Move => {
                let start = match self.swap_with {
                    Some(other) => {
                        format!("Swap blocks {number} and {}, and have {number} show ", other + 1)
                    }
                    None => format!("Turn block {number} to show "),
                };
                let sentence = showing(Sentence::new(start), puzzle, self.block, self.to);
                match solid.rests() {
                    true => sentence.say(", with ").stress(top).say(" on top."),
                    false => sentence.say("."),
                }
            }
        }
    }
}
