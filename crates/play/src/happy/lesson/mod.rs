//! The Learn mode: from a piece as a matrix to the greedy tree, and then the study.

mod pages;
mod part;
mod tree;

use tantalizer::happy::{Analysis, PIECES, Placement};
use tantalizer_words::text;

use crate::{Cue, Page, PageNumber, Spot, Timeline};
pub(super) use pages::LessonContext;
pub use pages::PageContent;
use pages::{Choices, pages};
pub use part::Part;
pub use tree::GreedyTree;

/// Something that the student does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    /// Goes to the start of a part.
    Go(Part),
    /// Answers the question on the page.
    Answer(bool),
    /// Turns the page, or takes a step through the tree.
    Next,
    /// Turns it back.
    Back,
    /// Chooses a piece, an entry of F or a node of the tree.
    Choose(Spot),
    /// Moves to another entry of F: across, and down.
    Cursor(i8, i8),
}

/// The state of the Learn mode.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    /// The page that is open.
    pub open: PageNumber<Part>,
    /// Whether the last answer was wrong.
    pub wrong: bool,
    /// The backtracking. Step `k` places node `k`.
    pub timeline: Timeline,
    /// The step that a link asked for, until the tree arrives.
    linked_step: Option<usize>,
    choices: Choices,
}

impl Lesson {
    /// Opened at a page, with the backtracking at a step.
    pub(super) fn at(open: PageNumber<Part>, linked_step: Option<usize>) -> Self {
        Self { open, linked_step, ..Self::default() }
    }

    pub(super) fn step_to_store(&self) -> Option<usize> {
        let step = self.linked_step.unwrap_or(self.timeline.step());
        (step > 0 && self.open.part == Part::Tree).then_some(step)
    }

    pub(super) fn load_tree(&mut self, analysis: &Analysis) {
        let step = self.linked_step.take().unwrap_or(0);
        self.timeline.load(analysis.tree.len().saturating_sub(1), Some(step));
    }

    fn pages(&self, part: Part, context: LessonContext) -> Vec<Page<PageContent>> {
        pages(part, context, self.choices, self.timeline.step())
    }

    /// The open page. A link may ask for one beyond the end of its part, and gets the last.
    pub(super) fn page(&self, context: LessonContext) -> Page<PageContent> {
        let mut pages = self.pages(self.open.part, context);
        let page = pages.swap_remove(self.open.page.min(pages.len() - 1));
        if self.wrong { Page { caption: text!(happy_edges_wrong), ..page } } else { page }
    }

    pub(super) fn apply(&mut self, learn: Learn, context: LessonContext) {
        let (Page { content, answer, .. }, timeline) = (self.page(context), self.timeline);
        let in_tree = content == PageContent::Tree;
        self.wrong = false;
        match learn {
            Learn::Go(part) => self.go(part, context.hides_answers),
            Learn::Answer(yes) if answer != Some(yes) => self.wrong = answer.is_some(),
            Learn::Next if in_tree && timeline.step() < timeline.steps() => {
                self.timeline.cue(Cue::Next);
            }
            Learn::Back if in_tree && timeline.step() > 0 => self.timeline.cue(Cue::Back),
            Learn::Next | Learn::Answer(_) => self.turn_page(true, context),
            Learn::Back => self.turn_page(false, context),
            Learn::Choose(Spot::Node(node)) => self.timeline.cue(Cue::Scrub(node as f32)),
            Learn::Choose(Spot::Entry(row, column)) => self.choose_entry([row, column]),
            Learn::Choose(spot) => {
                let piece = spot.block().filter(|&it| it < PIECES);
                self.choices.piece = piece.unwrap_or(self.choices.piece);
            }
            Learn::Cursor(across, down) => {
                if let PageContent::Table([row, column]) = content {
                    let moved = |it: Placement, by: i8| it.index().saturating_add_signed(by.into());
                    self.choose_entry([moved(row, down), moved(column, across)]);
                }
            }
        }
    }

    pub(super) fn go(&mut self, part: Part, hides_answers: bool) {
        if part.is_offered(hides_answers) {
            self.open = PageNumber::first_of(part);
        }
    }

    fn choose_entry(&mut self, entry: [usize; 2]) {
        if let [Some(row), Some(column)] = entry.map(|at| Placement::all().nth(at)) {
            self.choices.entry = Some([row, column]);
        }
    }

    fn turn_page(&mut self, forward: bool, context: LessonContext) {
        let length = |part| self.pages(part, context).len();
        let open = PageNumber { page: self.open.page.min(length(self.open.part) - 1), ..self.open };
        let offered = Part::ALL.into_iter().filter(|it| it.is_offered(context.hides_answers));
        self.open = open.turned(forward, offered.map(|part| (part, length(part)))).unwrap_or(open);
    }
}
