//! Which indicator tells how hard people find a cube? The paper's study, and a class's own.
//! `docs/happy-study.md` gives the methods.

mod class;
mod link;
mod measure;
mod paper;
pub mod statistics;
mod survey;
mod words;

use tantalizer_notation::shelf::Shelf;

use class::Catalogue;
pub use class::Class;
pub use measure::Measure;
pub use paper::paper_cubes;
pub use survey::{Agreement, Components, Cube, Method, Ranking, Survey};
pub use words::{clock, decimal, percent};

/// Made-up times, to show the form of a table.
pub const EXAMPLE: &str = include_str!("example.csv");

const UNSTORED: &str = "This browser will not store the table. Keep a copy of it.";

/// A page of the study.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Where a teacher pastes the times.
    Times,
    /// The correlations, and one measure against one ranking.
    Plot,
    /// The four rankings, and any dendrogram.
    Rankings,
    /// Every indicator of every cube.
    Cubes,
    /// The principal components.
    Components,
}

/// What a person does in the study.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Looks at the class's study, or else at the paper's.
    OfClass(bool),
    /// Turns to a page.
    Page(Page),
    /// Plots a measure against a ranking.
    Plot(Measure, Method),
    /// Lists Kendall's coefficients, or else Spearman's.
    Kendall(bool),
    /// Takes the components of the times, or else of the indicators and rankings.
    OfTimes(bool),
    /// Replaces the table of times.
    Text(String),
    /// Says whether the browser stored that table.
    Stored(bool),
    /// Takes up the table that the browser holds, and the puzzles that its headings may name.
    Recall(Option<String>, Shelf),
}

/// The two studies, and how they are being looked at.
#[derive(Clone, Debug)]
pub struct Study {
    /// The cube that is open in the app.
    pub current: Cube,
    /// The table of times as it was pasted, faults and all.
    pub text: String,
    /// A warning, if the browser refused to store it.
    pub unstored: Option<&'static str>,
    /// What was made of it, unless it is empty.
    pub class: Option<Result<Class, String>>,
    /// Whether the class's study is shown.
    pub of_class: bool,
    /// Whether Kendall's coefficients are listed.
    pub kendall: bool,
    /// The ranking that is plotted, if the survey has it.
    pub method: Method,
    paper: Survey,
    catalogue: Catalogue,
    page: Page,
    measure: Measure,
    of_times: bool,
}

impl Default for Study {
    fn default() -> Self {
        Self {
            current: Cube { name: String::new(), number: None, indicators: None },
            text: String::new(),
            unstored: None,
            class: None,
            of_class: false,
            kendall: false,
            method: Method::Median,
            paper: paper::survey(),
            catalogue: Catalogue::default(),
            page: Page::Plot,
            measure: Measure::LeafRatio,
            of_times: false,
        }
    }
}

impl Study {
    /// Tells it which cube is open.
    pub fn place(&mut self, current: Cube) {
        self.current = current;
        self.read();
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::OfClass(of_class) => self.of_class = of_class,
            Change::Page(page) => self.page = page,
            Change::Plot(measure, method) => (self.measure, self.method) = (measure, method),
            Change::Kendall(kendall) => self.kendall = kendall,
            Change::OfTimes(of_times) => self.of_times = of_times,
            Change::Text(text) => {
                // The page must not turn under someone's fingers as the table becomes readable.
                (self.page, self.text) = (self.page(), text);
                self.read();
            }
            Change::Stored(stored) => self.unstored = (!stored).then_some(UNSTORED),
            Change::Recall(stored, shelf) => {
                // A table that could not be stored is newer than one that was.
                if let Some(text) = stored.filter(|_| self.unstored.is_none()) {
                    self.text = text;
                }
                self.catalogue = Catalogue::with_ready(&shelf);
                self.read();
            }
        }
    }

    fn read(&mut self) {
        let read = || Class::read(&self.text, &self.current, &mut self.catalogue);
        self.class = (!self.text.trim().is_empty()).then(read);
    }

    /// The study that is shown, unless that is a class's and has no times yet.
    pub fn survey(&self) -> Option<&Survey> {
        match self.of_class {
            true => self.class.as_ref()?.as_ref().ok().map(|class| &class.survey),
            false => Some(&self.paper),
        }
    }

    /// The page that is shown.
    pub fn page(&self) -> Page {
        match self.page {
            _ if self.survey().is_none() => Page::Times,
            Page::Times if !self.of_class => Page::Plot,
            page => page,
        }
    }

    /// The measure that is plotted.
    pub fn measure(&self) -> Measure {
        let offered = self.survey().is_some_and(|it| it.measures().any(|it| it == self.measure));
        if offered { self.measure } else { Measure::LeafRatio }
    }

    /// Whether the components are those of the times, as they must be for unknown cubes.
    pub fn of_times(&self) -> bool {
        self.of_class
            && (self.of_times || self.survey().is_some_and(|it| it.measures().next().is_none()))
    }

    /// The components that are shown.
    pub fn components(&self) -> Components {
        match self.survey() {
            Some(survey) if self.of_times() => survey.components_of_times(),
            Some(survey) => survey.components_of_ranks(),
            None => Components::default(),
        }
    }
}
