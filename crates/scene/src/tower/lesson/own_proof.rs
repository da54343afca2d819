//! A student's own proof: the list of components that they are making, and the edges that those share.

use glam::{Vec2, vec2};
use tantalizer::tower::Edge;
use tantalizer_play::Spot;
use tantalizer_play::tower::open_pair;
use tantalizer_words::text;

use super::room::{CELL_MARGIN, grid, halves};
use super::{MARGIN, Scene};
use crate::area::{Area, Grid};
use crate::graph::{Band, Layout};
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::tower::look::Look;
use crate::tower::multigraph::add_buttons;

/// In pixels: the width of the button that removes a component, and the most room that one is given.
const TARGET: f32 = 32.0;
const LARGEST_LISTED: f32 = 250.0;

impl Scene<'_> {
    fn listed(&self, component: usize) -> Vec<Look> {
        let axes = self.lesson.work.proof.components[component].iter().enumerate();
        axes.map(|(block, &axis)| Look::plain(self.puzzle, Edge { block, axis })).collect()
    }

    fn draw_listed(
        &self,
        picture: &mut Picture,
        component: usize,
        looks: &[Look],
        cell: Area,
    ) -> Layout {
        let name = text!(lesson_proof_component, component = component + 1).to_string();
        self.graph.draw_apart(picture, looks, &name, cell.inset(cell.size.x * CELL_MARGIN))
    }

    pub(super) fn draw_cases(&self, picture: &mut Picture) {
        let proof = &self.lesson.work.proof;
        let look = |edge: Edge| {
            let plain = Look::plain(self.puzzle, edge);
            self.lit(match proof.begun.contains(&edge) {
                true => plain.in_component(0),
                false => Look { paint: Paint::Muted, weight: 0.6, ..plain },
            })
        };
        let looks: Vec<Look> = self.puzzle.tower.edges().map(look).collect();
        let parts: Vec<_> = (0..proof.components.len()).map(|it| self.listed(it)).collect();
        let for_graph = self.least_size_to_pick(&looks);
        let beside = if picture.size.x > picture.size.y { for_graph.x + 1.0 } else { 0.0 };
        let side = self.least_cell(&parts, false) + TARGET / 2.0;
        let for_list = grid(side, parts.len(), picture.size.x - 2.0 * MARGIN - beside);
        let (graph, list) = halves(picture, 0.58, [for_graph, for_list]);
        self.draw_to_pick(picture, graph, &looks, Some((Band(0), proof.begun.clone())));

        if parts.is_empty() {
            let frame = Shape::stroked(Path::rounded(list.inset(8.0), 12.0), Paint::Faint, 1.0);
            picture.add(frame.dashed(Dash::Dashed));
            let words = text!(own_proof_empty_list).to_string();
            return picture.add(Shape::text(words, list.centre(), 13.0, Paint::Muted));
        }
        let cells = Grid::new(list, parts.len());
        for (at, looks) in parts.iter().enumerate() {
            let size = Vec2::splat(cells.side.min(LARGEST_LISTED));
            let cell = Area::around(cells.cell(at).centre(), size).inset(3.0);
            picture.add(Shape::stroked(Path::rounded(cell, 10.0), Paint::Faint, 1.0));
            let first = picture.shapes.len();
            self.draw_listed(picture, at, looks, cell.inset(TARGET / 4.0 - 3.0));
            // A press on the list must not pick an edge for the next component.
            picture.shapes[first..].iter_mut().for_each(|shape| shape.spot = None);
            let corner = cell.at(1.0, 1.0) - vec2(TARGET, TARGET) * 0.42;
            picture.cross(corner, 9.0, Paint::Muted);
            let name = text!(own_proof_remove, component = at + 1).to_string();
            picture.button(Path::circle(corner, TARGET / 2.0), Spot::Node(at), name);
        }
    }

    /// The two components that are being compared or, when none are left, all with their shared edges lit.
    pub(super) fn draw_overlaps(&self, picture: &mut Picture) {
        let (proof, pair) = (&self.lesson.work.proof, open_pair(&self.lesson.work.proof));
        let shown = pair.map_or_else(|| (0..proof.components.len()).collect(), Vec::from);
        let lit =
            |look: Look| self.lit(look).lit_if(pair.is_none() && proof.shared.contains(&look.edge));
        let parts: Vec<Vec<Look>> =
            shown.iter().map(|&it| self.listed(it).into_iter().map(lit).collect()).collect();
        let side = self.least_cell(&parts, pair.is_some());
        let least = grid(side, parts.len(), picture.size.x - 2.0 * MARGIN);
        let cells = Grid::new(picture.make_room(least, MARGIN), parts.len());
        for (at, (looks, &component)) in parts.iter().zip(&shown).enumerate() {
            let layout = self.draw_listed(picture, component, looks, cells.cell(at));
            if pair.is_some() {
                add_buttons(picture, looks, &layout, &|look| {
                    let [from, to] = look.ends.map(|colour| &self.puzzle.colours[colour]);
                    let (component, block) = (component + 1, look.edge.block + 1);
                    text!(own_proof_edge, component, block, from, to)
                });
            }
        }
    }
}
