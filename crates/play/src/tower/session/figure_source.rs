//! What a tower's figures are drawn from: its maps and its components, unless they are hidden.

use std::rc::Rc;

use tantalizer::tower::{Component, Components, Stack, Tower};
use tantalizer::{Budget, Listing, Progress};
use tantalizer_api::tower::{self as api, MapList, PAGE, Row, Summary};
use tantalizer_api::{Answer, Job, Request};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::Puzzle;
use tantalizer_words::tower::{reason, row_name};
use tantalizer_words::{Text, text};

use super::Session;
use crate::tower::walkthrough::selection_of;
use crate::tower::{Plan, Selection};

/// About a tenth of a second, since these searches run in the page.
const STEPS: u64 = 2_000_000;

/// A tower as it stood when its figures were asked for.
#[derive(Clone, Debug)]
pub struct FigureSource {
    /// The puzzle.
    pub puzzle: Rc<Puzzle>,
    /// The player's own tower.
    pub played: Stack,
    /// Whether the method's steps are the player's to find. If so, none is listed here.
    pub hides_answers: bool,
    /// Each map's number in Solve, and its verdict. Tetrahedra have solutions instead.
    pub map_names: Vec<Text>,
    /// The first page of components.
    pub components: Vec<Component>,
    /// Why there is no solution to draw, if there is none.
    pub remark: Text,
    rows: Vec<Row>,
    /// The map that Solve shows, with the directions that it has there.
    shown: Option<(usize, Rc<Plan>)>,
}

impl Session {
    /// What its figures are drawn from. Where Solve has listed nothing, it searches for a moment.
    pub fn figure_source(&self) -> FigureSource {
        let (puzzle, hides_answers) = (self.puzzle().clone(), self.hides_answers());
        let list = if hides_answers { Rc::default() } else { self.maps_for_figures() };
        let rows: Vec<Row> = list.rows.iter().filter(|it| it.axes.len() != 1).cloned().collect();
        let name =
            |(at, row): (usize, &Row)| Text::facts([row_name(row, at), (&row.summary).into()]);
        let mut map_names: Vec<Text> = rows.iter().enumerate().map(name).collect();
        let on_show = self.walkthrough.plan().filter(|_| self.mode() == Mode::Solve);
        let shown = on_show.map(|plan| (self.walkthrough.row.unwrap_or(rows.len()), plan.clone()));
        if shown.as_ref().is_some_and(|(at, _)| *at == rows.len()) {
            map_names.push(text!(figure_map_on_show));
        }
        let remark = match list.reason {
            _ if hides_answers => text!(figure_answers_hidden),
            Some(why) => text!(tower_solve_impossible, reason = reason(why, &puzzle)),
            None if map_names.is_empty() => text!(figure_long_search),
            None => Text::default(),
        };
        let has_graph = !hides_answers && puzzle.tower.solid().has_opposite_faces();
        let components = if has_graph { components(&puzzle.tower, &list) } else { Vec::new() };
        let played = Stack::clone(self.game_on_show().position());
        FigureSource { puzzle, played, hides_answers, map_names, components, remark, rows, shown }
    }

    fn maps_for_figures(&self) -> Rc<MapList> {
        let known = &self.walkthrough.list;
        if !known.rows.is_empty() || known.reason.is_some() {
            return known.clone();
        }
        let request = api::Request::Maps { puzzle: self.fragment.clone(), pages: 1 };
        let mut job = Job::search(&Request::Tower(request));
        job.run(STEPS);
        match job.report().answer {
            Answer::Tower(api::Answer::Maps(list)) => Rc::new(list),
            _ => Rc::default(),
        }
    }
}

/// Those that a short search finds or, if it finds none, those of the list's first rows.
fn components(tower: &Tower, list: &MapList) -> Vec<Component> {
    let (mut search, mut budget) = (Components::new(tower), Budget::new(STEPS));
    let next = || match search.advance(&mut budget) {
        Progress::Found(component) => Some(component),
        Progress::Paused | Progress::Done => None,
    };
    let mut found: Vec<Component> = std::iter::from_fn(next).take(PAGE).collect();
    if found.is_empty() {
        let axes = list.rows.iter().take(1).flat_map(|row| row.axes.iter().cloned());
        found.extend(axes.filter_map(|axes| Component::new(tower, axes)));
    }
    found
}

impl FigureSource {
    /// Which map Solve shows.
    pub fn shown_map(&self) -> Option<usize> {
        self.shown.as_ref().map(|(at, _)| *at)
    }

    /// A map with its directions, or why there is no such map.
    pub fn plan(&self, map: usize) -> Result<Plan, Text> {
        let shown = self.shown.as_ref().filter(|(at, _)| *at == map);
        let listed = || selection_of(&self.puzzle.tower, self.rows.get(map)?);
        match shown.map(|(_, plan)| Selection::Map(plan.clone())).or_else(listed) {
            Some(Selection::Map(plan)) => Ok(Rc::unwrap_or_clone(plan)),
            _ if self.map_names.is_empty() => Err(self.remark.clone()),
            _ => Err(text!(figure_no_such_map, number = map + 1, count = self.map_names.len())),
        }
    }

    /// A component, or why there is no such one.
    pub fn component(&self, at: usize) -> Result<&Component, Text> {
        let count = self.components.len();
        self.components.get(at).ok_or(text!(figure_no_such_component, number = at + 1, count))
    }

    /// A listed component's number, and its shape.
    pub fn component_name(&self, at: usize) -> Text {
        let shape = Summary::of_component(&self.puzzle.tower, &self.components[at]);
        Text::facts([text!(tower_row_component, number = at + 1), (&shape).into()])
    }
}
