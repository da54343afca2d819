//! Looking at Harary's census: the formula for the number of games, and every game solved.

mod words;

use std::ops::RangeInclusive;

use tantalizer::Solid;
use tantalizer::census::{self, Formula};
use tantalizer::tower::Tower;
use tantalizer_api::{Request, Status};
use tantalizer_notation::colour;
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::link::CensusView;
use tantalizer_words::{Text, text};

pub use tantalizer_api::census::Bar;
pub use words::{FormulaStep, describe_bar, describe_cubes, renaming};

/// What a person does in the census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Looks at every game, or else at the formula.
    Plot(bool),
    /// Takes so many cubes.
    Blocks(usize),
    /// Chooses the bar for so many solutions.
    Bar(usize),
}

/// The state of the page.
#[derive(Clone, Debug)]
pub struct Census {
    /// Whether every game is plotted.
    pub plot: bool,
    /// How many cubes, and so how many colours.
    pub blocks: usize,
    /// The number of games, with its working.
    pub formula: Formula,
    /// As far as they have arrived.
    pub bars: Vec<Bar>,
    status: Status,
    solutions: usize,
}

impl Default for Census {
    fn default() -> Self {
        let (blocks, status) = (4, Status::Working);
        let formula = Formula::new(blocks).expect("four cubes are few enough");
        Self { plot: false, blocks, formula, bars: Vec::new(), status, solutions: 1 }
    }
}

impl Census {
    /// How many cubes there may be in this view.
    fn range(&self) -> RangeInclusive<usize> {
        if self.plot { census::Census::BLOCKS } else { Formula::BLOCKS }
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        let mut blocks = self.blocks;
        match change {
            Change::Plot(plot) => self.plot = plot,
            Change::Blocks(wanted) => blocks = wanted,
            Change::Bar(solutions) => self.solutions = solutions,
        }
        blocks = blocks.clamp(*self.range().start(), *self.range().end());
        if let Some(formula) = (blocks != self.blocks).then(|| Formula::new(blocks)).flatten() {
            (self.blocks, self.formula) = (blocks, formula);
            (self.bars, self.status) = (Vec::new(), Status::Working);
        }
    }

    /// Goes `on` from the formula to the plot, or back, and says whether there was a page to go to.
    pub(crate) fn turn_page(&mut self, on: bool) -> bool {
        let has_page = self.plot != on;
        self.apply(Change::Plot(on));
        has_page
    }

    /// The changes to one cube fewer and to one more, where this view allows them.
    pub fn neighbouring_sizes(&self) -> [Option<Change>; 2] {
        [self.blocks - 1, self.blocks + 1]
            .map(|blocks| self.range().contains(&blocks).then_some(Change::Blocks(blocks)))
    }

    /// The changes to the bar before the chosen one and to the bar after, where there are any.
    pub fn neighbouring_bars(&self) -> [Option<Change>; 2] {
        [self.chosen().checked_sub(1), Some(self.chosen() + 1)]
            .map(|at| Some(Change::Bar(self.bars.get(at?)?.solutions)))
    }

    /// What the worker should be doing.
    pub fn request(&self) -> Option<Request> {
        (self.plot && !self.is_complete()).then_some(Request::Census { blocks: self.blocks })
    }

    /// Takes the answer to that request.
    pub fn receive(&mut self, bars: Vec<Bar>, status: Status) {
        (self.bars, self.status) = (bars, status);
    }

    /// What a link must hold to show this again.
    pub(crate) fn view(&self) -> CensusView {
        CensusView { plot: self.plot, blocks: self.blocks, solutions: self.solutions }
    }

    pub(crate) fn show(&mut self, CensusView { plot, blocks, solutions }: CensusView) {
        (self.plot, self.solutions) = (plot, solutions);
        self.apply(Change::Blocks(blocks));
    }

    /// Whether every game has been solved.
    pub fn is_complete(&self) -> bool {
        self.status == Status::Done
    }

    /// The place of the chosen bar, or of the nearest if no game has that many solutions.
    pub fn chosen(&self) -> usize {
        let fewer = self.bars.partition_point(|bar| bar.solutions < self.solutions);
        fewer.min(self.bars.len().saturating_sub(1))
    }

    /// A game from the chosen bar.
    pub fn example(&self) -> Option<Puzzle> {
        let bar = self.bars.get(self.chosen())?;
        let mut colours = Vec::new();
        for _ in 0..self.blocks {
            colours.push(colour::another(&colours));
        }
        let title = text!(census_example_title, solutions = Text::count(bar.solutions)).to_string();
        Some(Puzzle { title, colours, tower: Tower::new(Solid::Cube, bar.example.clone()).ok()? })
    }
}
