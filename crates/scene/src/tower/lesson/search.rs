//! The plain search: the tower that it has reached, and its tree so far.

use tantalizer::tower::Stack;
use tantalizer_play::tower::SearchTree;

use super::Scene;
use crate::area::Area;
use crate::picture::{Dash, Paint, Picture};
use crate::solid::Mesh;
use crate::tower::layout::Layout;
use crate::tower::pose::Pose;
use crate::tower::posed_blocks::{PosedBlocks, rows_of};
use crate::tower::search_tree::TreeDiagram;
use crate::tower::styles::BlockStyles;
use crate::tower::view::usual_camera;

impl Scene<'_> {
    fn path(&self) -> Vec<usize> {
        let tower = &self.puzzle.tower;
        self.lesson
            .branch(tower)
            .map_or(Vec::new(), |at| self.lesson.search_tree(tower).path_to(at))
    }

    pub(super) fn draw_branch(&self, picture: &mut Picture) {
        let (tower, path) = (&self.puzzle.tower, self.path());
        let mut stack = Stack::as_written(tower);
        for (block, &at) in path.iter().enumerate() {
            stack.placements[block] = self.lesson.search_tree(tower).branches[at].placement;
        }
        let mesh = &Mesh::new(tower.solid());
        let (mut rows, mut poses) = (rows_of(tower.solid(), &stack), Pose::all_of(mesh, &stack));
        for (row, pose) in rows.iter_mut().zip(&mut poses).skip(path.len()) {
            (row.shown, pose.waiting) = (0.0, 1.0);
        }
        let scroll = path.len() as f32 - 4.0;
        let layout = Layout::scrolling(tower, picture.size, (false, false), (scroll, 1.0));
        let styles = &BlockStyles::new(self.puzzle, self.highlights.clone());
        layout.table.draw(picture, styles, &rows);
        if let Some(level) = path.len().checked_sub(1) {
            layout.table.frame(picture, level, Paint::Ink, Dash::Solid);
        }
        let posed = PosedBlocks {
            mesh,
            styles,
            camera: usual_camera(tower.solid()),
            poses: &poses,
            current: None,
        };
        posed.draw(picture, &layout.blocks, layout.window);
    }

    pub(super) fn draw_tree(&self, picture: &mut Picture, area: Area) {
        let tree = self.lesson.search_tree(&self.puzzle.tower);
        self.draw_branches(picture, area, tree, self.lesson.work.step, &self.path());
    }

    /// Draws the first branches of a tree, in the room that all those up to its first solution need.
    pub(super) fn draw_branches(
        &self,
        picture: &mut Picture,
        area: Area,
        tree: &SearchTree,
        reached: usize,
        path: &[usize],
    ) {
        let planned = tree.first_solution().map_or(tree.branches.len(), |at| at + 1);
        let (height, reached) = (self.puzzle.tower.height(), reached.min(planned));
        TreeDiagram { tree, height, reached, path, planned }.draw(picture, area);
    }
}
