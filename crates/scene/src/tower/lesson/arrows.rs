//! The directed components, with the sides that they give or the test that they must pass.

use glam::{Vec2, vec2};
use tantalizer::tower::Arrows;
use tantalizer_words::tower::component_name;

use super::room::{CELL_MARGIN, grid, halves};
use super::{MARGIN, Scene};
use crate::area::{Area, Grid};
use crate::picture::Picture;
use crate::tower::failure;
use crate::tower::look::Look;
use crate::tower::styles::BlockStyles;
use crate::tower::table::{Row, Table};

/// The directed components. They are drawn apart if there is room, and else in one graph.
struct Diagrams<'a> {
    scene: &'a Scene<'a>,
    parts: Vec<Vec<Look>>,
    /// Whether an arrow can be picked.
    buttons: bool,
}

impl<'a> Diagrams<'a> {
    /// With one block's arrows lit.
    fn new(scene: &'a Scene, arrows: &Arrows, block: Option<usize>, buttons: bool) -> Self {
        let lit = |look: Look| scene.lit(look).lit_if(block == Some(look.edge.block));
        let part =
            |side| Look::component(scene.puzzle, arrows, side).into_iter().map(lit).collect();
        Self { scene, parts: (0..arrows.faces.len()).map(part).collect(), buttons }
    }

    /// The whole graph, in which the unused edges only keep their places.
    fn together(&self) -> Vec<Look> {
        let mut looks = Look::all_with(self.scene.puzzle, self.parts.concat());
        for look in &mut looks {
            look.opacity = f32::from(look.directed);
        }
        looks
    }

    /// Of the two drawings, the least size of the shorter one that fits in this width.
    fn least_size(&self, width: f32) -> Vec2 {
        let apart = grid(self.scene.least_cell(&self.parts, self.buttons), self.parts.len(), width);
        let together = self.scene.least_size(&self.together(), self.buttons);
        if together.x <= width && together.y < apart.y { together } else { apart }
    }

    fn draw(&self, picture: &mut Picture, area: Area) {
        let (scene, grid) = (self.scene, Grid::new(area, self.parts.len()));
        let add_buttons = |picture: &mut Picture, looks: &[Look], layout| {
            if self.buttons {
                scene.edge_buttons(picture, looks, &layout);
            }
        };
        if grid.side.ceil() < scene.least_cell(&self.parts, self.buttons) {
            let looks = self.together();
            let layout = scene.graph.draw(picture, &looks, area);
            return add_buttons(picture, &looks, layout);
        }
        for (side, looks) in self.parts.iter().enumerate() {
            let name = component_name(scene.puzzle.tower.solid(), side).to_string();
            let cell = grid.cell(side).inset(grid.side * CELL_MARGIN);
            let layout = scene.graph.draw_apart(picture, looks, &name, cell);
            add_buttons(picture, looks, layout);
        }
    }

    /// Draws them with about this share of a picture, and returns the rest, of at least this size.
    fn draw_beside(&self, picture: &mut Picture, share: f32, rest: Vec2) -> Area {
        let beside = if picture.size.x > picture.size.y { rest.x + 1.0 } else { 0.0 };
        let least = self.least_size(picture.size.x - 2.0 * MARGIN - beside);
        let (area, rest) = halves(picture, share, [least, rest]);
        self.draw(picture, area);
        rest
    }
}

impl Scene<'_> {
    /// The arrows to stack by, with those of the selected block lit.
    pub(super) fn draw_to_follow(&self, picture: &mut Picture) {
        let Some(arrows) = self.lesson.arrows(&self.puzzle.tower) else { return };
        let diagrams = Diagrams::new(self, &arrows, Some(self.lesson.game.selected), false);
        let area = picture.make_room(diagrams.least_size(picture.size.x - 2.0 * MARGIN), MARGIN);
        diagrams.draw(picture, area);
    }

    pub(super) fn draw_directions(&self, picture: &mut Picture) {
        let (tower, solid) = (&self.puzzle.tower, self.puzzle.tower.solid());
        let Some(arrows) = self.lesson.arrows(tower) else { return };
        let diagrams = Diagrams::new(self, &arrows, None, true);
        let sides = diagrams.draw_beside(picture, 0.6, Table::least_size(tower) + 8.0);
        let row = |block: usize| {
            let tails = arrows.faces.iter().map(|faces| faces[block]);
            Row {
                block,
                faces: tails.clone().chain(tails.map(|it| solid.opposite(it))).collect(),
                shown: 1.0,
            }
        };
        let rows: Vec<Row> = (0..tower.height()).map(row).collect();
        let styles = BlockStyles::new(self.puzzle, self.highlights.clone()).with_repeats_in(&rows);
        Table::fitted(tower, false, sides.inset(4.0)).draw(picture, &styles, &rows);
    }

    pub(super) fn draw_tests(&self, picture: &mut Picture) {
        let (tower, test) = (&self.puzzle.tower, self.lesson.work.step);
        let Some(arrows) = self.lesson.arrows(tower) else { return };
        let diagrams = Diagrams::new(self, &arrows, Some(test), true);
        let card = diagrams.draw_beside(picture, 0.55, failure::least_size(tower.solid()));
        let styles = &BlockStyles::new(self.puzzle, self.highlights.clone());
        let card = Area::around(card.centre(), card.size.min(vec2(460.0, 560.0)));
        if test < tower.height() {
            failure::dual_graph(picture, styles, &arrows, test, self.lesson.test_failed, card);
        } else if tower.solid().twists() == 1 {
            failure::free_twists(picture, styles, &arrows, card);
        } else {
            failure::twist_classes(picture, styles, &arrows, !self.lesson.is_asking(tower), card);
        }
    }
}
