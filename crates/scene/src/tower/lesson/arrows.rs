//! The directed components, with the sides that they give or the test that they must pass.

use glam::vec2;
use tantalizer_words::tower::side_name;

use super::{Scene, halves};
use crate::area::{Area, Grid};
use crate::picture::Picture;
use crate::tower::failure;
use crate::tower::multigraph::Look;
use crate::tower::styles::BlockStyles;
use crate::tower::table::{Row, Table};

impl Scene<'_> {
    /// The components, with one block's arrows lit. With `buttons`, an arrow can be picked.
    pub(super) fn draw_arrows(
        &self,
        picture: &mut Picture,
        area: Area,
        block: Option<usize>,
        buttons: bool,
    ) {
        let tower = &self.puzzle.tower;
        let Some(arrows) = self.lesson.arrows(tower) else { return };
        let grid = Grid::new(area, arrows.faces.len());
        for side in 0..arrows.faces.len() {
            let look = |at: usize| {
                let look = Look::arrow(self.puzzle, side, arrows.arrow(side, at));
                look.lit_if(block == Some(at) || self.highlights.edge(self.puzzle, look.edge))
            };
            let looks: Vec<Look> = (0..tower.height()).map(look).collect();
            let name = side_name(tower.solid(), side).to_string();
            let layout = self.graph.draw_apart(
                picture,
                &looks,
                &name,
                grid.cell(side).inset(grid.side * 0.02),
            );
            if buttons {
                self.edge_buttons(picture, &looks, &layout);
            }
        }
    }

    pub(super) fn draw_directions(&self, picture: &mut Picture, area: Area) {
        let (tower, solid) = (&self.puzzle.tower, self.puzzle.tower.solid());
        let Some(arrows) = self.lesson.arrows(tower) else { return };
        let (diagrams, sides) = halves(area, 0.6);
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
        self.draw_arrows(picture, diagrams, None, true);
    }

    pub(super) fn draw_tests(&self, picture: &mut Picture, area: Area) {
        let (tower, test) = (&self.puzzle.tower, self.lesson.work.step);
        let Some(arrows) = self.lesson.arrows(tower) else { return };
        let (diagrams, card) = halves(area, 0.55);
        let styles = &BlockStyles::new(self.puzzle, self.highlights.clone());
        let card = Area::around(card.centre(), card.size.min(vec2(460.0, 560.0)));
        if test < tower.height() {
            failure::dual_graph(picture, styles, &arrows, test, self.lesson.test_failed, card);
        } else {
            failure::twist_classes(picture, styles, &arrows, !self.lesson.is_asking(tower), card);
        }
        self.draw_arrows(picture, diagrams, Some(test), true);
    }
}
