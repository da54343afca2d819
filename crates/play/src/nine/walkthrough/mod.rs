//! The Solve mode: the solutions, the one that is chosen, and the ways from it to others.

mod list;
mod neighbours;

use std::rc::Rc;

use tantalizer::nine::{Board, PIECES, Set};
use tantalizer_api::Count;
use tantalizer_notation::nine::Puzzle;
use tantalizer_words::nine::{cell_name, cube_colour, piece_name};
use tantalizer_words::{Text, count, text};

use crate::{Explosion, Timeline};
pub use list::{Entry, Filter, TricubePlace};
pub use neighbours::Neighbour;
use neighbours::{index_of, joined_to, neighbours};

const TRANSITION_SECONDS: f32 = 1.4;

/// A choice in Solve.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    /// Chooses a row of the list.
    Row(usize),
    /// Chooses the row above the chosen one.
    RowAbove,
    /// Chooses the row below it.
    RowBelow,
    /// Narrows the list.
    Filter(Filter),
    /// Goes to one of the [`Walkthrough::neighbours`].
    Transform(usize),
    /// Holds the pieces apart, or lets them close.
    Explode,
}

/// A transformation that is being shown.
#[derive(Clone, Debug)]
pub struct Transition {
    /// The solution that it started from.
    pub from: Board,
    /// The pieces that it moves.
    pub pieces: Vec<usize>,
    /// How far it has got, from 0 to 1.
    pub progress: f32,
}

/// The state of the Solve mode.
#[derive(Clone, Debug, Default)]
pub struct Walkthrough {
    /// Every solution, once they have arrived.
    pub solutions: Option<Rc<Vec<Board>>>,
    /// Which are listed.
    pub filter: Filter,
    /// The list.
    pub entries: Rc<Vec<Entry>>,
    /// The solution on show, turned as it was reached.
    pub shown: Option<Board>,
    /// The solutions that are one transformation away from it.
    pub neighbours: Vec<Neighbour>,
    /// How far it has been assembled.
    pub timeline: Timeline,
    /// The transformation that is leading to it.
    pub transition: Option<Transition>,
    /// How far apart its pieces are held.
    pub explosion: Explosion,
    /// Its index among the solutions.
    chosen: Option<usize>,
    /// The solutions that transformations lead to, the chosen one among them.
    joined: Vec<usize>,
}

impl Walkthrough {
    /// The row of the solution on show, if it is listed.
    pub fn row(&self) -> Option<usize> {
        self.entries.iter().position(|entry| Some(entry.solution) == self.chosen)
    }

    /// What heads the list.
    pub fn list_title(&self) -> Text {
        match (self.entries.len(), self.solutions.as_ref().map(|all| all.len())) {
            (_, None) => text!(pieces_solutions),
            (listed, Some(count)) if listed == count => count::solutions(&Count::exactly(count)),
            (listed, Some(count)) => text!(nine_list_filtered, listed, count),
        }
    }

    /// The pieces in an order in which each can be lowered into place.
    pub fn assembly_order(&self) -> Vec<usize> {
        let (Some(board), mut order) = (&self.shown, Vec::new()) else { return Vec::new() };
        while order.len() < PIECES {
            let supported = |&piece: &usize| {
                let mut under = board
                    .cells(piece)
                    .iter()
                    .filter_map(|cell| board.occupant(cell.checked_sub(9)?));
                !order.contains(&piece)
                    && under.all(|(other, _)| other == piece || order.contains(&other))
            };
            let next =
                (0..PIECES).filter(supported).min_by_key(|&piece| board.cells(piece).iter().min());
            order.push(next.unwrap_or_default());
        }
        order
    }

    pub(super) fn caption(&self, puzzle: &Puzzle) -> Text {
        let (board, step) = match (&self.shown, self.timeline.step()) {
            (None, _) if self.solutions.is_some() => return text!(nine_solve_none),
            (None, _) => return text!(nine_solve_waiting),
            (_, 0) => return text!(nine_solve_start),
            (Some(board), step) => (board, step),
        };
        let Some(&piece) = self.assembly_order().get(step - 1) else {
            return text!(nine_solve_done, others = self.joined.len().saturating_sub(1));
        };
        let (colour, cell) = (cube_colour(puzzle, piece, 0), cell_name(board.cells(piece)[0]));
        text!(nine_solve_step, piece = piece_name(puzzle, piece), colour, cell)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.timeline.is_moving() || self.transition.is_some() || self.explosion.is_moving()
    }

    pub(super) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        // There are thirteen pieces to a tower's four or six, so each gets less time.
        self.timeline.tick(2.0 * seconds, reduced_motion);
        self.explosion.tick(seconds, reduced_motion);
        if let Some(transition) = &mut self.transition {
            transition.progress += seconds / TRANSITION_SECONDS;
        }
        self.transition.take_if(|it| reduced_motion || it.progress >= 1.0);
    }

    pub(super) fn apply(&mut self, puzzle: &Puzzle, set: &Set, browse: Browse) {
        match browse {
            Browse::Row(row) => self.choose(row),
            Browse::RowAbove => self.choose(self.row().map_or(0, |row| row.saturating_sub(1))),
            Browse::RowBelow => self.choose(self.row().map_or(0, |row| row + 1)),
            Browse::Filter(filter) => self.filter = filter,
            Browse::Transform(at) => {
                if let Some((to, from)) = self.neighbours.get(at).cloned().zip(self.shown.clone()) {
                    self.show(Some(to.board), None);
                    self.transition = Some(Transition { from, pieces: to.pieces, progress: 0.0 });
                }
            }
            Browse::Explode => return self.explosion.is_on ^= true,
        }
        self.refresh(puzzle, set);
    }

    fn choose(&mut self, row: usize) {
        if let Some((entry, all)) = self.entries.get(row).zip(self.solutions.as_ref()) {
            self.show(Some(all[entry.solution].clone()), None);
        }
    }

    /// Shows a solution with this many pieces put in, or whole.
    pub(super) fn show(&mut self, board: Option<Board>, step: Option<usize>) {
        (self.shown, self.transition) = (board, None);
        self.timeline.load(PIECES + 1, step);
    }

    /// Works out what follows from the solutions, the filter and the solution on show.
    pub(super) fn refresh(&mut self, puzzle: &Puzzle, set: &Set) {
        let Some(all) = self.solutions.clone() else { return };
        if self.shown.is_none() {
            self.show(all.first().cloned(), None);
        }
        self.chosen = self.shown.as_ref().and_then(|it| index_of(it, &all));
        if self.chosen.is_none_or(|chosen| !self.joined.contains(&chosen)) {
            self.joined = self.chosen.map(|it| joined_to(it, set, &all)).unwrap_or_default();
        }
        self.neighbours =
            self.shown.as_ref().map(|it| neighbours(puzzle, set, it, &all)).unwrap_or_default();
        self.entries = Rc::new(self.filter.entries(puzzle, set, &all, &self.joined));
    }
}
