//! Which figures a puzzle has, and which of them is wanted.

use tantalizer_words::{Text, text};

use super::Figure;

/// What a figure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The graph, with nothing chosen.
    Graph,
    /// One component.
    Component,
    /// The graph, with a map's components banded and directed.
    Map,
    /// A map's components, side by side.
    Components,
    /// Which faces of one block are neighbours.
    Dual,
    /// The tree of a search, for a tower that has no graph.
    Search,
    /// The tower, beside the table of its sides.
    Tower,
    /// The cube of any other family.
    Cube,
    /// The blocks, or the cube, cut open.
    Nets,
    /// The loose pieces.
    Pieces,
}

impl Subject {
    /// Every one.
    pub const ALL: [Self; 10] = {
        use Subject::{Component, Components, Cube, Dual, Graph, Map, Nets, Pieces, Search, Tower};
        [Graph, Component, Map, Components, Dual, Search, Tower, Cube, Nets, Pieces]
    };

    /// What the command, and a file's name, call it.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Graph => "graph",
            Self::Component => "component",
            Self::Map => "map",
            Self::Components => "components",
            Self::Dual => "dual",
            Self::Search => "search",
            Self::Tower => "tower",
            Self::Cube => "cube",
            Self::Nets => "nets",
            Self::Pieces => "pieces",
        }
    }
}

/// One figure. Its numbers count from 0, and each matters only to some subjects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What it shows.
    pub subject: Subject,
    /// The map, in the order of Solve's list. With none, a figure that needs one takes the first.
    pub map: Option<usize>,
    /// The component.
    pub component: usize,
    /// The block. With none, it is the one at which the map fails, or else the first.
    pub block: Option<usize>,
}

impl From<Subject> for Choice {
    fn from(subject: Subject) -> Self {
        Self { subject, map: None, component: 0, block: None }
    }
}

/// Figures that differ in one respect.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// That respect.
    pub label: Text,
    /// Each figure, with what tells it from the others.
    pub options: Vec<(Choice, Text)>,
    /// Which of them is on show.
    pub chosen: usize,
}

/// The figures of one puzzle, as it stood when they were asked for.
pub trait Figures {
    /// What there are figures of, each with its name. There is always something.
    fn subjects(&self) -> Vec<(Subject, Text)>;

    /// The figure to show first.
    fn first(&self) -> Choice;

    /// The ways to vary a figure.
    fn menus(&self, choice: Choice) -> Vec<Menu>;

    /// Why some subjects are missing, if they are.
    fn remark(&self) -> Text;

    /// A figure, or why there is no such one.
    fn draw(&self, choice: Choice) -> Result<Figure, Text>;

    /// Each subject's figure, as it is first shown.
    fn one_of_each(&self) -> Vec<Figure> {
        let draw = |(subject, _)| self.draw(Choice { subject, ..self.first() }).unwrap_or_default();
        self.subjects().into_iter().map(draw).collect()
    }
}

/// One figure of each subject, with nothing to vary.
pub(crate) struct FixedFigures(pub Vec<(Subject, Text, Figure)>);

impl Figures for FixedFigures {
    fn subjects(&self) -> Vec<(Subject, Text)> {
        self.0.iter().map(|(subject, name, _)| (*subject, name.clone())).collect()
    }

    fn first(&self) -> Choice {
        self.0[0].0.into()
    }

    fn menus(&self, _: Choice) -> Vec<Menu> {
        Vec::new()
    }

    fn remark(&self) -> Text {
        Text::default()
    }

    fn draw(&self, choice: Choice) -> Result<Figure, Text> {
        let found = self.0.iter().find(|it| it.0 == choice.subject);
        found.map(|it| it.2.clone()).ok_or(text!(figure_missing))
    }
}
