//! The Solve mode: the count of a riddle's solutions as it comes in, the first few, and the one on show.

use std::rc::Rc;

use tantalizer::digit::{Cube, Mark, Riddle, Trial};
use tantalizer_api::Status;
use tantalizer_api::digit::{Counts, Faces};
use tantalizer_words::{Text, digit as words, text};

use super::script_run::ScriptRun;

/// A solution in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The cube.
    pub cube: Cube,
    /// The numbers that it gives.
    pub numbers: Text,
    /// Its digits, face by face, each the way up that the net has it.
    pub faces: Text,
}

impl Solution {
    fn new(riddle: &Riddle, cube: Cube) -> Self {
        let written = |(face, mark): (usize, Option<Mark>)| {
            let Mark { digit, turns } = mark?;
            Some(text!(digit_solve_face, face = words::face(face), digit, turns))
        };
        let faces = Text::commas(cube.into_iter().enumerate().filter_map(written));
        Self { cube, numbers: Text::commas(Trial::new(riddle, &cube).numbers()), faces }
    }
}

/// The state of the Solve mode. Edit shows its count and its list too.
#[derive(Clone, Debug, Default)]
pub struct Walkthrough {
    /// The counts, once any have arrived.
    pub counts: Option<Rc<Counts>>,
    /// The first solutions.
    pub solutions: Rc<Vec<Solution>>,
    /// Whether the count goes on. One that was stopped has given up.
    pub status: Status,
    /// The script, run on the solution that is on show.
    pub run: Option<ScriptRun>,
}

impl Walkthrough {
    pub(super) fn receive(&mut self, riddle: &Riddle, counts: Counts, status: Status) {
        if counts.first_solutions.len() != self.solutions.len() {
            let cubes = counts.first_solutions.iter().filter_map(Faces::cube);
            self.solutions = Rc::new(cubes.map(|cube| Solution::new(riddle, cube)).collect());
        }
        (self.counts, self.status) = (Some(Rc::new(counts)), status);
        if self.run.is_none() {
            self.choose(riddle, 0);
        }
    }

    /// The row of the list that is on show.
    pub fn row(&self) -> Option<usize> {
        let shown = self.run.as_ref()?;
        self.solutions.iter().position(|it| it.cube == shown.cube)
    }

    /// Shows a row, if there is one, and says whether another was on show.
    pub(super) fn choose(&mut self, riddle: &Riddle, row: usize) -> bool {
        let Some(solution) = self.solutions.get(row) else { return false };
        let (is_new, next) = (self.row() != Some(row), ScriptRun::new(riddle, solution.cube, None));
        self.run = Some(match &self.run {
            Some(last) => next.at_speed_of(last),
            None => next,
        });
        is_new
    }

    /// Stops the count, or starts it again.
    pub(super) fn set_counting(&mut self, on: bool) {
        if self.status != Status::Done {
            self.status = if on { Status::Working } else { Status::GaveUp };
        }
    }

    /// Such as "At least 1,200 solutions".
    pub fn headline(&self) -> Text {
        self.counts
            .as_ref()
            .map_or_else(|| text!(digit_counting), |it| words::solutions(&it.solutions))
    }

    /// What goes over the list, if it does not have every solution.
    pub fn list_note(&self) -> Option<Text> {
        let count = self.solutions.len();
        let is_partial = self.counts.as_ref()?.solutions.digits != count.to_string();
        is_partial.then(|| text!(digit_solve_first, count))
    }

    /// How far the count has got, from 0 to 1000, while there is more to do than one slice.
    pub fn progress(&self) -> Option<usize> {
        self.counts.as_ref().filter(|_| self.status == Status::Working).map(|it| it.thousandths)
    }

    /// The present step of the run or, at its end, what the count has found.
    pub(super) fn caption(&self, riddle: &Riddle) -> Text {
        let run = self.run.as_ref().filter(|it| !it.has_ended());
        run.map_or_else(|| self.count_caption(), |it| it.caption(riddle))
    }

    pub(super) fn count_caption(&self) -> Text {
        let Some(counts) = self.counts.as_ref().filter(|_| self.status != Status::Working) else {
            // The count changes too often to be read out.
            return text!(digit_solve_counting);
        };
        let (solutions, answers) = (self.headline(), words::answers(counts));
        match self.status {
            Status::Done if self.solutions.is_empty() => text!(digit_solve_none),
            Status::Done => Text::sentences([text!(digit_solve_found, solutions), answers]),
            _ => Text::sentences([text!(digit_solve_stopped, solutions), answers]),
        }
    }
}
