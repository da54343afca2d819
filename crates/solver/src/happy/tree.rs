//! The greedy tree: every attempt of someone who always fills the face with the fewest candidates.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use num_rational::Ratio;

use super::solutions::Fitter;
use super::{Assembly, Face, Fraction, PIECES, Placement, Set};

/// One placing of a piece in the greedy tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// How many pieces were placed before it: 0 at the root, and 5 at a solution.
    pub level: usize,
    /// The face that it fills.
    pub face: Face,
    /// The piece, as it lies there.
    pub placement: Placement,
}

impl Node {
    #[doc(hidden)]
    pub fn new(level: usize, face: Face, placement: Placement) -> Self {
        Self { level, face, placement }
    }
}

/// The paper's measures of how hard a cube is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Indicators {
    /// The least column sum of F.
    pub c1: usize,
    /// How many different solutions there are.
    pub solutions: usize,
    /// cs1 to cs5: the nodes on each level of the greedy tree.
    pub levels: [usize; 5],
    /// cs6: the leaves that are not solutions.
    pub dead_ends: usize,
    /// P: the chance of finishing without ever taking a piece back.
    pub probability: Fraction,
    /// The expected number of placings after the first, when candidates are tried in random order.
    /// With no solution, that is the whole tree.
    pub steps: Fraction,
}

impl Indicators {
    #[doc(hidden)]
    pub fn new(
        c1: usize,
        solutions: usize,
        levels: [usize; 5],
        dead_ends: usize,
        probability: Fraction,
        steps: Fraction,
    ) -> Self {
        Self { c1, solutions, levels, dead_ends, probability, steps }
    }

    /// The share of the leaves that are solutions.
    pub fn leaf_ratio(&self) -> Fraction {
        let solved = self.levels[4] as u128;
        Fraction::new(solved, solved + self.dead_ends as u128).unwrap_or_default()
    }
}

/// How hard a cube is, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The measures.
    pub indicators: Indicators,
    /// The greedy tree, in the order that backtracking visits it. The root is on the front, and
    /// level 1 on the top.
    pub tree: Vec<Node>,
}

impl Analysis {
    #[doc(hidden)]
    pub fn new(indicators: Indicators, tree: Vec<Node>) -> Self {
        Self { indicators, tree }
    }
}

/// The measures of what hangs under a node. The fields are in the order in which they break ties.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    nodes: usize,
    dead_ends: usize,
    probability: Reverse<Ratio<u128>>,
    steps: Ratio<u128>,
    levels: [usize; 5],
}

type Branches = (Score, Vec<Node>);

fn whole(number: usize) -> Ratio<u128> {
    Ratio::from_integer(number as u128)
}

impl Score {
    /// Of a node whose children are on `level`.
    fn over(children: &[Self], level: usize) -> Self {
        let mut score = Self { dead_ends: children.is_empty().into(), ..Self::default() };
        let (mut solvable, mut wasted) = (0, 0);
        for child in children {
            score.nodes += 1 + child.nodes;
            score.dead_ends += child.dead_ends;
            score.levels = core::array::from_fn(|at| score.levels[at] + child.levels[at]);
            if child.probability.0 > whole(0) {
                solvable += 1;
                score.probability.0 += child.probability.0;
                score.steps += child.steps + whole(1);
            } else {
                wasted += 1 + child.nodes;
            }
        }
        score.levels[level - 1] = children.len();
        score.probability.0 /= whole(children.len().max(1));
        // A failing branch is tried if it comes before all the solvable ones.
        score.steps = score.steps / whole(solvable.max(1)) + whole(wasted) / whole(solvable + 1);
        score
    }
}

impl Fitter<'_> {
    /// The simplest tree under an assembly of `level` pieces, two or more.
    fn grow(&self, assembly: Assembly, level: usize) -> Branches {
        if level == PIECES {
            return (Score { probability: Reverse(whole(1)), ..Score::default() }, Vec::new());
        }
        let open = |face: &Face| assembly.on(*face).is_none() && self.is_cornered(&assembly, *face);
        let choices = Face::ALL.map(|it| open(&it).then(|| self.candidates(&assembly, it).count()));
        let fewest = choices.into_iter().flatten().min();
        let tied = Face::ALL.into_iter().filter(|&face| choices[face as usize] == fewest);
        let trees = tied.map(|face| self.branch(assembly, level, face));
        trees.min_by_key(|(score, _)| *score).unwrap_or_default()
    }

    fn branch(&self, assembly: Assembly, level: usize, face: Face) -> Branches {
        let (mut scores, mut nodes) = (Vec::new(), Vec::new());
        for placement in self.candidates(&assembly, face) {
            let (score, below) = self.grow(assembly.with(face, placement), level + 1);
            scores.push(score);
            nodes.push(Node { level, face, placement });
            nodes.extend(below);
        }
        (Score::over(&scores, level), nodes)
    }

    fn simplest_tree(&self) -> Branches {
        let start = |placement: Placement| Assembly::default().with(Face::Front, placement);
        let choices = |placement: Placement| self.candidates(&start(placement), Face::Top).count();
        let starts: Vec<(Placement, usize)> =
            self.set.silhouettes().map(|(it, _)| (it, choices(it))).collect();
        let fewest = starts.iter().map(|it| it.1).min();
        let trees = starts.iter().filter(|it| Some(it.1) == fewest).map(|&(placement, _)| {
            let (score, below) = self.branch(start(placement), 1, Face::Top);
            (score, [vec![Node { level: 0, face: Face::Front, placement }], below].concat())
        });
        trees.min_by_key(|(score, _)| *score).unwrap_or_default()
    }
}

impl Set {
    /// Grows the greedy tree, and measures it.
    pub fn analyse(&self) -> Analysis {
        let (score, tree) = Fitter::new(self).simplest_tree();
        let indicators = Indicators {
            c1: Placement::all().map(|column| self.column_sum(column)).min().unwrap_or(0),
            solutions: self.solutions().len(),
            levels: score.levels,
            dead_ends: score.dead_ends,
            probability: Fraction(score.probability.0),
            steps: Fraction(score.steps),
        };
        Analysis { indicators, tree }
    }
}
