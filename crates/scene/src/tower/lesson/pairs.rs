//! Building the graph: a block and its net, and the pairs that fly from it.

use glam::{Vec2, vec2};
use tantalizer::tower::Edge;
use tantalizer_play::tower::Towers;
use tantalizer_play::{Rules, Spot};
use tantalizer_words::text;

use super::Scene;
use super::room::halves;
use crate::area::Area;
use crate::motion::phase;
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::solid::Mesh;
use crate::solid::net::Net;
use crate::stage;
use crate::tower::look::Look;
use crate::tower::nets::{self, draw_net};
use crate::tower::styles::BlockStyles;
use crate::tower::view::usual_camera;

const HEADING: f32 = 22.0;
/// How much of the width the block takes, where its net is beside it.
const BLOCK_SHARE: f32 = 0.28;

impl Scene<'_> {
    /// Draws a block and its net, and returns the net.
    pub(super) fn draw_block_and_net(
        &self,
        picture: &mut Picture,
        block: usize,
        block_area: Area,
    ) -> Net {
        let (tower, solid, lesson) = (&self.puzzle.tower, self.puzzle.tower.solid(), self.lesson);
        let (heading, block_area) = block_area.inset(4.0).split_y(HEADING);
        let title = text!(lesson_block_of, block = block + 1, blocks = tower.height()).to_string();
        picture.add(Shape::text(title, heading.centre(), 16.0, Paint::Ink).bold());

        let mut style = BlockStyles::new(self.puzzle, self.highlights.clone()).block(block);
        style.lit = false;
        if let Some((_, face)) = lesson.first_face.filter(|&(of, _)| of == block) {
            style.faces[face].lit = true;
        }
        let wide = block_area.size.x > block_area.size.y * 1.3
            || block_area.size.y * 0.64 < nets::least_size(solid).y + 8.0;
        let (solid_area, net_area) = if wide {
            block_area.split_x(block_area.size.x * BLOCK_SHARE)
        } else {
            block_area.split_y(block_area.size.y * 0.36)
        };
        let mesh = Mesh::new(solid);
        // As it starts in Play, since the blocks as they are written may be a solution.
        let rotation = Towers::start(self.puzzle).placements[block].rotation;
        let net = nets::fitted(Net::turned(solid, rotation), net_area.inset(4.0));
        let view = (usual_camera(solid), mesh.rotation(net.standing));
        stage::draw_one(
            picture,
            &mesh,
            &style,
            view,
            solid_area.centre(),
            solid_area.size.min_element() / (1.6 * mesh.bulk()),
        );
        draw_net(picture, solid, &net, &style, block);
        net
    }

    pub(super) fn draw_pairs(&self, picture: &mut Picture) {
        let (tower, lesson) = (&self.puzzle.tower, self.lesson);
        let (solid, block) = (tower.solid(), lesson.current_block(tower));
        let plain: Vec<Look> = tower.edges().map(|edge| Look::plain(self.puzzle, edge)).collect();
        let for_net = (nets::least_size(solid) + 8.0) / vec2(1.0 - BLOCK_SHARE, 1.0);
        let least = [for_net + vec2(8.0, 8.0 + HEADING), self.least_size(&plain, false)];
        let (block_area, graph_area) = halves(picture, 0.44, least);
        let net = self.draw_block_and_net(picture, block, block_area);
        for face in 0..solid.faces() {
            if lesson.work.edges.contains(&Edge { block, axis: solid.axis_of(face) }) {
                let top_right = net.faces[face].iter().min_by_key(|it| (2.0 * it.y - it.x) as i32);
                let corner = *top_right.unwrap_or(&Vec2::ZERO);
                let at = net.centre(face).lerp(corner, 0.6);
                let radius = at.distance(corner) * 0.42;
                picture.add(
                    Shape::filled(Path::circle(at, radius), Paint::Paper).outlined(Paint::Ink, 1.0),
                );
                picture.tick(at, radius * 1.1, Paint::Ink);
            }
        }

        // Every edge keeps its place from the start, so that none moves when another arrives.
        let look = |look: Look| {
            let edge = look.edge;
            let flying =
                lesson.flight().filter(|&(it, _)| it == edge).map(|(_, t)| phase(t, 0.75, 1.0));
            let found = f32::from(lesson.work.edges.contains(&edge));
            let newest = lesson.work.edges.last() == Some(&edge) && !lesson.is_complete(tower);
            self.lit(Look { opacity: flying.unwrap_or(found), ..look }).lit_if(newest)
        };
        let looks: Vec<Look> = plain.into_iter().map(look).collect();
        let layout = self.graph.draw(picture, &looks, graph_area);

        if let Some((edge, t)) = lesson.flight() {
            let place = |face: usize| {
                let colour = tower.blocks()[edge.block][face];
                let vertex = self.graph.ring.iter().position(|&it| it == colour).unwrap_or(0);
                (colour, net.centre(face).lerp(layout.vertices[vertex], phase(t, 0.05, 0.8)))
            };
            let ends: [(usize, Vec2); 2] = solid.axes()[edge.axis].map(place);
            let thread = Shape::stroked(Path::line(&ends.map(|end| end.1)), Paint::Accent, 3.5);
            picture.add(thread.faded(1.0 - phase(t, 0.75, 1.0)));
            for (colour, at) in ends {
                picture.disc(
                    &self.puzzle.colours[colour],
                    at,
                    layout.vertex_radius,
                    Spot::Colour(colour),
                );
            }
        }
    }
}
