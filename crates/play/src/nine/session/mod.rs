//! What a session holds for a nine-colour set, and what can be done with it.

mod family;

use std::rc::Rc;

use tantalizer::nine::{Board, COLOURS, Set};
use tantalizer_api::nine::{Request, SetCounts, Table};
use tantalizer_notation::link::Mode;
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::checked_set;
use tantalizer_words::{Text, text};

use super::lesson::LessonContext;
use super::table::set_of;
use super::{
    Browse, Edit, Learn, Lesson, NineColours, PageContent, Play, TableOptions, Walkthrough,
};
use crate::Page;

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
    Table(TableOptions),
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
    pub counts: Option<SetCounts>,
    /// How the table is shown.
    pub table_options: TableOptions,
    /// The set's row of the table, from 1. It arrives with the solutions.
    class: Option<usize>,
}

impl Session {
    /// The set, if it keeps the rules.
    pub fn set(&self) -> Option<Set> {
        self.puzzle().set().ok()
    }

    /// How the paper would refer to the set, and to the chosen solution.
    pub fn in_the_paper(&self) -> Option<Text> {
        let (name, walkthrough) = (Text::verbatim(self.set()?.name()), &self.walkthrough);
        let identifier = walkthrough.row().map(|row| &walkthrough.entries[row].identifier);
        let solution = identifier.map(|it| text!(nine_paper_solution, code = Text::verbatim(it)));
        let set = text!(nine_paper_set, class = self.class?, name);
        Some(Text::sentences([set].into_iter().chain(solution)))
    }

    /// The lesson's open page.
    pub fn page(&self) -> Page<PageContent> {
        self.lesson.page(self.lesson_context())
    }

    /// Whether the lesson has a page after that one, or before it.
    pub fn can_turn_page(&self, forward: bool) -> bool {
        self.lesson.turned(forward, self.lesson_context()).is_some()
    }

    /// The solution on show or else the first, or why none can be printed.
    pub fn solution_to_print(&self) -> Result<Board, Text> {
        if self.hides_answers() {
            return Err(text!(pieces_sheet_hidden));
        }
        let set = checked_set(self.puzzle())?;
        let first = || set.solutions().into_iter().next().map(|(_, board)| board);
        self.walkthrough.shown.clone().or_else(first).ok_or(text!(nine_sheet_no_solution))
    }

    fn lesson_context(&self) -> LessonContext {
        let (shape, hides_answers) = (self.puzzle().pieces.shape, self.hides_answers());
        LessonContext { shape, counts: self.counts, hides_answers }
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
            (Intent::Learn(learn), _) => {
                let context = self.lesson_context();
                self.state.lesson.apply(learn, context);
            }
            (Intent::Edit(edit), _) => self.edit(edit.apply(&puzzle, self.brush), None),
            (Intent::Brush(colour), _) => self.state.brush = colour.min(COLOURS - 1),
            (Intent::Generate(seed), _) => {
                self.generate(Some(tantalizer_api::Request::Nine(Request::Generate { seed })));
            }
            (Intent::Table(options), _) => self.state.table_options = options,
            (Intent::OpenClass(row), _) => {
                let class = self.table.as_ref().and_then(|table| table.rows.get(row));
                if let Some(set) = class.and_then(|it| set_of(it, puzzle.pieces.shape)) {
                    self.pick(Puzzle::of_class(row + 1, &set), Mode::Play);
                }
            }
        }
    }
}
