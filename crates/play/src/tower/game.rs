//! Solving a tower by hand.

use std::rc::Rc;

use tantalizer::tower::{Fault, Move, Stack, Tower};
use tantalizer_api::Status;
use tantalizer_api::tower::numbered;
use tantalizer_notation::counted;
use tantalizer_notation::tower::Puzzle;

use super::Turn;
use super::hint::{Hint, Strength};
use super::words::on_side;
use crate::{History, Sentence, Spot};

/// How many scrambles to try for one that is unsolved. Some towers are solved however they stand.
const SCRAMBLES: u64 = 20;

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Picks a block: to turn, or as the other half of a swap.
    Select(usize),
    /// Picks the block above, or the one below.
    SelectNext {
        /// Which way.
        up: bool,
    },
    /// Turns the selected block.
    Turn(Turn),
    /// Starts a swap of the selected block, finishes it, or calls it off.
    Swap,
    /// Makes a move directly, as dragging does.
    Move(Move),
    /// Opens or closes the gaps that show the hidden faces.
    Spread,
    /// Takes back a move.
    Undo,
    /// Makes it again.
    Redo,
    /// Turns every block at random, from a seed.
    Scramble(u64),
    /// Goes back to the starting position.
    Reset,
    /// Asks for a stronger hint or, after the strongest, follows it.
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
struct Position {
    stack: Rc<Stack>,
    moves: usize,
}

/// What is known of the solution nearest to the present position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    Unknown,
    Found,
    Impossible,
    GaveUp,
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    history: History<Position>,
    /// The block that turns.
    pub selected: usize,
    /// The block that is waiting for another to swap with.
    pub swapping: Option<usize>,
    /// Whether the blocks are held apart.
    pub spread: bool,
    hint: Option<Strength>,
    aim: Aim,
    /// The solution that hints have aimed at, now or earlier.
    target: Option<Stack>,
}

/// The tower as it is written, unless that would give the answer away.
fn start(tower: &Tower) -> Stack {
    let written = Stack::as_written(tower);
    if tower.faults(&written).is_empty() { scramble(tower, &written, 0) } else { written }
}

fn scramble(tower: &Tower, stack: &Stack, seed: u64) -> Stack {
    let mut tries = (0..SCRAMBLES).map(|at| stack.scrambled(tower.solid(), seed.wrapping_add(at)));
    tries.find(|it| !tower.faults(it).is_empty()).unwrap_or_else(|| stack.clone())
}

impl Game {
    /// A game from the start, or from a position reached in some number of moves.
    pub fn new(tower: &Tower, position: Option<Stack>, moves: usize) -> Self {
        let stack = position.unwrap_or_else(|| start(tower));
        Self {
            selected: stack.order[tower.height() - 1],
            history: History::new(Position { stack: Rc::new(stack), moves }),
            swapping: None,
            spread: false,
            hint: None,
            aim: Aim::Unknown,
            target: None,
        }
    }

    /// The position.
    pub fn stack(&self) -> &Rc<Stack> {
        &self.history.now().stack
    }

    /// The moves made since the start or the last scramble.
    pub fn moves(&self) -> usize {
        self.history.now().moves
    }

    /// Whether there is a move to undo, and one to redo.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        self.history.can_undo_and_redo()
    }

    /// Whether there is anything in it to lose.
    pub(crate) fn is_begun(&self) -> bool {
        self.moves() > 0 || self.can_undo_and_redo() != (false, false)
    }

    /// Whether no side repeats a colour.
    pub fn is_solved(&self, tower: &Tower) -> bool {
        tower.faults(self.stack()).is_empty()
    }

    /// Whether a hint has said that there is no solution.
    pub fn is_hopeless(&self) -> bool {
        self.hint.is_some() && self.aim == Aim::Impossible
    }

    /// The label for the hint button, which says what it will do.
    pub fn hint_label(&self) -> &'static str {
        match self.shown_hint() {
            None => "Hint",
            Some((_, Strength::Block | Strength::Pair)) => "More",
            Some((_, Strength::Move)) => "Do it",
        }
    }

    /// What the hint points at.
    pub fn hinted(&self, puzzle: &Puzzle) -> Option<Spot> {
        self.shown_hint().map(|(hint, strength)| hint.spot(puzzle, strength))
    }

    /// How things stand, in a sentence.
    pub fn caption(&self, puzzle: &Puzzle) -> Sentence {
        let faults = puzzle.tower.faults(self.stack());
        if let Some(block) = self.swapping {
            return Sentence::new(format!("Pick the block to swap with block {}.", block + 1));
        }
        let Some(Fault::Repeat { side, colour, blocks }) = faults.first() else {
            return Sentence::headed(match self.moves() {
                0 => "Solved!".into(),
                moves => format!("Solved in {}!", counted(moves, "move")),
            })
            .say(" No side repeats a colour.");
        };
        if let Some((hint, strength)) = self.shown_hint() {
            return hint.sentence(puzzle, strength);
        }
        match (self.hint, self.aim) {
            (Some(_), Aim::Unknown) => Sentence::new("Looking for the nearest solution…"),
            (Some(_), Aim::Impossible) => {
                Sentence::headed("This set is impossible.").say(" No move can solve it.")
            }
            (Some(_), _) => Sentence::new("This tower is too hard for a hint: the search gave up."),
            (None, _) if self.moves() == 0 => Sentence::headed("Drag a block to turn it.")
                .say(" No side may repeat a colour: each ! marks a repeat."),
            (None, _) => {
                let place = on_side(puzzle.tower.solid(), *side);
                let count = match faults.len() {
                    1 => "One repeat left:".into(),
                    repeats => format!("{repeats} repeats, such as"),
                };
                Sentence::new(format!("{count} "))
                    .stress(&puzzle.colours[*colour].name)
                    .say(format!(" {place}, on blocks {}.", numbered(blocks, "and")))
            }
        }
    }

    pub(super) fn apply(&mut self, tower: &Tower, play: Play) {
        let before = self.stack().clone();
        let swapping = self.swapping.take();
        match play {
            Play::Select(block) if block < tower.height() => {
                self.selected = block;
                self.finish_swap(swapping);
            }
            Play::Select(_) => {}
            Play::SelectNext { up } => {
                let level = before.level(self.selected);
                let level = if up { level + 1 } else { level.saturating_sub(1) };
                self.selected = *before.order.get(level).unwrap_or(&self.selected);
                self.swapping = swapping;
            }
            Play::Turn(turn) => {
                let rotation = turn.apply(tower.solid(), before.placements[self.selected]).rotation;
                self.make(Move::Turn { block: self.selected, rotation });
            }
            Play::Swap if swapping.is_none() => self.swapping = Some(self.selected),
            Play::Swap => self.finish_swap(swapping),
            Play::Move(change) => self.make(change),
            Play::Spread => self.spread = !self.spread,
            Play::Undo => self.history.undo(),
            Play::Redo => self.history.redo(),
            Play::Scramble(seed) => self.restart(scramble(tower, &before, seed)),
            Play::Reset => self.restart(start(tower)),
            Play::Hint => self.strengthen_hint(tower),
        }
        if before != *self.stack() {
            (self.hint, self.aim) = (None, Aim::Unknown);
        }
    }

    /// The position, unless it is the start, which a link leaves out.
    pub(super) fn position_to_store(&self, tower: &Tower) -> Option<Stack> {
        Some(Stack::clone(self.stack())).filter(|stack| *stack != start(tower))
    }

    /// While a hint waits for the nearest solution: the one that earlier hints aimed at.
    pub(super) fn hint_wanted(&self) -> (bool, Option<&Stack>) {
        (self.hint.is_some() && self.aim == Aim::Unknown, self.target.as_ref())
    }

    pub(super) fn call_off_hint(&mut self) {
        self.hint = self.hint.filter(|_| self.aim != Aim::Unknown);
    }

    pub(super) fn aim_at(&mut self, nearest: Option<Stack>, status: Status) {
        self.aim = match (&nearest, status) {
            (_, Status::Working) => return,
            (Some(_), _) => Aim::Found,
            (None, Status::Done) => Aim::Impossible,
            (None, Status::GaveUp) => Aim::GaveUp,
        };
        self.target = nearest;
        self.selected = self.shown_hint().map_or(self.selected, |(hint, _)| hint.block);
    }

    fn shown_hint(&self) -> Option<(Hint, Strength)> {
        let target = self.target.as_ref().filter(|_| self.aim == Aim::Found)?;
        Some((Hint::towards(self.stack(), target)?, self.hint?))
    }

    fn strengthen_hint(&mut self, tower: &Tower) {
        match self.shown_hint() {
            None => self.hint = (!self.is_solved(tower)).then_some(Strength::Block),
            Some((_, Strength::Block)) => self.hint = Some(Strength::Pair),
            Some((_, Strength::Pair)) => self.hint = Some(Strength::Move),
            Some((hint, Strength::Move)) => hint.moves().for_each(|change| self.make(change)),
        }
    }

    fn finish_swap(&mut self, swapping: Option<usize>) {
        if let Some(first) = swapping {
            self.make(Move::Swap(first, self.selected));
        }
    }

    fn make(&mut self, change: Move) {
        let stack = Rc::new(self.stack().apply(change));
        if stack != *self.stack() {
            self.history.push(Position { stack, moves: self.moves() + 1 });
        }
    }

    fn restart(&mut self, stack: Stack) {
        self.history.push(Position { stack: Rc::new(stack), moves: 0 });
    }
}
