//! The Solve mode: each solution as a net that folds into the cube.

use std::rc::Rc;

use tantalizer::happy::{Assembly, Face, Set};
use tantalizer_api::Count;
use tantalizer_words::happy::face_name;
use tantalizer_words::{Text, count, text};

use crate::{Explosion, Timeline};

/// The faces in the order that they fold. The front stays still.
pub const FOLDS: [Face; 5] = [Face::Top, Face::Left, Face::Bottom, Face::Right, Face::Back];

/// A choice in Solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    /// Chooses a row of the list.
    Row(usize),
    /// Chooses the row above the chosen one.
    RowAbove,
    /// Chooses the row below it.
    RowBelow,
    /// Holds the pieces apart, or lets them close.
    Explode,
}

/// The state of the Solve mode.
#[derive(Clone, Debug, Default)]
pub struct Walkthrough {
    /// Every solution, each turned as it was last shown.
    pub solutions: Rc<Vec<Assembly>>,
    /// The one on show, turned as it was reached.
    pub shown: Option<Assembly>,
    /// The folds.
    pub timeline: Timeline,
    /// How far apart its pieces are held.
    pub explosion: Explosion,
    /// Its index among the solutions.
    chosen: Option<usize>,
}

impl Walkthrough {
    pub(super) fn new(set: Option<&Set>) -> Self {
        let solutions = Rc::new(set.map(Set::solutions).unwrap_or_default());
        let mut walkthrough = Self { solutions, ..Self::default() };
        walkthrough.choose(0);
        walkthrough
    }

    /// The row of the solution on show.
    pub fn row(&self) -> Option<usize> {
        self.chosen
    }

    /// What heads the list.
    pub fn list_title(&self) -> Text {
        count::solutions(&Count::exactly(self.solutions.len()))
    }

    /// What the list says of a solution: which piece is on each face.
    pub fn summary(row: usize, solution: Assembly) -> Text {
        let faces = solution.placed().map(|(face, on)| (face_name(face), on.piece() + 1));
        let faces = Text::all_of(faces.map(|(face, piece)| text!(happy_list_face, face, piece)));
        text!(happy_solution_about, number = row + 1, faces)
    }

    /// Shows a solution however it is turned, after this many folds.
    pub(super) fn show(&mut self, set: &Set, shown: Assembly, step: Option<usize>) {
        let silhouettes =
            |it: Assembly| Face::ALL.map(|face| it.on(face).map(|on| set.silhouette(on)));
        let images: Vec<_> = shown.images().map(silhouettes).collect();
        self.chosen = self.solutions.iter().position(|&it| images.contains(&silhouettes(it)));
        // Its row names the face of each piece, so it must be turned the same way.
        if let Some(row) = self.chosen {
            Rc::make_mut(&mut self.solutions)[row] = shown;
        }
        self.shown = Some(shown);
        self.timeline.load(FOLDS.len(), step);
    }

    pub(super) fn apply(&mut self, browse: Browse) {
        match browse {
            Browse::Row(row) => self.choose(row),
            Browse::RowAbove => self.choose(self.row().map_or(0, |row| row.saturating_sub(1))),
            Browse::RowBelow => self.choose(self.row().map_or(0, |row| row + 1)),
            Browse::Explode => self.explosion.is_on ^= true,
        }
    }

    fn choose(&mut self, row: usize) {
        if let Some(&solution) = self.solutions.get(row) {
            (self.chosen, self.shown) = (Some(row), Some(solution));
            self.timeline.load(FOLDS.len(), None);
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.timeline.is_moving() || self.explosion.is_moving()
    }

    pub(super) fn tick(&mut self, seconds: f32, reduced_motion: bool) {
        self.explosion.tick(seconds, reduced_motion);
        self.timeline.tick(seconds, reduced_motion);
    }

    pub(super) fn caption(&self) -> Text {
        let Some(shown) = self.shown else { return text!(happy_solve_none) };
        let Some(&face) = self.timeline.step().checked_sub(1).and_then(|at| FOLDS.get(at)) else {
            return text!(happy_solve_flat);
        };
        let piece = shown.on(face).map_or(0, |it| it.piece() + 1);
        match face {
            Face::Back if self.explosion.is_on => text!(happy_solve_exploded),
            Face::Back if self.timeline.position() >= FOLDS.len() as f32 => {
                text!(happy_solve_closed)
            }
            Face::Back => text!(happy_solve_fold_lid, piece),
            Face::Top => text!(happy_solve_fold_top, piece),
            Face::Right => text!(happy_solve_fold_right, piece),
            _ => text!(happy_solve_fold_side, piece, face = face_name(face)),
        }
    }
}
