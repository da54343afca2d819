use super::maps::DisjointComponents;
use super::stacker::Stacker;
use super::{Stack, Tower};
use crate::{Budget, Listing, Progress, Resumable};

/// Why a tower has no solution: the first step of the graph method that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// There are fewer colours than blocks, so every side repeats one.
    TooFewColours {
        /// How many colours there are.
        colours: usize,
    },
    /// Every side must show this colour, but it is on fewer faces than there are sides.
    RareColour {
        /// The colour.
        colour: usize,
        /// How many faces it is on.
        faces: usize,
    },
    /// The graph has no component.
    NoComponent,
    /// There are components, but too few that share no edge to make a map.
    ComponentsOverlap {
        /// The most that share no edge. With 1, every two components share one.
        most: usize,
    },
    /// There are maps, but none of them stacks.
    NoMapFits,
    /// The search has ruled out every arrangement. This is all that can be said where there is no
    /// graph, or there are too many maps to go through.
    Exhausted,
}

/// Finds one solution of a tower, or the reason that there is none.
pub struct Solver {
    tower: Tower,
    stage: Stage,
}

enum Stage {
    Stacking(Stacker),
    /// Looks for `size` components that share no edge, to see how far the method gets.
    Explaining {
        size: usize,
        sets: DisjointComponents,
    },
    Answered(Result<Stack, Reason>),
}

impl Solver {
    /// Starts the search.
    pub fn new(tower: &Tower) -> Self {
        let stage = match colour_shortage(tower) {
            Some(reason) => Stage::Answered(Err(reason)),
            None => Stage::Stacking(Stacker::new(tower)),
        };
        Self { tower: tower.clone(), stage }
    }

    /// Whether there is a solution, once that is known. It may be long before the [`Reason`] is.
    pub fn solvable(&self) -> Option<bool> {
        match &self.stage {
            Stage::Stacking(_) => None,
            Stage::Explaining { .. } => Some(false),
            Stage::Answered(answer) => Some(answer.is_ok()),
        }
    }

    /// What to do once `size` components are known to share no edge, though nothing stacks.
    fn explaining_beyond(&self, size: usize) -> Stage {
        let solid = self.tower.solid();
        let whole = solid.sides() / 2;
        if !solid.has_few_maps() {
            Stage::Answered(Err(Reason::Exhausted))
        } else if size == whole {
            Stage::Answered(Err(Reason::NoMapFits))
        } else if size + 1 == whole && solid.twists() == 1 {
            // Such a solid's maps all stack, so there can be none.
            Stage::Answered(Err(Reason::ComponentsOverlap { most: size }))
        } else {
            let sets = DisjointComponents::new(&self.tower, size + 1);
            Stage::Explaining { size: size + 1, sets }
        }
    }
}

fn colour_shortage(tower: &Tower) -> Option<Reason> {
    let colours = tower.colours().count();
    if colours < tower.height() {
        return Some(Reason::TooFewColours { colours });
    }
    let colour = tower.colours().min_by_key(|&colour| tower.faces_of()[colour])?;
    let faces = tower.faces_of()[colour];
    (tower.is_tight() && faces < tower.solid().sides())
        .then_some(Reason::RareColour { colour, faces })
}

impl Resumable for Solver {
    type Answer = Result<Stack, Reason>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Self::Answer> {
        loop {
            self.stage = match &mut self.stage {
                Stage::Answered(answer) => return Some(answer.clone()),
                Stage::Stacking(stacker) => match stacker.resume(budget)? {
                    Some(stack) => Stage::Answered(Ok(stack)),
                    None => self.explaining_beyond(0),
                },
                &mut Stage::Explaining { size, ref mut sets } => match sets.advance(budget) {
                    Progress::Found(_) => self.explaining_beyond(size),
                    Progress::Paused => return None,
                    Progress::Done if size == 1 => Stage::Answered(Err(Reason::NoComponent)),
                    Progress::Done => {
                        Stage::Answered(Err(Reason::ComponentsOverlap { most: size - 1 }))
                    }
                },
            };
        }
    }
}
