//! Picking components: the graph with its degrees, the blocks used, and each component apart.

use glam::{Vec2, vec2};
use tantalizer::tower::Edge;
use tantalizer_words::text;
use tantalizer_words::tower::side_name;

use super::Scene;
use crate::area::Area;
use crate::marks::fitted;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::tower::multigraph::{Look, share};

impl Scene<'_> {
    pub(super) fn draw_components(&self, picture: &mut Picture, area: Area) {
        let (tower, lesson) = (&self.puzzle.tower, self.lesson);
        let (solid, current) = (tower.solid(), lesson.current_component(tower));
        let (whole, parts) = share(area, solid.sides() / 2);
        for (side, part) in parts.into_iter().enumerate() {
            if current == Some(side) {
                picture.add(Shape::stroked(
                    Path::rounded(part.inset(1.0), 10.0),
                    Paint::Accent,
                    1.5,
                ));
            }
            let look = |edge: Edge| self.lit(Look::plain(self.puzzle, edge).in_component(side));
            let looks: Vec<Look> = lesson.picked(side).map(look).collect();
            self.graph.draw_apart(
                picture,
                &looks,
                &side_name(solid, side).to_string(),
                part.inset(4.0),
            );
        }

        let look = |edge: Edge| {
            let plain = Look::plain(self.puzzle, edge);
            self.lit(match lesson.component_of(edge) {
                Some(side) => Look { weight: 1.4, ..plain.in_component(side) },
                None if current.is_some() => Look { paint: Paint::Muted, weight: 0.4, ..plain },
                None => plain.unused(),
            })
        };
        let looks: Vec<Look> = tower.edges().map(look).collect();
        let (strip, whole) = whole.split_y(30.0);
        let layout = self.graph.draw(picture, &looks, whole.inset(8.0));
        if let Some(side) = current {
            self.draw_used_blocks(picture, side, strip);
            for (&colour, &at) in self.graph.ring.iter().zip(&layout.vertices) {
                let (degree, radius) =
                    (lesson.degree(tower, side, colour), layout.vertex_radius * 0.48);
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
        self.edge_buttons(picture, &looks, &layout);
    }

    fn draw_used_blocks(&self, picture: &mut Picture, side: usize, strip: Area) {
        const LABEL: f32 = 92.0;
        let height = self.puzzle.tower.height();
        let step = ((strip.size.x - LABEL) / height as f32).min(29.0);
        let (label, chips) =
            Area::around(strip.centre(), vec2(LABEL + step * height as f32, 28.0)).split_x(LABEL);
        picture.add(Shape::text(
            text!(lesson_blocks_used).to_string(),
            label.centre(),
            14.0,
            Paint::Muted,
        ));
        for (block, cell) in chips.columns(height).into_iter().enumerate() {
            let used = self.lesson.picked(side).any(|edge| edge.block == block);
            let square = Area::around(cell.centre(), Vec2::splat(step * 0.85));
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
fn chip(picture: &mut Picture, text: &str, area: Area, full: bool, dash: Dash) {
    let (fill, ink) = if full { (Paint::Ink, Paint::Paper) } else { (Paint::Paper, Paint::Ink) };
    picture.add(
        Shape::filled(Path::rounded(area, area.size.x * 0.28), fill)
            .outlined(Paint::Ink, 1.0)
            .dashed(dash),
    );
    picture.add(Shape::text(text, area.centre(), fitted(text, area.size.x * 0.68), ink).bold());
}
