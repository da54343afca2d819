//! The solver's values as plain data.

use serde::{Deserialize, Serialize};
use tantalizer::tower::{Counts, Difficulty, Recipe, Stack, Tower};
use tantalizer::{Placement, Resumable, Solid, Tally};

use super::grouped;

// TRANSITION: `Figure` and its `of` go when no caller is left.
pub use crate::Count as Figure;

impl Figure {
    /// Such as "1 solution" or "at least 1,200 solutions".
    pub fn of(&self, noun: &str) -> String {
        let bound = if self.exact { "" } else { "at least " };
        let plural = if self.digits == "1" { "" } else { "s" };
        format!("{bound}{} {noun}{plural}", grouped(&self.digits))
    }
}

/// A tower's [`Counts`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "see Counts")]
pub struct Figures {
    pub solutions: Figure,
    pub distinct: Figure,
    pub maps: Figure,
    /// Roughly how much of the search is done, if that can be told.
    pub percent: Option<u8>,
}

impl From<Counts> for Figures {
    fn from(counts: Counts) -> Self {
        let figure = |it: Tally| Figure { digits: it.value.to_string(), exact: it.exact };
        // A count that the solid does not have is not waited for.
        let maps = counts.maps.unwrap_or(Tally { value: 0.into(), exact: true });
        let [solutions, distinct, maps] = [counts.solutions, counts.distinct, maps].map(figure);
        Self { solutions, distinct, maps, percent: None }
    }
}

/// A search's own estimate of how far it has got.
pub(super) fn percent(search: &impl Resumable) -> Option<u8> {
    search.progress().map(|part| (100.0 * part) as u8)
}

/// A [`Stack`]: for each level, its block, rotation and twist.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position(Vec<Vec<usize>>);

impl From<&Stack> for Position {
    fn from(stack: &Stack) -> Self {
        let level = |&block: &usize| {
            let Placement { rotation, twist } = stack.placements[block];
            vec![block, rotation, twist]
        };
        Self(stack.order.iter().map(level).collect())
    }
}

impl Position {
    /// The stack, if this is a position of that tower.
    pub fn stack(&self, tower: &Tower) -> Option<Stack> {
        let (solid, mut placements) = (tower.solid(), vec![None; tower.height()]);
        for level in &self.0 {
            let &[block, rotation, twist] = level.as_slice() else { return None };
            let real = rotation < solid.rotations() && twist < solid.twists();
            *placements.get_mut(block)? = real.then_some(Placement { rotation, twist });
        }
        let placements = placements.into_iter().collect::<Option<_>>()?;
        let order: Vec<usize> = self.0.iter().map(|level| level[0]).collect();
        (order.len() == tower.height()).then_some(Stack { order, placements })
    }
}

/// A [`Recipe`] in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    kind: String,
    blocks: usize,
    difficulty: String,
    seed: String,
}

impl From<Recipe> for Order {
    fn from(Recipe { solid, blocks, difficulty, seed, .. }: Recipe) -> Self {
        let (difficulty, seed) = (format!("{difficulty:?}"), seed.to_string());
        Self { kind: solid.plural().into(), blocks, difficulty, seed }
    }
}

impl Order {
    pub(crate) fn recipe(&self) -> Option<Recipe> {
        use Difficulty::{Easy, Hard, Impossible, Medium};
        let named = |it: &Difficulty| format!("{it:?}") == self.difficulty;
        Some(Recipe::new(
            *Solid::ALL.iter().find(|solid| solid.plural() == self.kind)?,
            self.blocks,
            [Easy, Medium, Hard, Impossible].into_iter().find(named)?,
            self.seed.parse().ok()?,
        ))
    }
}
