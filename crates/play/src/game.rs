//! The Play mode of every family: moves and their undo, the clock, hints and the celebration.

use std::fmt::Debug;
use std::ops::Deref;

use tantalizer_notation::results::Score;
use tantalizer_words::Text;

use crate::Animation;
use crate::hints::{Advice, Hints, Review};
use crate::history::History;

const CHEER_SECONDS: f32 = 2.0;

/// Something that can be done in every family's game. Undo and Redo also work in Learn and Edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes back the last change.
    Undo,
    /// Makes it again.
    Redo,
    /// Goes back to the starting position, and sets the clock back.
    Reset,
    /// Asks for a stronger hint or, after the strongest, follows it.
    Hint,
}

/// How one family is played.
pub trait Rules: Clone + Debug + 'static {
    /// The pieces, with their title and colours.
    type Puzzle: Clone + Debug + PartialEq;
    /// Where the pieces are. This is what Undo goes back through.
    type Position: Clone + Debug + PartialEq;
    /// What is selected, in hand or in motion. It is neither undone nor stored.
    type Controls: Clone + Debug;
    /// Something that the player does.
    type Play;
    /// What a hint finds out.
    type Advice: Advice + Debug;

    /// The position that a game starts from.
    fn start(puzzle: &Self::Puzzle) -> Self::Position;
    /// The controls on taking up a position.
    fn controls(puzzle: &Self::Puzzle, position: &Self::Position) -> Self::Controls;
    /// Whether the player has won.
    fn is_solved(game: &Game<Self>, puzzle: &Self::Puzzle) -> bool;
    /// Responds to the player.
    fn play(game: &mut Game<Self>, puzzle: &Self::Puzzle, play: Self::Play);
    /// Makes the move that a hint has told.
    fn follow_advice(game: &mut Game<Self>, puzzle: &Self::Puzzle, advice: Self::Advice);
    /// What a move from one position to another has done to a hint of this level.
    fn review_advice(
        puzzle: &Self::Puzzle,
        advice: Self::Advice,
        level: u8,
        positions: [&Self::Position; 2],
    ) -> Review<Self::Advice>;

    /// Responds to a hint's being asked for, if the advice can be had without the worker.
    fn advise(_game: &mut Game<Self>, _puzzle: &Self::Puzzle) {}
    /// Ends whatever a command interrupts.
    fn before_command(_controls: &mut Self::Controls, _command: Command) {}
    /// Brings the controls into line with a position that has just changed.
    fn after_change(_game: &mut Game<Self>, _puzzle: &Self::Puzzle, _before: &Self::Position) {}
    /// Whether a change adds to the count of moves, and can outdate a hint.
    fn counts_as_move(_before: &Self::Position, _after: &Self::Position) -> bool {
        true
    }
    /// Whether the clock runs although no move has been made.
    fn starts_clock(_controls: &Self::Controls) -> bool {
        false
    }
    /// Whether the controls need to be told of passing time.
    fn is_animating(_controls: &Self::Controls) -> bool {
        false
    }
    /// Lets time pass for the controls.
    fn animate(_controls: &mut Self::Controls, _seconds: f32, _reduced_motion: bool) {}
}

/// A position, with the count of moves and the clock as they stood when it was reached.
#[derive(Clone, Debug)]
pub(crate) struct Step<Position> {
    pub position: Position,
    pub moves: usize,
    pub seconds: usize,
    /// How many of the hints that have been used belong to games that were won before this one.
    pub earlier_hints: usize,
}

/// Time alone makes no step to undo.
impl<Position: PartialEq> PartialEq for Step<Position> {
    fn eq(&self, other: &Self) -> bool {
        (&self.position, self.moves) == (&other.position, other.moves)
    }
}

/// A game in progress. It reads as its family's [controls](Rules::Controls).
#[derive(Clone, Debug)]
pub struct Game<R: Rules> {
    pub(crate) history: History<Step<R::Position>>,
    pub(crate) controls: R::Controls,
    pub(crate) hints: Hints<R::Advice>,
    /// What the clock shows. It runs from the first move until the puzzle is solved.
    pub seconds: usize,
    /// How many hints have been given on this puzzle.
    pub hints_used: usize,
    /// The celebration.
    pub cheer: Animation,
    solved: bool,
    /// Whether it has been won since the session last asked.
    pub(crate) is_newly_won: bool,
    /// What Reset goes back to. It is not known if the game was taken up part of the way through.
    pub(crate) origin: Option<R::Position>,
}

impl<R: Rules> Deref for Game<R> {
    type Target = R::Controls;

    fn deref(&self) -> &R::Controls {
        &self.controls
    }
}

impl<R: Rules> Game<R> {
    /// A game at a position, with nothing to undo.
    pub(crate) fn new(puzzle: &R::Puzzle, position: R::Position) -> Self {
        Self::resume(
            puzzle,
            History::new(Step { position, moves: 0, seconds: 0, earlier_hints: 0 }),
        )
    }

    pub(crate) fn resume(puzzle: &R::Puzzle, history: History<Step<R::Position>>) -> Self {
        let mut game = Self {
            controls: R::controls(puzzle, &history.now().position),
            seconds: history.now().seconds,
            history,
            hints: Hints::default(),
            hints_used: 0,
            cheer: Animation::default(),
            solved: false,
            is_newly_won: false,
            origin: None,
        };
        game.solved = R::is_solved(&game, puzzle);
        game
    }

    /// Where the pieces are.
    pub fn position(&self) -> &R::Position {
        &self.history.now().position
    }

    /// The moves made since the game was last started again.
    pub fn moves(&self) -> usize {
        self.history.now().moves
    }

    /// Whether the player has won.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// The position that the moves are counted from, if the whole game has been played here.
    pub(crate) fn start(&self) -> Option<&R::Position> {
        let restart = self.history.looking_back().find(|it| it.moves == 0);
        restart.map(|it| &it.position).or(self.origin.as_ref())
    }

    /// What the game has taken so far, if all of it has been played here.
    pub fn score(&self) -> Option<Score> {
        let hints = self.hints_used.saturating_sub(self.history.now().earlier_hints);
        let score = Score { hints, seconds: self.seconds, moves: self.moves() };
        self.start().filter(|_| score.moves > 0).map(|_| score)
    }

    /// The label for the hint button, which says what it will do.
    pub fn hint_label(&self) -> Text {
        self.hints.label()
    }

    pub(crate) fn is_timed(&self) -> bool {
        !self.solved && (self.moves() > 0 || R::starts_clock(&self.controls))
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.cheer.progress().is_some() || R::is_animating(&self.controls)
    }

    pub(crate) fn tick(&mut self, puzzle: &R::Puzzle, seconds: f32, reduced_motion: bool) {
        if R::is_animating(&self.controls) {
            self.change(puzzle, |game| R::animate(&mut game.controls, seconds, reduced_motion));
        }
        self.cheer.tick(seconds, reduced_motion);
    }

    pub(crate) fn play(&mut self, puzzle: &R::Puzzle, play: R::Play) {
        self.change(puzzle, |game| R::play(game, puzzle, play));
    }

    pub(crate) fn obey(&mut self, puzzle: &R::Puzzle, command: Command) {
        R::before_command(&mut self.controls, command);
        self.change(puzzle, |game| match command {
            Command::Undo => game.history.undo(),
            Command::Redo => game.history.redo(),
            Command::Reset => game.restart(game.origin.clone().unwrap_or_else(|| R::start(puzzle))),
            Command::Hint => game.hint(puzzle),
        });
    }

    /// Moves on to a position.
    pub(crate) fn make_move(&mut self, position: R::Position) {
        if position != *self.position() {
            let moves = self.moves() + usize::from(R::counts_as_move(self.position(), &position));
            let earlier_hints = self.history.now().earlier_hints;
            self.history.push(Step { position, moves, seconds: self.seconds, earlier_hints });
        }
    }

    /// Starts again from a position. That can be undone.
    pub(crate) fn restart(&mut self, position: R::Position) {
        let earlier_hints =
            if self.solved { self.hints_used } else { self.history.now().earlier_hints };
        self.history.push(Step { position, moves: 0, seconds: 0, earlier_hints });
        self.seconds = 0;
        self.hints = Hints::default();
    }

    /// Makes a change, and then brings everything that depends on the position up to date.
    pub(crate) fn change(&mut self, puzzle: &R::Puzzle, change: impl FnOnce(&mut Self)) {
        let before = self.position().clone();
        change(self);
        if before != *self.position() {
            // Undoing a reset brings the time back with the pieces.
            self.seconds = self.seconds.max(self.history.now().seconds);
            if R::counts_as_move(&before, self.position()) {
                self.review_hint(puzzle, &before);
            }
            R::after_change(self, puzzle, &before);
        }
        if R::is_solved(self, puzzle) != self.solved {
            self.solved = !self.solved;
            self.hints = Hints::default();
            self.is_newly_won = self.solved;
            self.cheer =
                if self.solved { Animation::lasting(CHEER_SECONDS) } else { Animation::default() };
        }
    }

    fn review_hint(&mut self, puzzle: &R::Puzzle, before: &R::Position) {
        let positions = [before, &self.history.now().position];
        self.hints.carry_over(|advice, level| R::review_advice(puzzle, advice, level, positions));
    }

    fn hint(&mut self, puzzle: &R::Puzzle) {
        if let Some(advice) = self.hints.strongest().cloned() {
            R::follow_advice(self, puzzle, advice);
        } else if !self.solved {
            self.hints_used += usize::from(self.hints.ask());
            R::advise(self, puzzle);
        }
    }
}
