//! The Solve mode: the solutions, the one that is chosen, and the ways from it to others.

use std::rc::Rc;

use tantalizer::nine::{Board, PIECES, Position, Set, Transformation};
use tantalizer_notation::counted;
use tantalizer_notation::nine::Puzzle;

use super::cell_name;
use crate::{Sentence, Timeline};

const MORPH_SECONDS: f32 = 1.4;

/// Something done in the Solve mode.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    /// Chooses a row of the list.
    Row(usize),
    /// Chooses the row above, or with `false` the one below.
    NextRow(bool),
    /// Narrows the list.
    Filter(Filter),
    /// Applies one of [`Walkthrough::steps`].
    Transform(usize),
    /// Holds the pieces apart, or lets them go.
    Explode,
}

/// Which solutions are listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Only those with the tricube here, as [`place_name`] has it.
    pub place: Option<&'static str>,
    /// Only those whose identifier starts so.
    pub identifier: String,
    /// Only those that transformations join to the chosen one.
    pub joined: bool,
}

/// A row of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The solution's place among all of them.
    pub solution: usize,
    /// Its tricube's place and its identifier.
    pub summary: String,
    /// Whether transformations join it to the chosen one.
    pub joined: bool,
}

/// A transformation of the chosen solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What it does, and which solution it gives.
    pub label: String,
    /// The pieces that it is about.
    pub pieces: Vec<usize>,
    board: Board,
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
    /// Its transformations.
    pub steps: Vec<Step>,
    /// How far it has been assembled.
    pub timeline: Timeline,
    /// The solution that it is changing from, the pieces that the change is about, and how far it has got.
    pub morph: Option<(Board, Vec<usize>, f32)>,
    /// Whether the pieces should be apart.
    pub exploded: bool,
    /// How far apart they are, from 0 to 1.
    pub spread: f32,
    chosen: Option<usize>,
    /// The solutions that transformations lead to, the chosen one among them.
    joined: Vec<usize>,
}

/// Where a tricube lies, in a word.
pub fn place_name(position: Position) -> &'static str {
    match position {
        Position::StraightEdge | Position::BentEdge => "Edge",
        Position::StraightCentre | Position::BentCentre => "Centre",
        Position::BentCorner | Position::BentCornerTurned => "Corner",
    }
}

impl Walkthrough {
    /// The row of the solution on show, if it is listed.
    pub fn row(&self) -> Option<usize> {
        self.entries.iter().position(|entry| Some(entry.solution) == self.chosen)
    }

    /// The pieces in an order in which each can be lowered into place.
    pub fn assembly(&self) -> Vec<usize> {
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

    pub(super) fn caption(&self, puzzle: &Puzzle) -> Sentence {
        let Some(board) = &self.shown else {
            return match self.solutions {
                Some(_) => Sentence::headed("No solution.")
                    .say(" None of the ways to colour and cut the cube gives these dicubes."),
                None => Sentence::new("Searching…"),
            };
        };
        match (
            self.timeline.step().checked_sub(1).map(|at| self.assembly().get(at).copied()),
            self.joined.len(),
        ) {
            (None, _) => Sentence::new("The pieces go in from the bottom up."),
            (Some(Some(piece)), _) => {
                let first = &puzzle.colours[puzzle.pieces.piece(piece)[0]].name;
                let place =
                    format!(" goes in with {first} in the {}.", cell_name(board.cells(piece)[0]));
                Sentence::new("The ").stress(puzzle.piece_name(piece)).say(place)
            }
            (_, 0 | 1) => Sentence::headed("Solved.")
                .say(" No small move leads from here to another solution."),
            (_, joined) => Sentence::headed("Solved.").say(format!(
                " Moving a few pieces at a time leads to {}.",
                counted(joined - 1, "more solution")
            )),
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.timeline.is_moving()
            || self.morph.is_some()
            || (self.spread - f32::from(self.exploded)).abs() > 0.0
    }

    pub(super) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        // There are thirteen pieces to a tower's four or six, so each gets less time.
        self.timeline.tick(2.0 * seconds, reduced_motion);
        let seconds = if reduced_motion { MORPH_SECONDS } else { seconds };
        self.spread +=
            (f32::from(self.exploded) - self.spread).clamp(-2.0 * seconds, 2.0 * seconds);
        self.morph = self
            .morph
            .take()
            .map(|(from, pieces, t)| (from, pieces, t + seconds / MORPH_SECONDS))
            .filter(|it| it.2 < 1.0);
    }

    pub(super) fn apply(&mut self, puzzle: &Puzzle, set: &Set, browse: Browse) {
        match browse {
            Browse::Row(row) => {
                if let Some((entry, all)) = self.entries.get(row).zip(self.solutions.clone()) {
                    self.show(Some(all[entry.solution].clone()), None);
                }
            }
            Browse::NextRow(up) => {
                let row =
                    self.row().map_or(0, |row| if up { row.saturating_sub(1) } else { row + 1 });
                return self.apply(puzzle, set, Browse::Row(row));
            }
            Browse::Filter(filter) => self.filter = filter,
            Browse::Transform(at) => {
                if let Some((step, from)) = self.steps.get(at).cloned().zip(self.shown.clone()) {
                    self.show(Some(step.board), None);
                    self.morph = Some((from, step.pieces, 0.0));
                }
            }
            Browse::Explode => return self.exploded = !self.exploded,
        }
        self.refresh(puzzle, set);
    }

    pub(super) fn show(&mut self, board: Option<Board>, step: Option<usize>) {
        (self.shown, self.morph) = (board, None);
        self.timeline.load(PIECES + 1, step);
    }

    /// Works out what follows from the solutions, the filter and the solution on show.
    pub(super) fn refresh(&mut self, puzzle: &Puzzle, set: &Set) {
        let Some(all) = self.solutions.clone() else { return };
        if self.shown.is_none() {
            self.show(all.first().cloned(), None);
        }
        let number = |board: &Board| {
            board.standard().and_then(|standard| all.iter().position(|it| *it == standard))
        };
        self.chosen = self.shown.as_ref().and_then(number);
        if self.chosen.is_none_or(|chosen| !self.joined.contains(&chosen)) {
            self.joined = self.chosen.into_iter().collect();
            let mut done = 0;
            while let Some(&next) = self.joined.get(done) {
                for found in all[next].transformations(set).iter().filter_map(|it| number(&it.1)) {
                    self.joined.extend((!self.joined.contains(&found)).then_some(found));
                }
                done += 1;
            }
        }
        let step = |(transformation, board): (Transformation, Board)| {
            let names = |pair: [usize; 2]| {
                pair.map(|it| puzzle.piece_name(it).replace("dicube ", "")).join(", ")
            };
            let (what, pieces) = match transformation {
                Transformation::Swap(these, those) => (
                    format!("Swap {} with {}", names(these), names(those)),
                    [these, those].concat(),
                ),
                Transformation::Slide { pieces } => ("Slide a plane".into(), pieces),
                _ => return None,
            };
            Some(Step { label: format!("{what}: solution {}", number(&board)? + 1), pieces, board })
        };
        self.steps =
            self.shown.iter().flat_map(|it| it.transformations(set)).filter_map(step).collect();

        let entry = |(solution, board): (usize, &Board)| {
            let place =
                place_name(Position::ALL.into_iter().find(|it| it.cells() == board.cells(0))?);
            let identifier = board
                .identifier(set)?
                .map(|colour| puzzle.colours[colour].symbol.as_str())
                .concat();
            let Filter { place: wanted, identifier: start, joined: only_joined } = &self.filter;
            let joined = self.joined.contains(&solution);
            let listed = wanted.is_none_or(|it| it == place)
                && identifier.starts_with(&start.trim().to_uppercase())
                && (joined || !only_joined);
            listed.then(|| Entry {
                solution,
                summary: format!("{place} · {identifier}"),
                joined: joined && self.joined.len() > 1,
            })
        };
        self.entries = Rc::new(all.iter().enumerate().filter_map(entry).collect());
    }
}
