//! Which figures a tower has, and how they can be varied.

mod graphs;
mod stack;

use glam::vec2;
use tantalizer::Solid;
use tantalizer::tower::Verdict;
use tantalizer_play::tower::{FigureSource, Plan, SearchTree};
use tantalizer_words::{Text, text};

use super::search_tree::TreeDiagram;
use super::styles::{BlockStyles, Highlights};
use super::{failure, flat_dual, nets};
use crate::area::Area;
use crate::figure::{Choice, Figure, Figures, Menu, SLIDE, Subject};
use crate::picture::Picture;

impl Figures for FigureSource {
    fn subjects(&self) -> Vec<(Subject, Text)> {
        let (solid, is_open) = (self.puzzle.tower.solid(), !self.hides_answers);
        let has_graph = is_open && solid.has_opposite_faces();
        let has_map = has_graph && !self.map_names.is_empty();
        let has_dual = is_open && solid == Solid::Octahedron || has_map && !solid.has_few_maps();
        // The graph is the method's first step, and a search tree shows the solutions.
        let all = [
            (has_graph, Subject::Graph, text!(picture_graph)),
            (is_open && !has_graph, Subject::Search, text!(figure_search)),
            (!self.components.is_empty(), Subject::Component, text!(figure_component)),
            (has_map, Subject::Map, text!(figure_map)),
            (has_map, Subject::Components, text!(figure_components)),
            (has_dual, Subject::Dual, text!(figure_dual)),
            (true, Subject::Tower, text!(picture_tower)),
            (true, Subject::Nets, text!(figure_nets)),
        ];
        all.into_iter().filter(|it| it.0).map(|(_, subject, name)| (subject, name)).collect()
    }

    fn first(&self) -> Choice {
        let (subjects, map) = (self.subjects(), self.shown_map());
        let on_show = subjects.iter().find(|it| map.is_some() && it.0 == Subject::Map);
        Choice { map, ..on_show.unwrap_or(&subjects[0]).0.into() }
    }

    fn menus(&self, choice: Choice) -> Vec<Menu> {
        let menus = match choice.subject {
            Subject::Component => vec![component_menu(self, choice)],
            Subject::Map | Subject::Components | Subject::Tower | Subject::Search => {
                vec![map_menu(self, choice)]
            }
            Subject::Dual => vec![map_menu(self, choice), block_menu(self, choice)],
            _ => Vec::new(),
        };
        menus.into_iter().filter(|menu| menu.options.len() > 1).collect()
    }

    fn remark(&self) -> Text {
        self.remark.clone()
    }

    fn draw(&self, choice: Choice) -> Result<Figure, Text> {
        if self.subjects().iter().all(|it| it.0 != choice.subject) {
            return Err(Text::sentences([text!(figure_missing), self.remark()]));
        }
        let (puzzle, plan) = (&*self.puzzle, || self.plan(choice.map.unwrap_or(0)));
        let followed = || map_of(self, choice).map(|map| self.plan(map)).transpose();
        Ok(match choice.subject {
            Subject::Graph => graphs::whole(puzzle),
            Subject::Component => graphs::component(puzzle, self.component(choice.component)?),
            Subject::Map => graphs::map(puzzle, &plan()?),
            Subject::Components => graphs::map_apart(puzzle, &plan()?),
            Subject::Dual => dual(self, choice, followed()?.as_ref())?,
            Subject::Search => search(self, followed()?.as_ref()),
            Subject::Tower => match followed()? {
                Some(plan) => stack::planned(puzzle, &plan),
                None => stack::played(puzzle, &self.played),
            },
            Subject::Nets | Subject::Cube | Subject::Pieces => nets::all_nets(puzzle, SLIDE).into(),
        })
    }
}

/// What a figure is called when it follows no map, if it can do without one.
fn name_without_map(source: &FigureSource, subject: Subject) -> Option<Text> {
    match subject {
        Subject::Tower => Some(text!(figure_as_played)),
        Subject::Search => Some(text!(figure_no_path)),
        Subject::Dual if source.puzzle.tower.solid() == Solid::Octahedron => {
            Some(text!(figure_no_map))
        }
        _ => None,
    }
}

fn map_of(source: &FigureSource, choice: Choice) -> Option<usize> {
    choice.map.or(name_without_map(source, choice.subject).is_none().then_some(0))
}

fn map_menu(source: &FigureSource, choice: Choice) -> Menu {
    let without = name_without_map(source, choice.subject).map(|name| (None, name));
    let chosen = map_of(source, choice).map_or(0, |map| map + without.iter().len());
    let maps = without.into_iter().chain((0..).map(Some).zip(source.map_names.iter().cloned()));
    let options = maps.map(|(map, name)| (Choice { map, block: None, ..choice }, name)).collect();
    let has_graph = source.puzzle.tower.solid().has_opposite_faces();
    let label = if has_graph { text!(figure_which_map) } else { text!(figure_which_solution) };
    Menu { label, options, chosen }
}

fn component_menu(source: &FigureSource, choice: Choice) -> Menu {
    let option =
        |component: usize| (Choice { component, ..choice }, source.component_name(component));
    let options = (0..source.components.len()).map(option).collect();
    Menu { label: text!(figure_which_component), options, chosen: choice.component }
}

fn block_menu(source: &FigureSource, choice: Choice) -> Menu {
    let option = |block: usize| {
        (Choice { block: Some(block), ..choice }, text!(figure_block, block = block + 1))
    };
    let plan = map_of(source, choice).and_then(|map| source.plan(map).ok());
    let options = (0..source.puzzle.tower.height()).map(option).collect();
    Menu { label: text!(figure_which_block), options, chosen: block_of(choice, plan.as_ref()) }
}

fn block_of(choice: Choice, plan: Option<&Plan>) -> usize {
    choice.block.unwrap_or(match plan.map(|plan| &plan.verdict) {
        Some(&Verdict::NotNeighbours { block, .. }) => block,
        _ => 0,
    })
}

fn dual(source: &FigureSource, choice: Choice, plan: Option<&Plan>) -> Result<Figure, Text> {
    let (puzzle, block) = (&source.puzzle, block_of(choice, plan));
    if block >= puzzle.tower.height() {
        return Err(text!(figure_no_such_block, number = block + 1, count = puzzle.tower.height()));
    }
    let (mut picture, area) = (Picture::new(SLIDE), Area::of(vec2(SLIDE.y, SLIDE.y)));
    match plan {
        Some(plan) => {
            let styles = BlockStyles::new(puzzle, Highlights::default());
            failure::dual_graph(&mut picture, &styles, &plan.arrows, block, true, area);
        }
        None => flat_dual::draw(&mut picture, puzzle, block, None, area.inset(40.0)),
    }
    Ok(picture.into())
}

fn search(source: &FigureSource, plan: Option<&Plan>) -> Figure {
    let (tree, height) = (&SearchTree::new(&source.puzzle.tower), source.puzzle.tower.height());
    let path = plan.map(|plan| tree.path_of(plan.landings.iter().map(|it| it.placement)));
    let (mut picture, all) = (Picture::new(SLIDE), tree.branches.len());
    TreeDiagram { tree, height, reached: all, path: &path.unwrap_or_default(), planned: all }
        .draw(&mut picture, Area::of(SLIDE));
    picture.into()
}
