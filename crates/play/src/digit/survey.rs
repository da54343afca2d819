//! The count of a riddle's solutions as it comes in, and the first few of them.

use std::rc::Rc;

use tantalizer::digit::{Cube, Riddle, Trial};
use tantalizer_api::Status;
use tantalizer_api::digit::{Faces, Tally};
use tantalizer_notation::digit::words::FACE_NAMES;

use crate::Sentence;

/// A solution in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The cube.
    pub cube: Cube,
    /// The numbers that it gives.
    pub numbers: String,
    /// Its digits, face by face.
    pub faces: String,
}

/// What is known of a riddle's solutions.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The counts, once any have arrived.
    pub tally: Option<Rc<Tally>>,
    /// The first solutions.
    pub entries: Rc<Vec<Entry>>,
    /// Whether the count goes on. One that was stopped has given up.
    pub status: Status,
}

impl Survey {
    pub(super) fn receive(&mut self, riddle: &Riddle, tally: Tally, status: Status) {
        if tally.first_solutions.len() != self.entries.len() {
            self.entries =
                Rc::new(tally.first_solutions.iter().map(|it| entry(riddle, it)).collect());
        }
        (self.tally, self.status) = (Some(Rc::new(tally)), status);
    }

    /// Such as "At least 1,200 solutions".
    pub fn headline(&self) -> String {
        let count =
            self.tally.as_ref().map_or("Counting…".into(), |it| it.solutions.of("solution"));
        count.replacen("at", "At", 1)
    }

    /// How far the count has got, from 0 to 1000, while there is more to do than one slice.
    pub fn progress(&self) -> Option<usize> {
        self.tally.as_ref().filter(|_| self.status == Status::Working).map(|it| it.thousandths)
    }

    pub(super) fn caption(&self) -> Sentence {
        match (&self.tally, self.status) {
            // The count changes too often to be read out.
            (None, _) | (_, Status::Working) => Sentence::new("Counting the solutions…"),
            (_, Status::Done) if self.entries.is_empty() => {
                Sentence::headed("No cube fits.").say(" Learn shows where the last one is lost.")
            }
            (Some(tally), status) => {
                let stopped = if status == Status::Done { "" } else { " when the count stopped" };
                Sentence::headed(format!("{}{stopped}. ", self.headline()))
                    .say(tally.verdict().unwrap_or_default())
            }
        }
    }
}

fn entry(riddle: &Riddle, faces: &Faces) -> Entry {
    let cube = faces.cube();
    let numbers: Vec<String> =
        Trial::new(riddle, &cube).numbers().map(|it| it.to_string()).collect();
    let marked = FACE_NAMES
        .iter()
        .zip(cube)
        .filter_map(|(face, mark)| Some(format!("{face}\u{a0}{}", mark?.digit)));
    Entry { cube, numbers: numbers.join(", "), faces: marked.collect::<Vec<_>>().join(", ") }
}
