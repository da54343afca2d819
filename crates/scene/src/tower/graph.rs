//! The opposite-face multigraph, with the chosen components drawn apart.

use std::rc::Rc;

use glam::Vec2;
use tantalizer::tower::{Arrow, Component, Edge};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{SearchTree, Selection, Session, describe_graph, has_big_graph};
use tantalizer_words::tower::{component_name, side_name};
use tantalizer_words::{Text, text};

use super::chains;
use super::multigraph::{Look, Multigraph, share};
use super::search_tree::TreeDiagram;
use super::styles::Highlights;
use crate::area::Area;
use crate::picture::{Paint, Picture};

/// An edge that is not chosen shows its number if each edge has this many square pixels.
const ROOM_TO_NUMBER: f32 = 5_000.0;
/// With more edges than this, those that cross the ring are drawn finer.
const MOST_AT_FULL_STRENGTH: f32 = 150.0;

/// All that the graph panel depends on. It changes once a step, not once a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphView {
    puzzle: Rc<Puzzle>,
    selection: Option<Selection>,
    /// The cubes that cannot be stacked together.
    obstacle: Option<Vec<usize>>,
    highlights: Highlights,
    /// How many steps of the stacking have begun.
    step: usize,
    /// While colours are being painted, their vertices must stay where they are.
    editing: bool,
    /// Whether a big graph is drawn as its chosen components alone.
    apart: bool,
}

impl GraphView {
    /// The graph as a session shows it now.
    pub fn of(session: &Session) -> Self {
        let (walkthrough, solving) = (&session.walkthrough, session.mode() == Mode::Solve);
        let obstacle = walkthrough.shown_obstacle().filter(|_| solving).map(|it| it.blocks.clone());
        Self {
            puzzle: session.puzzle().clone(),
            selection: walkthrough.selection.clone().filter(|_| solving && obstacle.is_none()),
            obstacle,
            highlights: Highlights::of([session.pointed]),
            step: walkthrough.timeline.step(),
            editing: session.mode() == Mode::Edit,
            apart: walkthrough.apart,
        }
    }

    /// The graph in words, for someone who cannot see it.
    pub fn describe(&self) -> Text {
        let plan =
            if let Some(Selection::Map(plan)) = &self.selection { Some(&**plan) } else { None };
        describe_graph(&self.puzzle, plan)
    }

    /// Draws it at this size.
    pub fn draw(&self, size: Vec2) -> Picture {
        let (mut picture, area) = (Picture::new(size), Area::of(size).inset(4.0));
        if !self.puzzle.tower.solid().has_opposite_faces() {
            self.draw_search(&mut picture, area);
        } else if self.apart && has_big_graph(&self.puzzle.tower) && self.selection.is_some() {
            self.draw_chains(&mut picture, area);
        } else {
            self.draw_whole(&mut picture, area);
        }
        picture
    }

    fn draw_search(&self, picture: &mut Picture, area: Area) {
        let (tree, height) = (&SearchTree::new(&self.puzzle.tower), self.puzzle.tower.height());
        let path = match &self.selection {
            Some(Selection::Map(plan)) => {
                tree.path_of(plan.landings.iter().take(self.step).map(|it| it.placement))
            }
            _ => Vec::new(),
        };
        let all = tree.branches.len();
        TreeDiagram { tree, height, reached: all, path: &path, planned: all }.draw(picture, area);
    }

    fn draw_chains(&self, picture: &mut Picture, area: Area) {
        let (puzzle, solid) = (self.puzzle.as_ref(), self.puzzle.tower.solid());
        let part = |(side, component): (usize, &Component)| {
            let Some(Selection::Map(plan)) = &self.selection else {
                let look = |arrow: Arrow| {
                    self.lit(Look { directed: false, ..Look::arrow(puzzle, 0, arrow) })
                };
                return (text!(tower_graph_component), chains::stops(puzzle, component, &look));
            };
            let look =
                |it: Arrow| self.lit(Look::arrow(puzzle, side, plan.arrows.arrow(side, it.block)));
            (component_name(solid, side), chains::stops(puzzle, component, &look))
        };
        let parts: Vec<_> = self.components().iter().enumerate().map(part).collect();
        chains::draw(picture, puzzle, &parts, area);
    }

    fn draw_whole(&self, picture: &mut Picture, mut whole: Area) {
        let (puzzle, big) = (self.puzzle.as_ref(), has_big_graph(&self.puzzle.tower));
        let mut graph = match self.components().first() {
            _ if self.editing => Multigraph::in_palette_order(puzzle),
            Some(component) if big => Multigraph::round(puzzle, component),
            _ => Multigraph::new(puzzle),
        };
        if let (Some(Selection::Map(plan)), false) = (&self.selection, big) {
            let parts;
            (whole, parts) = share(whole, plan.components().len());
            for (side, area) in parts.into_iter().enumerate() {
                let arrow = |block: usize| {
                    self.lit(Look::arrow(puzzle, side, plan.arrows.arrow(side, block)))
                };
                let looks: Vec<Look> = (0..puzzle.tower.height()).map(arrow).collect();
                graph.draw_apart(
                    picture,
                    &looks,
                    &side_name(puzzle.tower.solid(), side).to_string(),
                    area,
                );
            }
        }
        let mut looks: Vec<Look> = puzzle.tower.edges().map(|edge| self.look(edge)).collect();
        if big && self.obstacle.is_some() {
            // The rest of a big graph would hide the few edges that matter.
            looks.retain(|look| look.paint != Paint::Faint);
            graph = Multigraph::of(puzzle, &looks);
        }
        let roomy = whole.size.element_product() > ROOM_TO_NUMBER * looks.len() as f32;
        // Hundreds of lines at full strength would merge, and hide the ones that are lit.
        let thinning = (MOST_AT_FULL_STRENGTH / looks.len() as f32).clamp(0.3, 1.0);
        for look in &mut looks {
            let on_rim = self.component_of(look.edge) == Some(0);
            *look = self.lit(*look);
            if !on_rim && look.paint != Paint::Accent {
                look.weight *= thinning;
            }
            look.numbered = !big || roomy || look.paint != Paint::Faint;
        }
        graph.draw(picture, &looks, whole);
    }

    fn components(&self) -> &[Component] {
        match &self.selection {
            Some(Selection::Map(plan)) => plan.components(),
            Some(Selection::Component(component)) => std::slice::from_ref(component),
            None => &[],
        }
    }

    fn component_of(&self, edge: Edge) -> Option<usize> {
        self.components().iter().position(|component| component.axes()[edge.block] == edge.axis)
    }

    fn look(&self, edge: Edge) -> Look {
        let plain = Look::plain(&self.puzzle, edge);
        match (self.component_of(edge), &self.selection, &self.obstacle) {
            (Some(component), ..) => plain.in_component(component),
            (_, _, Some(obstacle)) if obstacle.contains(&edge.block) => plain.in_component(0),
            (None, None, None) => plain,
            _ => plain.unused(),
        }
    }

    /// Highlights what is pointed at or, if nothing is, the edges of the step under way.
    fn lit(&self, look: Look) -> Look {
        let current = match &self.selection {
            Some(Selection::Map(plan)) => plan.landing_at(self.step).map(|landing| landing.block),
            _ => None,
        };
        let in_step = current == Some(look.edge.block) && self.component_of(look.edge).is_some();
        look.lit_if(if self.highlights.0.is_empty() {
            in_step
        } else {
            self.highlights.edge(&self.puzzle, look.edge)
        })
    }
}
