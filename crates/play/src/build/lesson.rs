//! The Learn mode: what a shape asks of its pieces, and a count that can rule it out.

use tantalizer::happy::Piece;
use tantalizer::happy::build::{Form, Point, Shape};
use tantalizer_notation::build::Puzzle;
use tantalizer_words::{Text, text};

/// A page of the lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    /// Each takes a piece.
    #[default]
    Faces,
    /// Two pieces share each.
    Edges,
    /// Several pieces meet at each.
    Corners,
    /// The pieces must bring as many corner cells as the shape has corners.
    Counting,
}

impl Topic {
    /// The pages that hold for a shape, in order. A flat one has an outline, which the others leave out.
    pub fn all_for(shape: &Shape) -> &'static [Self] {
        match shape.form() {
            Form::Cubes(_) => &[Self::Faces, Self::Edges, Self::Corners, Self::Counting],
            Form::Flat { .. } => &[Self::Faces],
        }
    }

    pub(super) fn caption(self, puzzle: &Puzzle) -> Text {
        let (plates, corners) = (puzzle.shape.plates().len(), corners(&puzzle.shape).len());
        let mut cells: Vec<usize> = puzzle.pieces().into_iter().map(corner_cells).collect();
        tiny_sort::unstable::sort(&mut cells);
        match (self, cells.len().checked_sub(plates)) {
            (Self::Faces, _) => text!(box_learn_faces, plates),
            (Self::Edges, _) => text!(box_learn_edges, plates, edges = 2 * plates),
            (Self::Corners, _) => text!(box_learn_corners, corners),
            (Self::Counting, None) => {
                text!(box_learn_too_few, plates, corners, pieces = cells.len())
            }
            (Self::Counting, Some(spare)) => {
                let [least, most]: [usize; 2] =
                    [&cells[..plates], &cells[spare..]].map(|it| it.iter().sum());
                if (least..=most).contains(&corners) {
                    text!(box_learn_may_work, plates, corners, least, most)
                } else {
                    text!(box_learn_ruled_out, plates, corners, least, most)
                }
            }
        }
    }
}

impl From<Topic> for Text {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Faces => text!(box_topic_faces),
            Topic::Edges => text!(box_topic_edges),
            Topic::Corners => text!(box_topic_corners),
            Topic::Counting => text!(box_topic_counting),
        }
    }
}

/// Each corner of a shape, with the number of plates that meet there.
pub fn corners(shape: &Shape) -> Vec<(Point, usize)> {
    let mut all: Vec<Point> = shape.plates().iter().flat_map(|it| it.corners()).collect();
    tiny_sort::unstable::sort(&mut all);
    all.chunk_by(PartialEq::eq).map(|same| (same[0], same.len())).collect()
}

fn corner_cells(piece: Piece) -> usize {
    piece
        .rim_cells()
        .step_by(piece.side() - 1)
        .filter(|&(row, column)| piece.has(row, column))
        .count()
}
