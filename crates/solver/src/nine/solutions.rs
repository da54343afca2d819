use alloc::{vec, vec::Vec};

use super::graph::Graph;
use super::patterns::{Pattern, each_pattern};
use super::{Board, COLOURS, Position, Set};

impl Set {
    /// Every solution up to the cube's 48 symmetries, in the order of their positions.
    pub fn solutions(&self) -> Vec<(Position, Board)> {
        let (graph, mut found) = (self.graph(), Vec::new());
        for position in Position::ALL.into_iter().filter(|it| it.shape() == self.pieces().shape) {
            let symmetries = position.symmetries();
            each_pattern(position.cells(), &mut |pattern| {
                each_naming(pattern.graph, graph, &mut [0; COLOURS], 0, &mut |names| {
                    let board = self.board_for(position, pattern, names);
                    if symmetries.iter().all(|symmetry| board <= board.moved(symmetry)) {
                        found.push((position, board));
                    }
                });
            });
        }
        found
    }

    fn board_for(&self, position: Position, pattern: &Pattern, names: &[usize; COLOURS]) -> Board {
        let (numbers, mut cells) = (self.numbering(), vec![position.cells().to_vec()]);
        for dicube in self.pieces().dicubes.map(|dicube| dicube.map(|colour| numbers[colour])) {
            for (edge, &[a, b]) in pattern.edges.iter().zip(pattern.tiling) {
                match edge.map(|triple| names[triple]) {
                    colours if colours == dicube => cells.push(vec![a, b]),
                    [second, first] if [first, second] == dicube => cells.push(vec![b, a]),
                    _ => {}
                }
            }
        }
        Board { cells }
    }
}

/// Visits each way to name the triples of `pattern`, from `next` on, that makes it `set`.
fn each_naming(
    pattern: Graph,
    set: Graph,
    names: &mut [usize; COLOURS],
    next: usize,
    visit: &mut dyn FnMut(&[usize; COLOURS]),
) {
    if next == COLOURS {
        return visit(names);
    }
    // The tricube's triples are named already.
    for name in if next < 3 { next..next + 1 } else { 3..COLOURS } {
        let agrees = |earlier: usize| {
            names[earlier] != name && pattern.has(earlier, next) == set.has(names[earlier], name)
        };
        if (0..next).all(agrees) {
            names[next] = name;
            each_naming(pattern, set, names, next + 1, visit);
        }
    }
}
