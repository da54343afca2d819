//! The two studies, and how they are being looked at.

use tantalizer_api::times::{Answer, Request};
use tantalizer_notation::Family;
use tantalizer_words::{Text, ready, text};

use super::measure::{Cube, Measure};
use super::paper;
use super::survey::{Components, Method, Survey};
use super::times::{Times, TimesChange};
use crate::store::Store;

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

impl Page {
    /// In order. Links store a place here, so add only to the end.
    pub(super) const ALL: [Self; 5] =
        [Self::Times, Self::Plot, Self::Rankings, Self::Cubes, Self::Components];

    /// What it is called.
    pub fn name(self) -> Text {
        match self {
            Self::Times => text!(study_times),
            Self::Plot => text!(study_plot_page),
            Self::Rankings => text!(study_rankings),
            Self::Cubes => text!(study_cubes),
            Self::Components => text!(study_components),
        }
    }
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
    /// Changes the class's times.
    Times(TimesChange),
}

/// The paper's study and the class's.
#[derive(Clone, Debug)]
pub struct Study {
    /// The cube that is open in the app.
    pub current: Cube,
    /// The class's times.
    pub times: Times,
    /// Whether the class's study is shown.
    pub of_class: bool,
    /// Whether Kendall's coefficients are listed.
    pub kendall: bool,
    /// The ranking that is plotted, if the survey has it.
    pub method: Method,
    pub(super) page: Page,
    pub(super) measure: Measure,
    pub(super) of_times: bool,
    paper: Survey,
}

impl Default for Study {
    fn default() -> Self {
        Self {
            current: Cube { name: String::new(), number: None, indicators: None },
            times: Times::default(),
            of_class: false,
            kendall: false,
            method: Method::Median,
            page: Page::Plot,
            measure: Measure::LeafRatio,
            of_times: false,
            paper: paper::survey(),
        }
    }
}

impl Study {
    /// Whether [`Study::refresh`] would change anything.
    pub fn is_outdated(&self, current: &Cube, store: &Store) -> bool {
        self.current != *current || self.times.is_outdated(store)
    }

    /// Takes in the cube that is open, and the times and puzzles that are stored.
    pub fn refresh(&mut self, current: Cube, store: &Store) {
        self.current = current;
        self.times.refresh(store);
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Change, store: &Store) {
        match change {
            Change::OfClass(of_class) => self.of_class = of_class,
            Change::Page(page) => self.page = page,
            Change::Plot(measure, method) => (self.measure, self.method) = (measure, method),
            Change::Kendall(kendall) => self.kendall = kendall,
            Change::OfTimes(of_times) => self.of_times = of_times,
            Change::Times(change) => {
                // The page must not turn under someone's fingers as the table becomes readable.
                self.page = self.page();
                self.times.apply(change, store);
            }
        }
    }

    /// The work that the worker should be doing now.
    pub fn wanted(&self) -> Option<Request> {
        self.times.wanted(&self.current)
    }

    /// Takes in the answer to that.
    pub fn receive(&mut self, answer: Answer) {
        self.times.receive(answer, &self.current);
    }

    /// The study that is shown, unless that is a class's and has no times yet.
    pub fn survey(&self) -> Option<&Survey> {
        match self.of_class {
            true => self.times.class().map(|class| &class.survey),
            false => Some(&self.paper),
        }
    }

    /// What the open cube is called.
    pub fn current_name(&self) -> Text {
        ready::name(Family::Happy, &self.current.name)
    }

    /// The pages on offer, in order.
    pub fn pages(&self) -> &'static [Page] {
        match self.survey() {
            None => &Page::ALL[..1],
            Some(_) => &Page::ALL[usize::from(!self.of_class)..],
        }
    }

    /// The page after this one, or before it, if there is one.
    pub fn next_page(&self, forward: bool) -> Option<Page> {
        let at = self.pages().iter().position(|&it| it == self.page())?;
        self.pages().get(if forward { at + 1 } else { at.checked_sub(1)? }).copied()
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
