//! The Solve mode: each solution as a net that folds into the cube.

use std::rc::Rc;

use tantalizer::happy::{Assembly, Face, Set};
use tantalizer_notation::happy::face_name;

use crate::{Sentence, Timeline};

/// The faces in the order that they fold. The front stays still.
pub const FOLDS: [Face; 5] = [Face::Top, Face::Left, Face::Bottom, Face::Right, Face::Back];
const SPREAD_SECONDS: f32 = 0.6;

/// A choice in Solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    /// Shows one of the solutions.
    Row(usize),
    /// Holds the pieces apart, or lets them close.
    Explode,
}

/// The state of the Solve mode.
#[derive(Clone, Debug, Default)]
pub struct Walkthrough {
    /// Every solution.
    pub solutions: Rc<Vec<Assembly>>,
    /// The one on show, as it is held.
    pub shown: Option<Assembly>,
    /// Which of the list that is.
    pub row: Option<usize>,
    /// The folds.
    pub timeline: Timeline,
    /// Whether the pieces are to be held apart.
    pub exploded: bool,
    /// How far apart they are so far, from 0 to 1.
    pub spread: f32,
}

impl Walkthrough {
    pub(super) fn new(set: Option<&Set>) -> Self {
        let solutions = Rc::new(set.map(Set::solutions).unwrap_or_default());
        let mut walkthrough = Self { solutions, ..Self::default() };
        walkthrough.apply(Browse::Row(0));
        walkthrough
    }

    /// Shows a solution in whatever way it is held, after this many folds.
    pub(super) fn show(&mut self, set: &Set, shown: Assembly, step: Option<usize>) {
        let look = |it: Assembly| Face::ALL.map(|face| it.on(face).map(|on| set.silhouette(on)));
        let looks: Vec<_> = shown.images().map(look).collect();
        self.row = self.solutions.iter().position(|&it| looks.contains(&look(it)));
        self.shown = Some(shown);
        self.timeline.load(FOLDS.len(), step);
    }

    pub(super) fn apply(&mut self, browse: Browse) {
        match browse {
            Browse::Row(row) if row < self.solutions.len() => {
                (self.row, self.shown) = (Some(row), Some(self.solutions[row]));
                self.timeline.load(FOLDS.len(), None);
            }
            Browse::Row(_) => {}
            Browse::Explode => self.exploded ^= true,
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.timeline.is_moving() || (self.spread - f32::from(self.exploded)).abs() > 0.0
    }

    pub(super) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        let travel = if reduced_motion { 1.0 } else { seconds / SPREAD_SECONDS };
        self.spread = (self.spread + if self.exploded { travel } else { -travel }).clamp(0.0, 1.0);
        self.timeline.tick(seconds, reduced_motion);
    }

    pub(super) fn caption(&self) -> Sentence {
        let Some(shown) = self.shown else {
            return Sentence::headed("These pieces make no cube.")
                .say(" Learn’s tree shows every attempt, and where each one ends.");
        };
        let number = |face: Face| shown.on(face).map_or(0, |it| it.piece() + 1);
        let fold = |face: Face| Sentence::headed(format!("Piece {} folds", number(face)));
        match self.timeline.step().checked_sub(1).and_then(|at| FOLDS.get(at)) {
            None => Sentence::headed("The pieces lie flat, as a net.")
                .say(" Five of the twelve edges are joined already."),
            Some(Face::Back) if self.exploded && self.timeline.step_to_store().is_none() => {
                Sentence::headed("The pieces are held apart,").say(" each tooth facing its notch.")
            }
            Some(Face::Back) if self.timeline.position() >= FOLDS.len() as f32 => {
                Sentence::headed("The cube is closed.")
                    .say(" Every tooth is in a notch. Drag to turn it.")
            }
            Some(Face::Back) => fold(Face::Back).say(" like a lid, and locks three more edges."),
            Some(Face::Top) => fold(Face::Top).say(" away from you, to make the top."),
            Some(&face) => {
                let locks = if face == Face::Right { "two more edges" } else { "one more edge" };
                fold(face).say(format!(" to make the {}, and locks {locks}.", face_name(face)))
            }
        }
    }
}
