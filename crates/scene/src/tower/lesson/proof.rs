//! One case of a proof.

use tantalizer::tower::Edge;
use tantalizer_words::text;

use super::Scene;
use crate::area::{Area, Grid};
use crate::picture::Picture;
use crate::tower::multigraph::Look;

impl Scene<'_> {
    pub(super) fn draw_proof(&self, picture: &mut Picture, area: Area) {
        let proof = self.lesson.proof.as_deref();
        let case = proof.and_then(|proof| proof.cases.get(self.lesson.work.step));
        let look = |edge: Edge| {
            let argued = case.is_some_and(|case| case.lit.contains(&edge.into()));
            Look { weight: 0.9, ..Look::plain(self.puzzle, edge) }
                .lit_if(argued || self.highlights.edge(self.puzzle, edge))
        };
        let (Some(proof), Some(case)) = (proof, case.filter(|case| !case.shown.is_empty())) else {
            self.graph.draw(
                picture,
                &self.puzzle.tower.edges().map(look).collect::<Vec<_>>(),
                area,
            );
            return;
        };
        let grid = Grid::new(area, case.shown.len());
        for (at, &component) in case.shown.iter().enumerate() {
            let edges = proof.components[component].iter().enumerate();
            let looks: Vec<Look> = edges.map(|(block, &axis)| look(Edge { block, axis })).collect();
            let name = text!(lesson_proof_component, component = component + 1).to_string();
            self.graph.draw_apart(picture, &looks, &name, grid.cell(at).inset(grid.side * 0.04));
        }
    }
}
