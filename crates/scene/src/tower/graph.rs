//! The opposite-face multigraph, with the chosen components drawn apart.

use std::rc::Rc;

use glam::Vec2;
use tantalizer::tower::{Component, Edge};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{Session, Subject};

use super::multigraph::{Look, Multigraph, share};
use super::skin::Lights;
use crate::area::Area;
use crate::picture::Picture;

/// All that the graph panel depends on. It changes once a step, not once a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphView {
    puzzle: Rc<Puzzle>,
    subject: Option<Subject>,
    lights: Lights,
    /// The block of the step under way, whose chosen edges light up.
    current: Option<usize>,
    /// While colours are being painted, their vertices must stay where they are.
    editing: bool,
}

impl GraphView {
    /// The graph as a session shows it now.
    pub fn of(session: &Session) -> Self {
        let (walkthrough, solving) = (&session.walkthrough, session.mode == Mode::Solve);
        let landing =
            walkthrough.plan().and_then(|plan| plan.landing_at(walkthrough.timeline.step()));
        Self {
            puzzle: session.puzzle().clone(),
            subject: walkthrough.subject.clone().filter(|_| solving),
            lights: Lights::of([session.pointed]),
            current: landing.filter(|_| solving).map(|landing| landing.block),
            editing: session.mode == Mode::Edit,
        }
    }

    /// The graph in words, for someone who cannot see it.
    pub fn describe(&self) -> String {
        const MOST_EDGES: usize = 48;
        let tower = &self.puzzle.tower;
        let words = |edge: Edge| {
            let [one, other] = tower.ends(edge).map(|colour| &self.puzzle.colours[colour].name);
            let side =
                self.component_of(edge).filter(|_| matches!(self.subject, Some(Subject::Map(_))));
            let side =
                side.map_or(String::new(), |side| format!(" ({})", tower.solid().side_name(side)));
            format!(" Block {}: {one} opposite {other}{side}.", edge.block + 1)
        };
        let edges: String = tower.edges().take(MOST_EDGES).map(words).collect();
        format!("Graph of opposite faces, with {} edges.{edges}", tower.edges().count())
    }

    /// Draws it at this size.
    pub fn draw(&self, size: Vec2) -> Picture {
        let (puzzle, mut picture) = (self.puzzle.as_ref(), Picture::new(size));
        let graph = if self.editing {
            Multigraph::in_palette_order(puzzle)
        } else {
            Multigraph::new(puzzle)
        };
        let mut whole = Area::of(size).inset(4.0);
        if let Some(Subject::Map(plan)) = &self.subject {
            let parts;
            (whole, parts) = share(whole, plan.map.components().len());
            for (side, area) in parts.into_iter().enumerate() {
                let arrow = |block: usize| {
                    self.lit(Look::arrow(puzzle, side, plan.arrows.arrow(side, block)))
                };
                let looks: Vec<Look> = (0..puzzle.tower.height()).map(arrow).collect();
                graph.draw_apart(&mut picture, &looks, puzzle.tower.solid().side_name(side), area);
            }
        }
        let looks: Vec<Look> = puzzle.tower.edges().map(|edge| self.lit(self.look(edge))).collect();
        graph.draw(&mut picture, &looks, whole);
        picture
    }

    fn component_of(&self, edge: Edge) -> Option<usize> {
        let components: &[Component] = match self.subject.as_ref()? {
            Subject::Map(plan) => plan.map.components(),
            Subject::Component(component) => std::slice::from_ref(component),
        };
        components.iter().position(|component| component.axes()[edge.block] == edge.axis)
    }

    fn look(&self, edge: Edge) -> Look {
        let plain = Look::plain(&self.puzzle, edge);
        match (self.component_of(edge), &self.subject) {
            (Some(component), _) => plain.in_component(component),
            (None, Some(_)) => plain.unused(),
            (None, None) => plain,
        }
    }

    /// What is pointed at outshines the step under way.
    fn lit(&self, look: Look) -> Look {
        let in_step =
            self.current == Some(look.edge.block) && self.component_of(look.edge).is_some();
        look.lit_if(if self.lights.0.is_empty() {
            in_step
        } else {
            self.lights.edge(&self.puzzle, look.edge)
        })
    }
}
