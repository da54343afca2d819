//! Figures of the tower, beside the table of its sides.

use glam::{Vec2, vec2};
use tantalizer::tower::Stack;
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::Plan;

use crate::area::Area;
use crate::figure::{Figure, SLIDE, Slides};
use crate::picture::Picture;
use crate::solid::Mesh;
use crate::tower::layout::Blocks;
use crate::tower::pose::Pose;
use crate::tower::posed_blocks::{PosedBlocks, rows_of};
use crate::tower::styles::{BlockStyles, Highlights};
use crate::tower::table::Table;
use crate::tower::view::usual_camera;
use crate::tower::{failure, stacking};

/// Every slide holds the whole tower, so a taller one than this has no steps.
const MOST_STEPS: usize = 12;

/// Where a tower and its table go. The figure is trimmed afterwards, so they need not be centred.
struct Places {
    mesh: Mesh,
    blocks: Blocks,
    table: Table,
    /// Room for the reason that a map fails, in place of the table.
    aside: Area,
}

impl Places {
    fn new(puzzle: &Puzzle) -> Self {
        let (tower, mesh) = (&puzzle.tower, Mesh::new(puzzle.tower.solid()));
        let height = tower.height() as f32;
        let unit = (SLIDE.y / (height + 1.6)).clamp(34.0, 72.0);
        let level = unit * usual_camera(mesh.solid).pitch.cos();
        let (foot, beside) = (vec2(0.0, unit * (height + 2.0)), unit * mesh.bulk() * 1.05);
        let cell = ((SLIDE.x - 2.0 * beside) / Table::width_in_cells(tower, false)).min(46.0);
        let table = Table::new(tower, false, foot.with_x(beside), vec2(cell, level));
        let size = Vec2::splat(SLIDE.y - 50.0);
        let aside = Area::around(foot + vec2(beside + size.x / 2.0, -level * height / 2.0), size);
        Self { mesh, blocks: Blocks::Standing { foot, unit }, table, aside }
    }

    fn draw_blocks(&self, picture: &mut Picture, styles: &BlockStyles, poses: &[Pose]) {
        let (mesh, camera) = (&self.mesh, usual_camera(self.mesh.solid));
        PosedBlocks { mesh, styles, camera, poses, current: None }.draw(
            picture,
            &self.blocks,
            None,
        );
    }
}

/// A player's tower, with its repeats marked.
pub(super) fn played(puzzle: &Puzzle, stack: &Stack) -> Figure {
    let (places, mut picture) = (Places::new(puzzle), Picture::default());
    let styles = &BlockStyles::new(puzzle, Highlights::default()).with_repeats(stack);
    places.table.draw(&mut picture, styles, &rows_of(places.mesh.solid, stack));
    places.draw_blocks(&mut picture, styles, &Pose::all_of(&places.mesh, stack));
    picture.into()
}

/// The tower that a map gives, or as much as it gives and why it fails. Each block lands on a slide.
pub(super) fn planned(puzzle: &Puzzle, plan: &Plan) -> Figure {
    let (places, written) = (Places::new(puzzle), Stack::as_written(&puzzle.tower));
    let styles = &BlockStyles::new(puzzle, Highlights::default());
    let after = |steps: usize| {
        let frame = stacking::frame_at(&places.mesh, plan, &written, steps as f32);
        let mut picture = Picture::default();
        match frame.failure > 0.0 {
            true => failure::draw(&mut picture, styles, plan, places.aside),
            false => places.table.draw(&mut picture, styles, &frame.rows),
        }
        places.draw_blocks(&mut picture, styles, &frame.poses);
        picture
    };
    let last = plan.landings.len() + usize::from(plan.stuck.is_some());
    if puzzle.tower.height() > MOST_STEPS {
        return after(last).into();
    }
    let mut figure = Figure::default();
    (0..last).for_each(|steps| figure.add(Slides::Only(steps + 1), after(steps)));
    figure.add(Slides::From(last + 1), after(last));
    figure
}
