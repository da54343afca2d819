//! Drawing the graph: a block and its bare net, beside the edges that the student has drawn.

use glam::{Vec2, vec2};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Spot;
use tantalizer_play::tower::pairs_of;
use tantalizer_words::text;

use super::Scene;
use super::components::chip;
use super::room::halves;
use crate::area::Area;
use crate::marks::symbol;
use crate::path::Path;
use crate::picture::{Dash, Paint, Picture, Shape};
use crate::solid::Mesh;
use crate::solid::net::Net;
use crate::stage;
use crate::tower::look::Look;
use crate::tower::multigraph::add_buttons;
use crate::tower::nets;
use crate::tower::styles::{BlockStyles, Highlights};
use crate::tower::view::usual_camera;

/// In pixels: the width of a button.
const TARGET: f32 = 44.0;
/// How much of the width the block takes, where its net is beside it.
const BLOCK_SHARE: f32 = 0.3;
/// The least room for the graph, whose colours are all buttons.
const LEAST_GRAPH: f32 = 150.0;

impl Scene<'_> {
    /// `blocks` has the faces as they really are.
    pub(super) fn draw_own_graph(&self, picture: &mut Picture, blocks: &Puzzle) {
        let (tower, lesson) = (&blocks.tower, self.lesson);
        let block = lesson.block_to_draw(tower);
        let look = |edge| {
            let look = Look::plain(self.puzzle, edge);
            if edge.block == block { Look { weight: 1.2, ..look } } else { look.unused() }
        };
        // In the order of drawing, since the order of the pairs might tell which are right.
        let looks: Vec<Look> = pairs_of(tower, &lesson.work.drawn).into_iter().map(look).collect();
        let for_net = nets::least_size(tower.solid()) * 0.8 / vec2(1.0 - BLOCK_SHARE, 1.0);
        let for_graph = self.least_size(&looks, true).max(Vec2::splat(LEAST_GRAPH));
        let (block_area, graph_area) =
            halves(picture, 0.44, [for_net + vec2(8.0, 8.0 + TARGET), for_graph + 8.0]);
        let (strip, block_area) = block_area.split_y(TARGET);
        self.draw_block_buttons(picture, blocks, strip);
        self.draw_bare_block(picture, blocks, block_area.inset(4.0));

        let layout = self.graph.draw(picture, &looks, graph_area.inset(4.0));
        for (&colour, &at) in self.graph.ring.iter().zip(&layout.vertices) {
            if lesson.first_colour == Some(colour) {
                let ring = Path::circle(at, layout.vertex_radius + 4.0);
                picture.add(Shape::stroked(ring, Paint::Accent, 4.0));
            }
            let name = text!(drawing_vertex, colour = &blocks.colours[colour]).to_string();
            let region = Path::circle(at, layout.vertex_radius.max(TARGET / 2.0));
            picture.button(region, Spot::Colour(colour), name);
        }
        add_buttons(picture, &looks, &layout, &|look| {
            let [one, other] = look.ends.map(|colour| &blocks.colours[colour]);
            text!(drawing_edge, block = look.edge.block + 1, one, other)
        });
    }

    fn draw_block_buttons(&self, picture: &mut Picture, blocks: &Puzzle, strip: Area) {
        const LABEL: f32 = 52.0;
        let (tower, lesson) = (&blocks.tower, self.lesson);
        let step = ((strip.size.x - LABEL) / tower.height() as f32).min(TARGET);
        let row = Area::around(strip.centre(), vec2(LABEL + step * tower.height() as f32, TARGET));
        let (label, cells) = row.split_x(LABEL);
        let name = text!(drawing_blocks).to_string();
        picture.add(Shape::text(name, label.centre(), 15.0, Paint::Ink).bold());
        for (block, cell) in cells.columns(tower.height()).into_iter().enumerate() {
            let square = Area::around(cell.centre(), Vec2::splat(step * 0.7));
            let dash =
                if lesson.edges_to_draw(tower, block) == 0 { Dash::Solid } else { Dash::Dashed };
            let is_shown = block == lesson.block_to_draw(tower);
            chip(picture, &(block + 1).to_string(), square, is_shown, dash);
            let name = text!(drawing_choose_block, block = block + 1).to_string();
            picture.button(Path::rounded(cell, 8.0), Spot::Block(block), name);
        }
    }

    /// Nothing names or lights its faces, since that would say which are opposite.
    fn draw_bare_block(&self, picture: &mut Picture, blocks: &Puzzle, area: Area) {
        let (solid, block) = (blocks.tower.solid(), self.lesson.block_to_draw(&blocks.tower));
        let (solid_area, net_area) = match area.size.x > area.size.y * 1.1 {
            true => area.split_x(area.size.x * BLOCK_SHARE),
            false => area.split_y(area.size.y * 0.4),
        };
        let turned = Net::turned(solid, self.lesson.placement_to_draw(blocks).rotation);
        let (mesh, net) = (Mesh::new(solid), nets::fitted(turned, net_area.inset(4.0)));
        let style = BlockStyles::new(blocks, Highlights(Vec::new())).block(block);
        let view = (usual_camera(solid), mesh.rotation(net.standing));
        let scale = solid_area.size.min_element() / (1.6 * mesh.bulk());
        stage::draw_one(picture, &mesh, &style, view, solid_area.centre(), scale);
        for (face, corners) in net.faces.iter().enumerate() {
            let colour = blocks.colour_of(block, face);
            let fill = Shape::filled(Path::polygon(corners), Paint::Hue(colour.hue));
            picture.add(fill.outlined(Paint::Outline, 1.2).of(Spot::Face(block, face)));
            picture.add(symbol(colour, net.centre(face), 0.38 * corners[0].distance(corners[1])));
        }
    }
}
