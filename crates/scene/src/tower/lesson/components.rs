//! Picking components: the graph with its degrees, the blocks used, and each component apart.

use glam::{Vec2, vec2};
use tantalizer::tower::Edge;
use tantalizer_play::tower::degree;
use tantalizer_words::text;
use tantalizer_words::tower::component_name;

use super::{MARGIN, Scene};
use crate::area::{Area, Grid};
use crate::graph::Band;
use crate::legible::LEAST_TEXT;
use crate::marks::fitted;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::tower::look::Look;

/// The height of the row of blocks used.
const STRIP: f32 = 28.0;
/// A component is drawn alone only in a square as large as this.
const ROOM_FOR_PART: f32 = 170.0;
/// The room round the graph for the counts on its vertices.
const FOR_COUNTS: f32 = 4.0;

impl Scene<'_> {
    pub(super) fn draw_components(&self, picture: &mut Picture) {
        let (tower, lesson) = (&self.puzzle.tower, self.lesson);
        let current = lesson.current_component(tower);
        let look = |edge: Edge| {
            let plain = Look::plain(self.puzzle, edge);
            self.lit(match lesson.component_of(edge) {
                Some(side) => plain.in_component(side),
                None if current.is_some() => Look { paint: Paint::Muted, weight: 0.6, ..plain },
                None => plain.unused(),
            })
        };
        let looks: Vec<Look> = tower.edges().map(look).collect();
        let least = self.least_size_to_pick(&looks);
        let mut area = picture.make_room(least, MARGIN / 2.0);
        // Where there is room to spare, each component is also drawn alone, to show its cycles.
        let (whole, spare) = area.split_x((area.size.x * 0.62).max(least.x));
        let parts = Grid::new(spare, tower.solid().sides() / 2);
        if parts.side >= ROOM_FOR_PART {
            self.draw_parts(picture, parts);
            area = whole;
        }
        let picked = current.map(|side| (Band(side), lesson.picked(side).collect()));
        self.draw_to_pick(picture, area, &looks, picked);
    }

    pub(super) fn least_size_to_pick(&self, looks: &[Look]) -> Vec2 {
        self.least_size(looks, true) + vec2(0.0, STRIP) + 2.0 * FOR_COUNTS
    }

    /// The graph with its edges as buttons, and with what any component under way has `picked`.
    pub(super) fn draw_to_pick(
        &self,
        picture: &mut Picture,
        area: Area,
        looks: &[Look],
        picked: Option<(Band, Vec<Edge>)>,
    ) {
        let (strip, area) = area.split_y(STRIP);
        let layout = self.graph.draw(picture, looks, area.inset(FOR_COUNTS));
        if let Some((band, picked)) = picked {
            self.draw_used_blocks(picture, band, &picked, strip);
            for (&colour, &at) in self.graph.ring.iter().zip(&layout.vertices) {
                let (degree, radius) = (
                    degree(&self.puzzle.tower, &picked, colour),
                    (layout.vertex_radius * 0.48).max(7.5),
                );
                let at = at + vec2(0.92, 0.82) * layout.vertex_radius;
                chip(
                    picture,
                    &degree.to_string(),
                    Area::around(at, Vec2::splat(2.0 * radius)),
                    degree == 2,
                    Dash::Solid,
                );
            }
        }
        self.edge_buttons(picture, looks, &layout);
    }

    fn draw_parts(&self, picture: &mut Picture, grid: Grid) {
        let (tower, solid) = (&self.puzzle.tower, self.puzzle.tower.solid());
        for side in 0..solid.sides() / 2 {
            let cell = grid.cell(side).inset(3.0);
            if self.lesson.current_component(tower) == Some(side) {
                picture.add(Shape::stroked(Path::rounded(cell, 12.0), Band(side).paint(), 2.0));
            }
            let look = |edge: Edge| self.lit(Look::plain(self.puzzle, edge).in_component(side));
            let looks: Vec<Look> = self.lesson.picked(side).map(look).collect();
            let name = component_name(solid, side).to_string();
            self.graph.draw_apart(picture, &looks, &name, cell.inset(grid.side * 0.04));
        }
    }

    fn draw_used_blocks(&self, picture: &mut Picture, band: Band, picked: &[Edge], strip: Area) {
        const LABEL: f32 = 92.0;
        let height = self.puzzle.tower.height();
        let step = ((strip.size.x - LABEL) / height as f32).min(29.0);
        let row = Area::around(strip.centre(), vec2(LABEL + step * height as f32, STRIP));
        picture.add(band.over(Path::rounded(row, 8.0), false));
        let (label, chips) = row.split_x(LABEL);
        picture.add(Shape::text(
            text!(lesson_blocks_used).to_string(),
            label.centre(),
            13.0,
            Paint::Ink,
        ));
        for (block, cell) in chips.columns(height).into_iter().enumerate() {
            let used = picked.iter().any(|edge| edge.block == block);
            let square = Area::around(cell.centre(), Vec2::splat(step * 0.76));
            chip(
                picture,
                &(block + 1).to_string(),
                square,
                used,
                if used { Dash::Solid } else { Dash::Dashed },
            );
        }
    }
}

/// A number in a small box, which is filled once it is as it should be.
pub(super) fn chip(picture: &mut Picture, text: &str, area: Area, full: bool, dash: Dash) {
    let (fill, ink) = if full { (Paint::Ink, Paint::Paper) } else { (Paint::Paper, Paint::Ink) };
    picture.add(
        Shape::filled(Path::rounded(area, area.size.x * 0.28), fill)
            .outlined(Paint::Ink, 1.0)
            .dashed(dash),
    );
    picture.add(
        Shape::text(text, area.centre(), fitted(text, area.size.x * 0.68).max(LEAST_TEXT), ink)
            .bold(),
    );
}
