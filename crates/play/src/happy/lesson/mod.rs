//! The Learn mode: from a piece as a matrix to the greedy tree, and then the study.

mod pages;
mod walk;

use tantalizer::happy::{Analysis, Placement, Set};

use crate::{Cue, Sentence, Spot, Timeline};
use pages::{Page, pages};
pub use walk::{Walk, measures};

/// The names of the lesson's parts.
pub const PARTS: [&str; 6] =
    ["Matrices", "Edges", "Table F", "Best start", "The tree", "The study"];
const TREE: usize = 4;

/// Something that the student does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    /// Goes to the start of one of the [`PARTS`].
    Go(usize),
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

/// What a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A piece beside its matrix.
    Matrix(usize),
    /// A piece's eight matrices.
    Poses(usize),
    /// Two pieces with their first rows facing, and whether they are joined to show how they fit.
    Pair([Placement; 2], bool),
    /// F, with the pair in this row and column.
    Table([Placement; 2]),
    /// The column sums, and whether matrices that look alike count once.
    Sums(bool),
    /// A start, with the pieces that fit it.
    Start(Placement),
    /// The greedy tree.
    Tree,
    /// The study.
    Study,
}

/// What a lesson is about.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub set: &'a Set,
    pub analysis: Option<&'a Analysis>,
    /// Whether the tree, which ends in the answer, is to be left out.
    pub secret: bool,
}

/// The state of the Learn mode.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    /// The part, and the page of that part.
    pub place: [usize; 2],
    /// Whether the last answer was wrong.
    pub wrong: bool,
    /// The backtracking. Step `k` places node `k`.
    pub timeline: Timeline,
    /// The step that a link asked for, until there is a tree to take it in.
    awaited: Option<usize>,
    piece: usize,
    /// The row and column of F, once one has been chosen.
    entry: Option<[Placement; 2]>,
}

impl Lesson {
    pub(super) fn at([part, page]: [usize; 2], step: Option<usize>) -> Self {
        Self { place: [part.min(PARTS.len() - 1), page], awaited: step, ..Self::default() }
    }

    /// Whether a part is on offer.
    pub fn offers(part: usize, secret: bool) -> bool {
        part < PARTS.len() && !(secret && part == TREE)
    }

    /// Whether it is at the study, which needs no set.
    pub(crate) fn is_at_study(&self) -> bool {
        self.place[0] + 1 == PARTS.len()
    }

    pub(super) fn step_to_store(&self) -> Option<usize> {
        Some(self.awaited.unwrap_or(self.timeline.step()))
            .filter(|&it| it > 0 && self.place[0] == TREE)
    }

    pub(super) fn receive(&mut self, analysis: &Analysis) {
        let step = self.awaited.take().unwrap_or(0);
        self.timeline.load(analysis.tree.len().saturating_sub(1), Some(step));
    }

    fn page(&self, subject: Subject) -> Page {
        let [part, page] = self.place;
        let mut pages =
            pages(self, subject, if Self::offers(part, subject.secret) { part } else { 0 });
        pages.swap_remove(page.min(pages.len() - 1))
    }

    pub(super) fn figure(&self, subject: Subject) -> Figure {
        self.page(subject).figure
    }

    pub(super) fn caption(&self, subject: Subject) -> Sentence {
        match self.wrong {
            true => Sentence::new("Look again, column by column, and at both ends."),
            false => self.page(subject).sentence,
        }
    }

    pub(super) fn apply(&mut self, subject: Subject, learn: Learn) {
        let (Page { figure, answer, .. }, timeline) = (self.page(subject), self.timeline);
        let in_tree = figure == Figure::Tree;
        self.wrong = false;
        match learn {
            Learn::Go(part) if Self::offers(part, subject.secret) => self.place = [part, 0],
            Learn::Answer(yes) if answer != Some(yes) => self.wrong = answer.is_some(),
            Learn::Next if in_tree && timeline.step() < timeline.steps() => {
                self.timeline.cue(Cue::Next);
            }
            Learn::Back if in_tree && timeline.step() > 0 => self.timeline.cue(Cue::Back),
            Learn::Next | Learn::Answer(_) => self.turn_page(subject, true),
            Learn::Back => self.turn_page(subject, false),
            Learn::Choose(Spot::Node(node)) => self.timeline.cue(Cue::Scrub(node as f32)),
            Learn::Choose(Spot::Entry(row, column)) => self.choose([row, column]),
            Learn::Choose(spot) => self.piece = spot.block().unwrap_or(self.piece).min(5),
            Learn::Cursor(across, down) => {
                if let Figure::Table([row, column]) = figure {
                    let moved = |it: Placement, by: i8| it.index().saturating_add_signed(by.into());
                    self.choose([moved(row, down), moved(column, across)]);
                }
            }
            Learn::Go(_) => {}
        }
    }

    fn choose(&mut self, entry: [usize; 2]) {
        if let [Some(row), Some(column)] = entry.map(|at| Placement::all().nth(at)) {
            self.entry = Some([row, column]);
        }
    }

    fn turn_page(&mut self, subject: Subject, on: bool) {
        let offered = (0..PARTS.len()).filter(|&part| Self::offers(part, subject.secret));
        let places = offered
            .flat_map(|part| (0..pages(self, subject, part).len()).map(move |it| [part, it]));
        let (before, after): (Vec<_>, Vec<_>) =
            places.filter(|&it| it != self.place).partition(|&it| it < self.place);
        self.place = *(if on { after.first() } else { before.last() }).unwrap_or(&self.place);
    }
}
