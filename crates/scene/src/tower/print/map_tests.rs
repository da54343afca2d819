//! The second page of the octahedra's worksheet: the two tests that a map must pass.

use glam::vec2;
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;
use tantalizer_play::tower::{AnswerKey, written_unsolved};
use tantalizer_words::{Text, text};

use super::method::{GAP, Method, step};
use crate::area::{Area, Grid};
use crate::path::Path;
use crate::picture::{Paint, Picture, Shape};
use crate::print::{MM, Page};
use crate::tower::flat_dual;

const TWISTS_HEIGHT: f32 = 43.0 * MM;

impl Method<'_> {
    /// Whether there is a second page. A key that finds no solution has no map to test.
    pub fn has_tests(&self) -> bool {
        self.puzzle.tower.solid() == Solid::Octahedron
            && !matches!(self.key, Some(AnswerKey::Impossible { .. }))
    }

    /// Fills the rest of a page with both tests, and the table of sides.
    pub fn fill_tests(&self, mut page: Page) -> Picture {
        let for_sides = self.height_for_sides(page.rest.size.y);
        let neighbours = page.take(page.rest.size.y - for_sides - TWISTS_HEIGHT - GAP);
        page.take(GAP);
        let twists = page.take(TWISTS_HEIGHT);
        self.neighbours(&mut page.picture, neighbours);
        self.twists(&mut page.picture, twists);
        self.stacking(&mut page.picture, 5, text!(tower_print_stack_alternate), page.rest);
        page.picture
    }

    fn placement(&self, block: usize) -> Option<Placement> {
        let Some(AnswerKey::Solved { stack, .. }) = self.key else { return None };
        Some(stack.placements[block])
    }

    /// The same, for the block as `turned` writes it down.
    fn placement_in(&self, turned: &Puzzle, block: usize) -> Option<Placement> {
        let (solid, wanted) = (turned.tower.solid(), self.placement(block)?);
        let colours = |puzzle: &Puzzle, placement: Placement| -> Vec<usize> {
            let colour = |side| puzzle.tower.blocks()[block][solid.face_on(placement, side)];
            (0..solid.sides()).map(colour).collect()
        };
        let shown = colours(self.puzzle, wanted);
        solid.placements().find(|&it| it.twist == wanted.twist && colours(turned, it) == shown)
    }

    fn neighbours(&self, picture: &mut Picture, area: Area) {
        let task = [text!(tower_print_neighbours_about), text!(tower_print_neighbours_task)];
        let area = step(picture, area, &text!(tower_print_neighbours), task);
        // As written, the blocks might all show their answer in the same three places.
        let (puzzle, height) = (&written_unsolved(self.puzzle), self.puzzle.tower.height());
        let grid = Grid::new(area, height);
        for block in 0..height {
            let (name, drawing) = grid.cell(block).split_y(3.0 * MM);
            let words = text!(figure_block, block = block + 1).to_string();
            picture.add(Shape::text(words, name.at(0.5, 0.9), 12.0, Paint::Ink).bold());
            flat_dual::draw(picture, puzzle, block, self.placement_in(puzzle, block), drawing);
        }
    }

    fn twists(&self, picture: &mut Picture, area: Area) {
        let height = self.puzzle.tower.height();
        let split = text!(tower_print_twists_split, more = height.div_ceil(2), fewer = height / 2);
        let area = step(
            picture,
            area,
            &text!(tower_print_twists),
            [text!(tower_print_twists_task), split],
        );
        let names = [text!(tower_print_twists_down), text!(tower_print_twists_up)];
        for (twist, (name, area)) in names.into_iter().zip(area.columns(2)).enumerate() {
            let frame = area.inset(MM);
            picture.add(Shape::stroked(Path::rounded(frame, 2.0 * MM), Paint::Faint, 0.8));
            let (sign, rest) = frame.inset(2.0 * MM).split_x(11.0 * MM);
            let down = if twist == 0 { MM } else { -MM };
            let corners = [(-4.0, -3.5), (4.0, -3.5), (0.0, 3.5)];
            let corners = corners.map(|(x, y)| sign.at(0.4, 0.5) + vec2(x * MM, y * down));
            picture.add(Shape::stroked(Path::polygon(&corners), Paint::Ink, 1.2));
            let rest = picture.paragraph(rest, &name.to_string(), 11.5, Paint::Muted);
            let has_twist =
                |&block: &usize| self.placement(block).is_some_and(|it| it.twist == twist);
            let blocks: Vec<usize> = (0..height).filter(has_twist).map(|it| it + 1).collect();
            if !blocks.is_empty() {
                let blocks = Text::commas(blocks).to_string();
                picture.add(Shape::text(blocks, rest.at(0.45, 0.2), 16.0, Paint::Ink).bold());
            }
        }
    }
}
