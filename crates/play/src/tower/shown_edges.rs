//! The player's tower as the graph sees it. All of this can be read off the blocks, so it gives
//! nothing away.

use tantalizer::tower::{Arrows, Edge, Stack};
use tantalizer::{Placement, Solid};
use tantalizer_notation::tower::Puzzle;
use tantalizer_words::tower::{on_side, pair_of_sides};
use tantalizer_words::{Text, text};

use super::{Session, has_big_graph};

/// The edges that a stack shows: on each pair of opposite sides, one from every block.
#[derive(Clone, Debug)]
pub struct ShownEdges<'a> {
    puzzle: &'a Puzzle,
    stack: &'a Stack,
    /// Each edge, from the colour on the first side of its pair.
    pub arrows: Arrows,
}

impl Session {
    /// Whether Play has a live graph. In homework, drawing the graph is the student's job.
    pub fn offers_live_graph(&self) -> bool {
        let tower = &self.puzzle().tower;
        tower.solid().has_opposite_faces()
            && !has_big_graph(tower)
            && self.task().assignment().is_none()
    }

    /// Play's caption while the graph is open on a phone, where there may be no block to swipe.
    pub fn caption_under_graph(&self) -> Text {
        let caption = self.caption();
        if caption == text!(tower_play_start) { text!(tower_play_start_graph) } else { caption }
    }
}

impl<'a> ShownEdges<'a> {
    /// What a stack of a solid with opposite faces shows.
    pub fn of(puzzle: &'a Puzzle, stack: &'a Stack) -> Self {
        Self { puzzle, stack, arrows: Arrows::of(&puzzle.tower, stack) }
    }

    /// The pairs of sides whose edges touch a colour more than twice.
    pub fn crowding(&self, colour: usize) -> Vec<usize> {
        let tower = &self.puzzle.tower;
        let touches = |pair: usize| {
            let arrows = (0..tower.height()).map(|block| self.arrows.arrow(pair, block));
            arrows.flat_map(|it| tower.tail_and_head(it)).filter(|&end| end == colour).count()
        };
        (0..self.arrows.faces.len()).filter(|&pair| touches(pair) > 2).collect()
    }

    /// How to read the graph as it stands, in a line.
    pub fn legend(&self) -> Text {
        let tower = &self.puzzle.tower;
        let repeats = |side: usize| {
            let mut seen = vec![false; self.puzzle.colours.len()];
            tower.blocks().iter().zip(&self.stack.placements).any(|(faces, &placement)| {
                std::mem::replace(&mut seen[faces[tower.solid().face_on(placement, side)]], true)
            })
        };
        if tower.colours().any(|colour| !self.crowding(colour).is_empty()) {
            text!(live_graph_crowded)
        } else if (0..tower.solid().sides()).any(repeats) {
            text!(live_graph_misdirected)
        } else {
            text!(live_graph_solved)
        }
    }

    /// What the graph marks, for someone who cannot see it.
    pub fn describe_crowding(&self) -> Text {
        let (puzzle, solid) = (self.puzzle, self.puzzle.tower.solid());
        Text::sentences(puzzle.tower.colours().flat_map(|colour| {
            self.crowding(colour).into_iter().map(move |pair| {
                let (colour, sides) = (&puzzle.colours[colour], pair_of_sides(solid, pair));
                text!(live_graph_too_many, colour, sides)
            })
        }))
    }

    /// An edge and where it shows, for someone who cannot see it.
    pub fn describe(&self, edge: Edge) -> Text {
        let (tower, solid) = (&self.puzzle.tower, self.puzzle.tower.solid());
        let colours = |ends: [usize; 2]| ends.map(|colour| &self.puzzle.colours[colour]);
        let (block, faces) = (edge.block + 1, &self.arrows.faces);
        let Some(pair) = faces.iter().position(|it| solid.axis_of(it[edge.block]) == edge.axis)
        else {
            let [one, other] = colours(tower.ends(edge));
            return text!(live_graph_hidden_edge, block, one, other);
        };
        let [one, other] = colours(tower.tail_and_head(self.arrows.arrow(pair, edge.block)));
        let [on_side, on_other_side] = [pair, pair + faces.len()].map(|side| on_side(solid, side));
        text!(live_graph_shown_edge, block, one, on_side, other, on_other_side)
    }
}

/// How a block stands once one of its edges shows on a pair of sides or, if it does already, once
/// that edge is reversed. As many of the other pairs as possible keep their edges.
pub(super) fn showing_edge(solid: Solid, from: Placement, axis: usize, pair: usize) -> Placement {
    let axis_on = |placement, side| solid.axis_of(solid.face_on(placement, side));
    let shows = |it: &Placement| {
        it.twist == from.twist
            && axis_on(*it, pair) == axis
            && solid.face_on(*it, pair) != solid.face_on(from, pair)
    };
    let kept = |&it: &Placement| {
        let pairs = 0..solid.sides() / 2;
        let edges = pairs.clone().filter(|&side| axis_on(it, side) == axis_on(from, side));
        let arrows = pairs.filter(|&side| solid.face_on(it, side) == solid.face_on(from, side));
        (edges.count(), arrows.count())
    };
    solid.placements().filter(shows).max_by_key(kept).unwrap_or(from)
}
