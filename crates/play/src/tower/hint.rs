//! Hints in rising strength: which block is wrong, which pair to hide, and the move.

use tantalizer::tower::{Move, Stack};
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;
use tantalizer_words::tower::showing;
use tantalizer_words::{Text, text};

use crate::Spot;

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strength {
    Block,
    Pair,
    Move,
}

impl Strength {
    /// The strength after so many presses of Hint.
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
    /// How many blocks the solution changes.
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

    pub(super) fn caption(&self, puzzle: &Puzzle, strength: Strength) -> Text {
        match strength {
            Strength::Block => text!(tower_hint_wrong, block = self.block + 1, wrong = self.wrong),
            Strength::Pair => self.pair_caption(puzzle),
            Strength::Move => self.move_caption(puzzle),
        }
    }

    fn pair_caption(&self, puzzle: &Puzzle) -> Text {
        let (solid, block) = (puzzle.tower.solid(), self.block + 1);
        let colour = |face: usize| puzzle.colour_of(self.block, face);
        if !solid.has_opposite_faces() {
            return text!(tower_hint_base, block, colour = colour(solid.top(self.to)));
        } else if !solid.rests() {
            return text!(
                tower_hint_front,
                block,
                colour = colour(solid.face_on(self.to, Solid::FRONT))
            );
        }
        let hidden = |it: Placement| [solid.top(it), solid.opposite(solid.top(it))].map(colour);
        let [top, bottom] = hidden(self.to);
        if [[top, bottom], [bottom, top]].contains(&hidden(self.from)) {
            text!(tower_hint_pair_is_right, block, top, bottom)
        } else {
            text!(tower_hint_pair, block, top, bottom)
        }
    }

    fn move_caption(&self, puzzle: &Puzzle) -> Text {
        let (solid, block) = (puzzle.tower.solid(), self.block + 1);
        let showing = showing(puzzle, self.block, self.to);
        let top = puzzle.colour_of(self.block, solid.top(self.to));
        match self.swap_with {
            // Only blocks that rest on each other have twists to swap for.
            Some(other) => text!(tower_hint_swap, block, other = other + 1, showing, top),
            None if solid.rests() => text!(tower_hint_turn_with_top, block, showing, top),
            None => text!(tower_hint_turn, block, showing),
        }
    }
}
