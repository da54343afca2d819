//! A proof by cases that a tower has no solution.

use serde::{Deserialize, Serialize};
use tantalizer::tower::{
    Component, Components, Edge, Fit, Map, Maps, Reason, Solver, Tower, Verdict,
};
use tantalizer::{Budget, Listing, Progress, Resumable};
use tantalizer_notation::tower::Puzzle;

use super::{Answer, explain, numbered};
use crate::job::Work;

/// With more components or maps than this, nobody would follow the cases.
const MOST_CASES: usize = 500;
const COMPONENTS_A_PAGE: usize = 12;
/// How many edges to try in looking for the longest dead end.
const DEAD_END_STEPS: usize = 100_000;

/// The whole proof. A tower with a solution has no cases.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// Every component, as the axis that it takes from each block.
    pub components: Vec<Vec<usize>>,
    /// The steps of the argument. The last is its conclusion.
    pub cases: Vec<Case>,
}

/// One step of a [`Proof`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The components to draw. With none, draw the whole graph.
    pub shown: Vec<usize>,
    /// The edges to light up, each as its block and axis.
    pub lit: Vec<Vec<usize>>,
    /// The argument.
    pub text: String,
}

fn case(shown: Vec<usize>, lit: impl IntoIterator<Item = Edge>, text: String) -> Case {
    Case { shown, lit: lit.into_iter().map(|it| vec![it.block, it.axis]).collect(), text }
}

pub(super) struct Prover {
    puzzle: Puzzle,
    solver: Solver,
    components: (Components, Vec<Component>),
    maps: (Maps, Vec<Map>),
    proof: Proof,
}

/// Lists on until the end or just past the limit, and says whether it got there.
fn gather<L: Listing>((listing, found): &mut (L, Vec<L::Item>), budget: &mut Budget) -> bool {
    while found.len() <= MOST_CASES {
        match listing.advance(budget) {
            Progress::Found(item) => found.push(item),
            Progress::Paused => return false,
            Progress::Done => break,
        }
    }
    true
}

impl Work for Prover {
    fn resume(&mut self, budget: &mut Budget) -> bool {
        let reason = match self.solver.resume(budget) {
            None => return false,
            Some(Ok(_)) => return true,
            Some(Err(reason)) => reason,
        };
        let listed = matches!(reason, Reason::ComponentsOverlap { .. } | Reason::NoMapFits);
        if listed && !(gather(&mut self.components, budget) && gather(&mut self.maps, budget)) {
            return false;
        }
        let components = self.components.1.iter().map(|it| it.axes().to_vec()).collect();
        self.proof = Proof { components, cases: self.cases(reason) };
        true
    }

    fn so_far(&self) -> crate::Answer {
        crate::Answer::Tower(Answer::Proof(self.proof.clone()))
    }
}

impl Prover {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            solver: Solver::new(&puzzle.tower),
            components: (Components::new(&puzzle.tower), Vec::new()),
            maps: (Maps::new(&puzzle.tower), Vec::new()),
            proof: Proof::default(),
            puzzle,
        }
    }

    fn cases(&self, reason: Reason) -> Vec<Case> {
        let (tower, count) = (&self.puzzle.tower, self.components.1.len());
        let conclusion = format!("{} So no tower exists.", explain(reason, &self.puzzle));
        let mut cases = Vec::new();
        match reason {
            Reason::RareColour { colour, .. } => {
                let touching = tower.edges().filter(|&edge| tower.ends(edge).contains(&colour));
                return vec![case(vec![], touching, conclusion)];
            }
            Reason::Exhausted => {}
            Reason::NoComponent => cases.extend(self.dead_ends()),
            _ if count.max(self.maps.1.len()) > MOST_CASES => {
                let text = format!(
                    "There are more than {MOST_CASES} cases: too many to draw. The solver has been through them all."
                );
                cases.push(case(vec![], [], text));
            }
            _ => {
                let all: Vec<usize> = (0..count).collect();
                for page in all.chunks(COMPONENTS_A_PAGE) {
                    let text = match count {
                        1 => "This is the graph’s only component.".into(),
                        _ if page.len() == count => {
                            format!("These are all {count} components of the graph.")
                        }
                        _ => format!(
                            "The graph has {count} components. Here are {} to {}.",
                            page[0] + 1,
                            page[0] + page.len()
                        ),
                    };
                    cases.push(case(page.to_vec(), [], text));
                }
                if self.maps.1.is_empty() {
                    cases.extend((1..count).flat_map(|next| self.overlaps(next - 1)));
                }
                cases.extend(self.maps.1.iter().enumerate().map(|(at, map)| self.bogus(at, map)));
            }
        }
        cases.push(case(vec![], [], conclusion));
        cases
    }

    /// Why no map has this component as its lowest-numbered one.
    fn overlaps(&self, first: usize) -> Vec<Case> {
        let (all, number) = (&self.components.1, first + 1);
        let shares = |a: usize, b: usize| all[a].edges().zip(all[b].edges()).any(|(a, b)| a == b);
        let (crossing, apart): (Vec<usize>, Vec<usize>) =
            (number..all.len()).partition(|&it| shares(first, it));
        let with_first = |others: &[usize]| [&[first], others].concat();
        let mut cases = Vec::new();
        for page in crossing.chunks(COMPONENTS_A_PAGE - 1) {
            let text = format!(
                "Component {number} cannot go with {}: the lit edges are shared.",
                numbered(page, "or")
            );
            let shared =
                |edge: &Edge| page.iter().any(|&it| all[it].axes()[edge.block] == edge.axis);
            cases.push(case(with_first(page), all[first].edges().filter(shared), text));
        }
        for page in apart.chunks(COMPONENTS_A_PAGE - 1) {
            let text = match apart.len() {
                1 => format!(
                    "After component {number}, only {} avoids it, and a map needs two that do.",
                    page[0] + 1
                ),
                _ => format!(
                    "Components {} avoid {number}, but any two that avoid it share an edge.",
                    numbered(page, "and")
                ),
            };
            let shared = |edge: &Edge| {
                apart.iter().filter(|&&it| all[it].axes()[edge.block] == edge.axis).count() > 1
            };
            cases.push(case(with_first(page), self.puzzle.tower.edges().filter(shared), text));
        }
        cases
    }

    fn bogus(&self, at: usize, map: &Map) -> Case {
        let tower = &self.puzzle.tower;
        let all = &self.components.1;
        let shown: Vec<usize> =
            (0..all.len()).filter(|&it| map.components().contains(&all[it])).collect();
        let (culprit, why) = match Fit::new(tower, map).verdict() {
            Verdict::NotNeighbours { block, .. } => {
                (Some(block), format!("by block {}, some faces are not neighbours", block + 1))
            }
            _ => (None, "the twists split unevenly".into()),
        };
        let text = format!(
            "Map {} of {}: whichever way its cycles run, {why}.",
            at + 1,
            self.maps.1.len()
        );
        case(shown, tower.edges().filter(|edge| Some(edge.block) == culprit), text)
    }

    /// A case for each edge of the first block: how far a component that starts with it can get.
    fn dead_ends(&self) -> Vec<Case> {
        let tower = &self.puzzle.tower;
        let dead_end = |first: Edge| {
            let (mut longest, mut steps) = (Vec::new(), 0);
            extend(tower, &mut vec![first], &mut longest, &mut steps);
            let [one, other] = tower.ends(first).map(|colour| &self.puzzle.colours[colour].name);
            let end = match steps {
                DEAD_END_STEPS.. => "every way on touches some colour a third time".into(),
                _ => format!(
                    "every way on touches some colour a third time by block {}",
                    longest.len() + 1
                ),
            };
            case(vec![], longest, format!("Start with block 1’s {one}–{other} edge, and {end}."))
        };
        tower.edges().take_while(|edge| edge.block == 0).map(dead_end).collect()
    }
}

fn extend(tower: &Tower, path: &mut Vec<Edge>, longest: &mut Vec<Edge>, steps: &mut usize) {
    if path.len() > longest.len() {
        longest.clone_from(path);
    }
    for axis in 0..tower.solid().axes().len() {
        if path.len() == tower.height() || *steps >= DEAD_END_STEPS {
            return;
        }
        *steps += 1;
        let next = Edge { block: path.len(), axis };
        path.push(next);
        let degree = |colour: usize| {
            path.iter().flat_map(|&it| tower.ends(it)).filter(|&it| it == colour).count()
        };
        if tower.ends(next).into_iter().all(|colour| degree(colour) <= 2) {
            extend(tower, path, longest, steps);
        }
        path.pop();
    }
}
