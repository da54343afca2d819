use tantalizer::tower::Recipe;
use tantalizer_api::Status;
use tantalizer_api::tower::Answer;
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::link::TowerLink;

use crate::Spot;
use crate::tower::{Browse, Edit, Learn, Play};

/// Something that happens to a [`Session`](super::Session).
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Follows a link.
    Open(Box<TowerLink>),
    /// Takes up another puzzle, in the same mode.
    Pick(Box<Puzzle>),
    /// Takes up another puzzle, in Edit.
    Paint(Box<Puzzle>),
    /// Takes up another puzzle, in Play.
    Try(Box<Puzzle>),
    /// Asks for a new puzzle.
    Generate(Recipe),
    /// Changes mode.
    Mode(Mode),
    /// Goes from Play to Solve, to see why the player's tower works or why none can.
    Explain,
    /// Goes to the proof that there is no solution.
    Prove,
    /// Chooses between the 3D and the stereographic view.
    Stereographic(bool),
    /// Points at something, or at nothing.
    Point(Option<Spot>),
    /// A move in Play.
    Play(Play),
    /// A choice in Solve.
    Browse(Browse),
    /// A step in Learn.
    Learn(Learn),
    /// A change in Edit.
    Edit(Edit),
    /// Picks the colour to paint with.
    Brush(usize),
    /// Takes back a change to the puzzle.
    UndoEdit,
    /// Makes it again.
    RedoEdit,
    /// Calls off the work that is under way, and keeps what it has found.
    Stop,
    /// Starts that work again.
    Resume,
    /// An answer to one of [`Session::requests`](super::Session::requests).
    Answer(Answer, Status),
}
