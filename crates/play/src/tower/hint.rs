//! Hints in rising strength: which block is wrong, which pair to hide, and the move.

use tantalizer::tower::{Move, Stack, Tower};
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;
use tantalizer_words::tower::on_side;
use tantalizer_words::{Text, text};

use crate::{Review, Spot};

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

/// A block to put right, on the way from a position to a solution.
#[derive(Clone, Debug)]
pub struct Hint {
    pub(super) block: usize,
    /// How the solution has each block.
    target: Vec<Placement>,
    from: Placement,
    to: Placement,
    /// A block that needs the other twist too, and so can change places with this one.
    swap_with: Option<usize>,
    /// How many blocks the solution changes.
    wrong: usize,
}

/// Whether a block shows the same colours, with the same twist, in two placements.
fn serve_alike(tower: &Tower, block: usize, one: Placement, other: Placement) -> bool {
    one.twist == other.twist && tower.sides(block, one) == tower.sides(block, other)
}

impl Hint {
    /// The hint on the lowest block that is wrong or, if there is one, on the `chosen` block.
    pub(super) fn towards(
        tower: &Tower,
        stack: &Stack,
        target: &[Placement],
        chosen: Option<usize>,
    ) -> Option<Self> {
        let differs = |&at: &usize| !serve_alike(tower, at, stack.placements[at], target[at]);
        let wrong: Vec<usize> = stack.order.iter().copied().filter(differs).collect();
        let block = wrong.iter().copied().find(|&it| chosen.is_none_or(|chosen| chosen == it))?;
        let twists = |at: usize| (stack.placements[at].twist, target[at].twist);
        let (has, needs) = twists(block);
        let swap_with =
            wrong.iter().copied().find(|&it| has != needs && twists(it) == (needs, has));
        let (from, to) = (stack.placements[block], target[block]);
        Some(Self { block, target: target.to_vec(), from, to, swap_with, wrong: wrong.len() })
    }

    /// Once a hint has named colours it keeps to them through every turn of its block, even if one
    /// of those happens to suit another solution.
    pub(super) fn review(
        &self,
        tower: &Tower,
        strength: Strength,
        [before, now]: [&Stack; 2],
    ) -> Review<Advice> {
        let Some(hint) = Self::towards(tower, now, &self.target, Some(self.block)) else {
            return Review::Ended;
        };
        let twist_mended = |at: usize| {
            let [had, has] = [before, now].map(|it| it.placements[at].twist);
            had != has && has == self.target[at].twist
        };
        let is_spared = |at: usize| {
            at == self.block || before.placements[at] == now.placements[at] || twist_mended(at)
        };
        if strength != Strength::Block && (0..tower.height()).all(is_spared) {
            Review::Stands(Advice::Move(hint))
        } else {
            Review::Doubtful(Advice::Move(hint))
        }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let turn = Move::Turn { block: self.block, rotation: self.to.rotation };
        let turn = (self.from.rotation != self.to.rotation).then_some(turn);
        self.swap_with.map(|other| Move::Swap(self.block, other)).into_iter().chain(turn)
    }

    pub(super) fn spot(&self, puzzle: &Puzzle, strength: Strength) -> Spot {
        let solid = puzzle.tower.solid();
        match strength {
            Strength::Pair if tells_front(solid) || !solid.rests() => {
                Spot::Face(self.block, told_faces(solid, self.to)[0])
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
        let (faces, state) = (told_faces(solid, self.to), self.pair_state(&puzzle.tower));
        let state = Text::verbatim(state);
        match faces[..] {
            [top, bottom] => {
                text!(tower_hint_pair, state, block, top = colour(top), bottom = colour(bottom))
            }
            _ if tells_front(solid) => {
                text!(tower_hint_front, state, block, colour = colour(faces[0]))
            }
            _ => text!(tower_hint_base, state, block, colour = colour(faces[0])),
        }
    }

    /// Whether the faces that the second hint tells of are `right` already, only look `alike`, or are `wrong`.
    fn pair_state(&self, tower: &Tower) -> &'static str {
        let (solid, colours) = (tower.solid(), &tower.blocks()[self.block]);
        let sorted = |mut items: Vec<usize>| {
            tiny_sort::unstable::sort(&mut items);
            items
        };
        let faces = |placement| sorted(told_faces(solid, placement));
        let looks = |placement| sorted(faces(placement).iter().map(|&it| colours[it]).collect());
        let mut fitting =
            solid.placements().filter(|&it| serve_alike(tower, self.block, it, self.to));
        if looks(self.from) != looks(self.to) {
            "wrong"
        } else if fitting.any(|it| faces(it) == faces(self.from)) {
            "right"
        } else {
            "alike"
        }
    }

    fn move_caption(&self, puzzle: &Puzzle) -> Text {
        let (solid, block) = (puzzle.tower.solid(), self.block + 1);
        let showing = Text::all_of(self.told_sides(&puzzle.tower).into_iter().map(|side| {
            let colour = puzzle.colour_of(self.block, solid.face_on(self.to, side));
            text!(tower_colour_on_side, colour, on_side = on_side(solid, side))
        }));
        let top = puzzle.colour_of(self.block, solid.top(self.to));
        match self.swap_with {
            // Only blocks that rest on each other have twists to swap for.
            Some(other) => text!(tower_hint_swap, block, other = other + 1, showing, top),
            None if solid.rests() && solid.tips() => {
                text!(tower_hint_turn_with_top, block, showing, top)
            }
            None => text!(tower_hint_turn, block, showing),
        }
    }

    /// The left and the front, and as many more sides as it takes to leave one way for the block to look.
    fn told_sides(&self, tower: &Tower) -> Vec<usize> {
        let (solid, colours) = (tower.solid(), &tower.blocks()[self.block]);
        let has_top = |it| !solid.rests() || colours[solid.top(it)] == colours[solid.top(self.to)];
        let placements = solid.placements().filter(|&it| it.twist == self.to.twist && has_top(it));
        let mut rivals: Vec<Vec<usize>> =
            placements.map(|it| tower.sides(self.block, it)).collect();
        let wanted = tower.sides(self.block, self.to);
        let is_needed = |&side: &usize| {
            let count = rivals.len();
            rivals.retain(|it| it[side] == wanted[side]);
            side <= Solid::FRONT || rivals.len() < count
        };
        (0..solid.sides()).filter(is_needed).collect()
    }
}

/// The faces that the second hint tells of: the hidden pair, a tetrahedron's base or the front.
fn told_faces(solid: Solid, placement: Placement) -> Vec<usize> {
    if tells_front(solid) {
        vec![solid.face_on(placement, Solid::FRONT)]
    } else {
        solid.hidden(placement).collect()
    }
}

/// An icosahedron hides too many faces to tell of, and a slice none.
fn tells_front(solid: Solid) -> bool {
    solid.has_opposite_faces() && !solid.rests() || !solid.tips()
}
