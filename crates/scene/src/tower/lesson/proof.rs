//! One case of a proof.

use tantalizer::tower::Edge;
use tantalizer_words::text;

use super::room::{CELL_MARGIN, grid};
use super::{MARGIN, Scene};
use crate::area::Grid;
use crate::picture::Picture;
use crate::tower::look::Look;

impl Scene<'_> {
    pub(super) fn draw_proof(&self, picture: &mut Picture) {
        let proof = self.lesson.proof.as_deref();
        let case = proof.and_then(|proof| proof.cases.get(self.lesson.work.step));
        let look = |edge: Edge| {
            let argued = case.is_some_and(|case| case.lit.contains(&edge.into()));
            Look { weight: 0.9, ..Look::plain(self.puzzle, edge) }
                .lit_if(argued || self.highlights.edge(self.puzzle, edge))
        };
        let (Some(proof), Some(case)) = (proof, case.filter(|case| !case.shown.is_empty())) else {
            let looks: Vec<Look> = self.puzzle.tower.edges().map(look).collect();
            let area = picture.make_room(self.least_size(&looks, false), MARGIN);
            self.graph.draw(picture, &looks, area);
            return;
        };
        let looks_of = |&component: &usize| -> Vec<Look> {
            let edges = proof.components[component].iter().enumerate();
            edges.map(|(block, &axis)| look(Edge { block, axis })).collect()
        };
        let parts: Vec<_> = case.shown.iter().map(looks_of).collect();
        let least =
            grid(self.least_cell(&parts, false), parts.len(), picture.size.x - 2.0 * MARGIN);
        let grid = Grid::new(picture.make_room(least, MARGIN), parts.len());
        for (at, (looks, component)) in parts.iter().zip(&case.shown).enumerate() {
            let name = text!(lesson_proof_component, component = component + 1).to_string();
            self.graph.draw_apart(
                picture,
                looks,
                &name,
                grid.cell(at).inset(grid.side * CELL_MARGIN),
            );
        }
    }
}
