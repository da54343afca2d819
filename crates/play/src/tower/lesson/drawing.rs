//! The graph stage of homework: the student draws each edge, and is not told whether it is right.

use tantalizer::Placement;
use tantalizer::tower::{Edge, Tower};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::work::{DrawnEdge, Stage};
use tantalizer_words::tower::describe_block;
use tantalizer_words::{Text, text};

use super::Lesson;
use crate::tower::{Towers, drawn_graph};
use crate::{Rules, Spot};

impl Lesson {
    /// Whether the student is drawing the graph.
    pub fn is_drawing(&self) -> bool {
        self.work.stage == Stage::Graph && self.scheme.draws_graph()
    }

    /// How many edges a block still lacks.
    pub fn edges_to_draw(&self, tower: &Tower, block: usize) -> usize {
        let drawn = self.work.drawn.iter().filter(|it| it.block == block).count();
        tower.solid().axes().len().saturating_sub(drawn)
    }

    /// The block whose edges are being drawn: the one that was chosen, or else the first that lacks one.
    pub fn block_to_draw(&self, tower: &Tower) -> usize {
        let lacking = || (0..tower.height()).find(|&it| self.edges_to_draw(tower, it) > 0);
        self.chosen_block.or_else(lacking).unwrap_or(tower.height() - 1)
    }

    /// How that block stands. The blocks as they are written may be a solution.
    pub fn placement_to_draw(&self, puzzle: &Puzzle) -> Placement {
        let placement = Towers::start(puzzle).placements[self.block_to_draw(&puzzle.tower)];
        Placement { twist: 0, ..placement }
    }

    /// That block's faces, for someone who cannot see them.
    pub fn describe_block_to_draw(&self, puzzle: &Puzzle) -> Text {
        describe_block(puzzle, self.block_to_draw(&puzzle.tower), self.placement_to_draw(puzzle))
    }

    pub(super) fn pick_in_drawing(&mut self, puzzle: &Puzzle, spot: Spot) {
        let (tower, first) = (&puzzle.tower, self.first_colour.take());
        let block = self.block_to_draw(tower);
        match (spot, first) {
            (Spot::Block(block), _) if block < tower.height() => self.chosen_block = Some(block),
            (Spot::Edge(block, axis), _) => self.rub_out(tower, Edge { block, axis }),
            (Spot::Colour(colour), _) if colour >= puzzle.colours.len() => {}
            (Spot::Colour(_), _) if self.edges_to_draw(tower, block) == 0 => {
                self.refuse(text!(drawing_block_full, block = block + 1), &[]);
            }
            (Spot::Colour(colour), None) => self.first_colour = Some(colour),
            (Spot::Colour(other), Some(one)) => {
                drawn_graph::add(tower, &mut self.work, DrawnEdge { block, ends: [one, other] });
                self.chosen_block = (self.edges_to_draw(tower, block) > 0).then_some(block);
            }
            (Spot::Face(..), _) => self.tell(text!(drawing_pick_in_graph), &[]),
            _ => {}
        }
    }

    fn rub_out(&mut self, tower: &Tower, edge: Edge) {
        if drawn_graph::remove(tower, &mut self.work, edge) {
            self.chosen_block = Some(edge.block);
            self.tell(text!(drawing_rubbed_out, block = edge.block + 1), &[]);
        }
    }

    pub(super) fn drawing_caption(&self, puzzle: &Puzzle) -> Text {
        let (tower, block) = (&puzzle.tower, self.block_to_draw(&puzzle.tower));
        match (self.first_colour, self.edges_to_draw(tower, block)) {
            (Some(colour), _) => text!(drawing_other_end, colour = &puzzle.colours[colour]),
            _ if self.is_complete(tower) => text!(drawing_complete),
            (None, 0) => text!(drawing_block_full, block = block + 1),
            (None, left) => text!(drawing_pick_ends, block = block + 1, left),
        }
    }
}
