//! What a session holds for a nine-colour set, and what can be done with it.

mod family;

use std::rc::Rc;

use tantalizer::nine::{COLOURS, Set};
use tantalizer_api::nine::{Request, Table};
use tantalizer_notation::link::Mode;
use tantalizer_notation::nine::Puzzle;

use super::{Browse, Edit, Learn, Lesson, NineColours, Play, Sorting, Walkthrough};

/// The state of the app while it shows a nine-colour set.
pub type Session = crate::Session<NineColours>;

/// Something that happens to a [`Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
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
    /// Asks for a new set, from a seed.
    Generate(u64),
    /// Rearranges the table.
    Sort(Sorting),
    /// Opens a row of the table, from 0, in Play.
    OpenClass(usize),
    /// Goes from Play to Solve, to see the player's solution among the others.
    Explain,
}

/// The Solve, Learn and Edit modes.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// The Solve mode.
    pub walkthrough: Walkthrough,
    /// The Learn mode.
    pub lesson: Lesson,
    /// The colour that Edit paints with.
    pub brush: usize,
    /// Farhi's table, once it has arrived.
    pub table: Option<Rc<Table>>,
    /// The counts on the way to it, once they have arrived.
    pub funnel: Option<Vec<String>>,
    /// The table's order.
    pub sorting: Sorting,
    class: Option<usize>,
}

impl Session {
    /// The set, if it keeps the rules.
    pub fn set(&self) -> Option<Set> {
        Set::new(self.puzzle().pieces).ok()
    }

    fn respond(&mut self, intent: Intent) {
        let (puzzle, set) = (self.puzzle().clone(), self.set());
        match (intent, set) {
            (Intent::Play(play), _) => self.play(play),
            (Intent::Browse(browse), Some(set)) => {
                self.visit_if(matches!(browse, Browse::Row(_) | Browse::Transform(_)));
                self.state.walkthrough.apply(&puzzle, &set, browse);
            }
            (Intent::Explain, Some(set)) => {
                if self.game.is_solved() && self.enter(Mode::Solve) {
                    self.state.walkthrough.show(Some(self.game.position().clone()), None);
                    self.state.walkthrough.refresh(&puzzle, &set);
                }
            }
            (Intent::Browse(_) | Intent::Explain, None) => {}
            (Intent::Learn(learn), _) => self.state.lesson.apply(puzzle.pieces.shape, learn),
            (Intent::Edit(edit), _) => {
                self.edit(edit.apply(&puzzle, self.brush).map_err(Into::into), None);
            }
            (Intent::Brush(colour), _) => self.state.brush = colour.min(COLOURS - 1),
            (Intent::Generate(seed), _) => {
                self.generate(Some(tantalizer_api::Request::Nine(Request::Generate(
                    seed.to_string(),
                ))));
            }
            (Intent::Sort(sorting), _) => self.state.sorting = sorting,
            (Intent::OpenClass(row), _) => {
                let name = self.table.as_ref().and_then(|table| table.rows.get(row));
                if let Some(set) =
                    name.and_then(|it| Set::from_name(&it.name, puzzle.pieces.shape).ok())
                {
                    self.pick(Puzzle::numbered(format!("Class {}", row + 1), &set), Mode::Play);
                }
            }
        }
    }
}
