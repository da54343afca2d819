//! The opposite-face multigraph, with the chosen components drawn apart.

use std::rc::Rc;

use glam::{Vec2, vec2};
use tantalizer::tower::{Arrow, Component, Edge};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::tower::{Plan, Session, Subject};

use super::skin::Lights;
use crate::area::Area;
use crate::graph::{Layout, neighbourly_order};
use crate::marks::fitted;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};

/// Components differ by line style, since hue belongs to the faces.
const STYLES: [Dash; 3] = [Dash::Solid, Dash::Dashed, Dash::Dotted];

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

/// How one edge looks.
#[derive(Clone, Copy)]
struct Look {
    edge: Edge,
    /// Its colours, tail first if it is directed.
    ends: [usize; 2],
    paint: Paint,
    dash: Dash,
    weight: f32,
    directed: bool,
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
        let (tower, mut picture) = (&self.puzzle.tower, Picture::new(size));
        let mut ring: Vec<usize> = (0..self.puzzle.colours.len()).collect();
        if !self.editing {
            ring = tower.colours().collect();
            neighbourly_order(
                &mut ring,
                &tower.edges().map(|edge| tower.ends(edge)).collect::<Vec<_>>(),
            );
        }
        let mut whole = Area::of(size).inset(4.0);
        if let Some(Subject::Map(plan)) = &self.subject {
            let parts;
            (whole, parts) = share(whole, plan.map.components().len());
            for (side, area) in parts.into_iter().enumerate() {
                self.draw_component(&mut picture, &ring, plan, side, area);
            }
        }
        let looks: Vec<Look> = tower.edges().map(|edge| self.look(edge)).collect();
        self.draw_graph(&mut picture, &ring, &looks, whole);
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
        let component = self.component_of(edge);
        let (paint, weight) = match (component, &self.subject) {
            (Some(_), _) => (Paint::Ink, 1.0),
            (None, Some(_)) => (Paint::Faint, 0.6),
            (None, None) => (Paint::Ink, 0.7),
        };
        let in_step = component.is_some() && self.current == Some(edge.block);
        let lit =
            if self.lights.0.is_empty() { in_step } else { self.lights.edge(&self.puzzle, edge) };
        let (paint, weight) = if lit { (Paint::Accent, weight * 1.5) } else { (paint, weight) };
        let dash = STYLES[component.unwrap_or(0) % STYLES.len()];
        Look { edge, ends: self.puzzle.tower.ends(edge), paint, dash, weight, directed: false }
    }

    fn draw_component(
        &self,
        picture: &mut Picture,
        ring: &[usize],
        plan: &Plan,
        side: usize,
        area: Area,
    ) {
        let tower = &self.puzzle.tower;
        let directed = |edge: Edge| {
            let arrow: Arrow = plan.arrows.arrow(side, edge.block);
            Look { ends: tower.tail_and_head(arrow), directed: true, ..self.look(edge) }
        };
        let looks: Vec<Look> = plan.map.components()[side].edges().map(directed).collect();
        let (area, label) = area.inset(3.0).split_y(area.size.y - 24.0);
        self.draw_graph(
            picture,
            ring,
            &looks,
            Area::around(area.centre(), area.size.min(vec2(area.size.y * 1.2, area.size.y))),
        );
        picture.add(
            Shape::text(tower.solid().side_name(side), label.centre(), 13.0, Paint::Muted).bold(),
        );
    }

    fn draw_graph(&self, picture: &mut Picture, ring: &[usize], looks: &[Look], area: Area) {
        let mut place = vec![0; self.puzzle.colours.len()];
        ring.iter().enumerate().for_each(|(at, &colour)| place[colour] = at);
        let edges: Vec<[usize; 2]> =
            looks.iter().map(|look| look.ends.map(|colour| place[colour])).collect();
        let layout = Layout::new(ring.len(), &edges, area);
        let line = (layout.label_radius.min(layout.vertex_radius) * 0.21).max(0.6);
        let spot = |look: &Look| Spot::Edge(look.edge.block, look.edge.axis);

        for layer in [Paint::Faint, Paint::Ink, Paint::Accent] {
            for (look, &curve) in
                looks.iter().zip(&layout.curves).filter(|(it, _)| it.paint == layer)
            {
                let weight = look.weight * if look.dash == Dash::Dotted { 1.25 } else { 1.0 };
                let stroke = Shape::stroked(Path::cubic(curve.0), layer, line * weight);
                picture.add(stroke.dashed(look.dash).of(spot(look)));
                if look.directed {
                    let (clear, size) = (layout.vertex_radius + 1.5, line * 4.6);
                    let tip = curve.short_of_end(clear);
                    let direction = (tip - curve.short_of_end(clear + size)).normalize_or_zero();
                    picture.arrowhead(tip, direction, size, layer);
                }
            }
        }
        for (look, at) in
            looks.iter().zip(&layout.labels).filter_map(|(look, at)| Some((look, (*at)?)))
        {
            let (fill, ink) = match look.paint {
                Paint::Accent => (Paint::Accent, Paint::Paper),
                Paint::Faint => (Paint::Paper, Paint::Muted),
                ink => (Paint::Paper, ink),
            };
            let disc = Shape::filled(Path::circle(at, layout.label_radius), fill).of(spot(look));
            picture.add(if look.directed { disc } else { disc.outlined(look.paint, line * 0.55) });
            let number = (look.edge.block + 1).to_string();
            let size =
                fitted(&number, layout.label_radius * if look.directed { 1.6 } else { 1.25 });
            picture.add(Shape::text(number, at, size, ink).bold());
        }
        for (&colour, &at) in ring.iter().zip(&layout.vertices) {
            picture.disc(
                &self.puzzle.colours[colour],
                at,
                layout.vertex_radius,
                Spot::Colour(colour),
            );
        }
    }
}

/// Parts an area between the whole graph and its components: below it, or beside it if that is roomier.
fn share(area: Area, parts: usize) -> (Area, Vec<Area>) {
    let count = parts as f32;
    let beside = area.size.x > area.size.y * 1.3;
    let (whole, strip) = if beside {
        area.split_x(area.size.x - (area.size.y / count).min(area.size.x * 0.3))
    } else {
        area.split_y(area.size.y - (area.size.x / count + 20.0).min(area.size.y * 0.33))
    };
    let step = if beside { Vec2::Y } else { Vec2::X } * strip.size / count;
    let size = strip.size - step * (count - 1.0);
    (whole, (0..parts).map(|at| Area { corner: strip.corner + step * at as f32, size }).collect())
}
