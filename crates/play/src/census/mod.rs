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

pub use tantalizer_api::census::Bar;
pub use words::{Step, counted, cycles, in_threes};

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
    pub fn range(&self) -> RangeInclusive<usize> {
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

    /// What the worker should be doing.
    pub fn request(&self) -> Option<Request> {
        (self.plot && !self.is_complete()).then_some(Request::Census(self.blocks))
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
        let title = format!("A game with {}", counted(bar.solutions, "solution"));
        Some(Puzzle { title, colours, tower: Tower::new(Solid::Cube, bar.example.clone()).ok()? })
    }
}
