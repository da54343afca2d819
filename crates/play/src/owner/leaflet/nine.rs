//! The steps of the nine-colour cube. No two pieces are alike, and each is its own mirror image.

use tantalizer::nine::{Board, PIECES, coordinates};
use tantalizer_notation::colour::Colour;
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::colour_name;
use tantalizer_words::{Text, text};

use super::Instructions;

/// One small cube of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cube {
    /// Its colour.
    pub colour: usize,
    /// Where it goes: from the left, from the back and from the bottom, each from 0.
    pub at: [usize; 3],
}

/// A set's steps. Each piece rests on those before it.
#[derive(Clone, Debug)]
pub struct Steps {
    /// The colours.
    pub colours: Vec<Colour>,
    /// The cubes of each piece, from end to end.
    pub steps: Vec<Vec<Cube>>,
}

/// Whether a piece has a cube that is nearer than one of another's, seen from the front, the right and above.
fn covers(piece: &[Cube], other: &[Cube]) -> bool {
    piece.iter().any(|a| other.iter().any(|b| (0..3).all(|axis| a.at[axis] >= b.at[axis])))
}

fn rests_on(piece: &[Cube], other: &[Cube]) -> bool {
    piece.iter().any(|a| other.iter().any(|b| a.at[..2] == b.at[..2] && a.at[2] > b.at[2]))
}

impl Steps {
    /// The lowest piece that would hide none of the rest comes next.
    pub(super) fn new(puzzle: &Puzzle, board: &Board) -> Self {
        let cubes = |piece: usize| -> Vec<Cube> {
            let cubes = puzzle.pieces.piece(piece).iter().zip(board.cells(piece));
            cubes.map(|(&colour, &cell)| Cube { colour, at: coordinates(cell) }).collect()
        };
        let (mut loose, mut steps): (Vec<_>, _) = ((0..PIECES).map(cubes).collect(), Vec::new());
        while let Some(next) = (0..loose.len()).min_by_key(|&at| {
            let (piece, others) = (&loose[at], || loose.iter().filter(|it| **it != loose[at]));
            let lowest = piece.iter().map(|it| [it.at[2], it.at[1], it.at[0]]).min();
            (
                others().any(|it| rests_on(piece, it)),
                others().filter(|it| covers(piece, it)).count(),
                lowest,
            )
        }) {
            steps.push(loose.remove(next));
        }
        Self { colours: puzzle.colours.clone(), steps }
    }
}

impl Instructions for Steps {
    fn count(&self) -> usize {
        self.steps.len()
    }

    fn step_words(&self, step: usize) -> [Text; 2] {
        let cubes = &self.steps[step];
        let colours =
            Text::all_of(cubes.iter().map(|it| colour_name(&self.colours[it.colour]).strong()));
        let finding = if cubes.len() == 2 {
            text!(leaflet_find_short, colours)
        } else {
            text!(leaflet_find_long, colours)
        };
        let place = |it: &Cube| text!(leaflet_nine_place, place = it.at[0] + 3 * it.at[1]);
        let layer = |it: &Cube| text!(leaflet_nine_layer, layer = it.at[2]);
        let is_flat = cubes.iter().all(|it| it.at[2] == cubes[0].at[2]);
        let is_upright = cubes.iter().all(|it| it.at[..2] == cubes[0].at[..2]);
        let each = Text::all_of(cubes.iter().map(|it| {
            let colour = colour_name(&self.colours[it.colour]);
            match (is_flat, is_upright) {
                (true, _) => text!(tower_colour_on_side, colour, on_side = place(it)),
                (_, true) => text!(tower_colour_on_side, colour, on_side = layer(it)),
                _ => text!(leaflet_nine_cube, colour, place = place(it), layer = layer(it)),
            }
        }));
        let placing = match (is_flat, is_upright) {
            (true, _) => text!(leaflet_nine_flat, layer = layer(&cubes[0]), each),
            (_, true) => text!(leaflet_nine_upright, place = place(&cubes[0]), each),
            _ => text!(leaflet_nine_bent, each),
        };
        [finding, placing]
    }

    fn closing_words(&self) -> Text {
        text!(leaflet_nine_done)
    }
}
