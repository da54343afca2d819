//! Whether an entered set has a solution and, if not, which slips of its owner's would explain that.

use serde::{Deserialize, Serialize};
use tantalizer::Budget;
use tantalizer::nine::Classes;
use tantalizer::tower::Solver;
use tantalizer_notation::entry::{Entry, Form, PartValue};
use tantalizer_notation::link::Link;
use tantalizer_notation::{happy, nine, tower};

use crate::{Refusal, Work};

/// The most changes that are tried.
pub const MOST_TRIES: usize = 2_000;
/// The most steps that a changed tower is searched for.
const STEPS_A_TRY: u64 = 400_000;
/// About what it costs to make a changed set and start its search.
const STEPS_TO_START: u64 = 20_000;
/// The most slips that are listed.
pub const MOST_SLIPS: usize = 60;

/// A puzzle that a set has been recognised as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Known {
    /// It is the ready puzzle with this title, whatever its colours.
    Ready(String),
    /// It has every indicator of the paper's cube with this name, so it may be that.
    LikeShopCube(String),
}

/// A change that gives a set a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// One part, or two that were swapped, with the values that they should have.
    pub changes: Vec<PartValue>,
    /// The puzzle that the set would then be.
    pub known: Option<Known>,
}

/// What is known of a set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Nothing, so far.
    #[default]
    Unknown,
    /// It has a solution.
    Solvable {
        /// The puzzle that it is.
        known: Option<Known>,
    },
    /// It has none.
    Unsolvable {
        /// Those that make it a known puzzle come first, and then single parts before swaps.
        slips: Vec<Slip>,
        /// Whether every change has been settled, and every slip listed.
        is_complete: bool,
    },
}

pub(crate) fn work(entry: &Entry) -> Result<Box<dyn Work>, Refusal> {
    let puzzle = entry.puzzle().ok_or(Refusal::BadPuzzle)?;
    let mut untried = changes(entry);
    let is_cut_short = untried.len() > MOST_TRIES;
    untried.truncate(MOST_TRIES);
    untried.reverse();
    Ok(Box::new(SlipSearch {
        entry: entry.clone(),
        own: Some(Trial::new(puzzle)),
        untried,
        is_cut_short,
        classes: matches!(entry.form(), Form::Nine(_)).then(Classes::new),
        verdict: Verdict::Unknown,
    }))
}

/// Each other value of each part, and then each swap of two parts of a piece. A nine-colour set's
/// short pieces read the same from either end, so there two parts of any pieces may be swapped.
fn changes(entry: &Entry) -> Vec<Vec<PartValue>> {
    let mut parts = Vec::new();
    for (piece, values) in entry.pieces().iter().enumerate() {
        let known = values.iter().flatten().enumerate();
        parts.extend(known.map(|(part, &value)| PartValue { piece, part, value }));
    }
    let mut all = Vec::new();
    for &old in &parts {
        let others = (0..entry.values()).filter(|&value| value != old.value);
        all.extend(others.map(|value| vec![PartValue { value, ..old }]));
    }
    let crosses_pieces = matches!(entry.form(), Form::Nine(_));
    for (at, &one) in parts.iter().enumerate() {
        for &other in &parts[at + 1..] {
            if one.value != other.value && (crosses_pieces || one.piece == other.piece) {
                let swapped = [(one, other.value), (other, one.value)];
                all.push(swapped.map(|(it, value)| PartValue { value, ..it }).into());
            }
        }
    }
    all
}

/// The search for any solution of one set.
struct Trial {
    puzzle: Link,
    solver: Option<Solver>,
}

impl Trial {
    fn new(puzzle: Link) -> Self {
        Self { puzzle, solver: None }
    }

    /// Whether there is one, unless the budget runs out first. Only a tower can take that long.
    fn decide(&mut self, budget: &mut Budget) -> Option<bool> {
        match &self.puzzle {
            Link::Tower(it) => {
                self.solver.get_or_insert_with(|| Solver::new(&it.puzzle.tower)).decide(budget)
            }
            Link::Nine(it) => Some(it.puzzle.set().is_ok_and(|set| !set.solutions().is_empty())),
            Link::Happy(it) => Some(it.puzzle.set().is_ok_and(|set| !set.solutions().is_empty())),
            _ => Some(false),
        }
    }

    fn known_as(&self, classes: Option<&Classes>) -> Option<Known> {
        match (&self.puzzle, classes) {
            (Link::Tower(it), _) => {
                tower::library::same_game(&it.puzzle).map(|it| Known::Ready(it.title.clone()))
            }
            (Link::Nine(it), Some(classes)) => {
                let class = |it: &nine::Puzzle| {
                    it.set().ok().map(|set| (classes.number_of(&set), it.pieces.shape))
                };
                let own = class(&it.puzzle);
                nine::library::all()
                    .into_iter()
                    .find(|it| class(it) == own)
                    .map(|it| Known::Ready(it.title))
            }
            (Link::Happy(it), _) => known_foam(&it.puzzle),
            _ => None,
        }
    }
}

fn known_foam(puzzle: &happy::Puzzle) -> Option<Known> {
    if let Some(ready) = happy::library::same_pieces(puzzle) {
        return Some(Known::Ready(ready.title));
    }
    let set = puzzle.set().ok().filter(|it| it.side() == happy::paper::SIDE)?;
    let name = happy::paper::paper_cube_with(&set.analyse().indicators)?;
    Some(Known::LikeShopCube(name.into()))
}

struct SlipSearch {
    entry: Entry,
    /// That of the set as it was entered, until it is decided.
    own: Option<Trial>,
    /// The next is last.
    untried: Vec<Vec<PartValue>>,
    is_cut_short: bool,
    classes: Option<Classes>,
    verdict: Verdict,
}

impl Work for SlipSearch {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        if let Some(own) = &mut self.own {
            self.verdict = match own.decide(budget) {
                None => return false,
                Some(true) => Verdict::Solvable { known: own.known_as(self.classes.as_ref()) },
                Some(false) => Verdict::Unsolvable { slips: Vec::new(), is_complete: false },
            };
            self.own = None;
        }
        let Verdict::Unsolvable { slips, is_complete } = &mut self.verdict else { return true };
        let mut left = budget.left();
        while let Some(changes) = self.untried.pop() {
            let Some(mut trial) = self.entry.with(&changes).puzzle().map(Trial::new) else {
                continue;
            };
            let mut own_budget = Budget::new(STEPS_A_TRY);
            match trial.decide(&mut own_budget) {
                Some(true) => {
                    slips.push(Slip { changes, known: trial.known_as(self.classes.as_ref()) });
                    tiny_sort::stable::sort_by_key(slips, |it| it.known.is_none());
                }
                Some(false) => {}
                None => self.is_cut_short = true,
            }
            self.is_cut_short |= slips.len() > MOST_SLIPS;
            slips.truncate(MOST_SLIPS);
            left = left.saturating_sub(STEPS_TO_START + STEPS_A_TRY - own_budget.left());
            if left == 0 {
                return false;
            }
        }
        *is_complete = !self.is_cut_short;
        true
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Slips(self.verdict.clone())
    }
}
