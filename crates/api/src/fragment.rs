//! How a puzzle travels. The page can read links anyway, so it needs no reader of puzzle text to talk to the worker.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use tantalizer_notation::link::Link;

use crate::Refusal;

/// One family's puzzle, as the fragment of a link to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Fragment<Puzzle>(String, #[serde(skip)] PhantomData<Puzzle>);

impl<Puzzle: Clone + Into<Link> + TryFrom<Link>> Fragment<Puzzle> {
    /// That of a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.clone().into().fragment(), PhantomData)
    }

    /// The puzzle.
    pub fn open(&self) -> Result<Puzzle, Refusal> {
        Link::open(&self.0).ok().and_then(|link| link.try_into().ok()).ok_or(Refusal::BadPuzzle)
    }
}

#[test]
fn a_fragment_opens_only_as_its_own_familys_puzzle() {
    use tantalizer_notation::{nine, tower};
    let puzzle = &tower::library::all()[1].puzzle;
    let fragment = Fragment::of(puzzle);
    assert_eq!(fragment.open().as_ref(), Ok(puzzle));
    for text in [fragment.0, "no link".into()] {
        assert_eq!(Fragment::<nine::Puzzle>(text, PhantomData).open(), Err(Refusal::BadPuzzle));
    }
}
