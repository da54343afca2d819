//! Requests about Happy Cubes. Each takes milliseconds, so none is done in slices.

use serde::{Deserialize, Serialize};
use tantalizer::happy::{Analysis, Difficulty, Face, Fraction, Indicators, Node, Placement};
use tantalizer_notation::happy::{Puzzle, text};

/// The difficulties, easiest first.
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// Something to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The greedy tree and the indicators of the set with this text.
    Analyse(String),
    /// A new set, from its side, its place in [`DIFFICULTIES`] and a seed in decimal.
    Generate(usize, usize, String),
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The analysis.
    Analyse(Findings),
    /// The new set's text.
    Generate(String),
}

/// An [`Analysis`] as plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// c1, the solutions, and cs1 to cs6.
    counts: Vec<usize>,
    /// P and the expected steps.
    fractions: Vec<String>,
    /// The level, face and matrix of each node in turn.
    tree: Vec<usize>,
}

impl Request {
    pub(crate) fn answer(&self) -> Result<Answer, String> {
        Ok(match self {
            Self::Analyse(text) => {
                let set = text::read(text).map_err(|error| format!("{error:?}"))?.puzzle.set()?;
                Answer::Analyse(Findings::of(&set.analyse()))
            }
            Self::Generate(side, difficulty, seed) => {
                let seed = seed.parse().map_err(|_| "A seed is a whole number.")?;
                let difficulty = *DIFFICULTIES.get(*difficulty).ok_or("No such difficulty.")?;
                let puzzle = Puzzle::generate(*side, difficulty, seed);
                Answer::Generate(text::write(&puzzle.ok_or("A side is from 4 to 8 cells.")?))
            }
        })
    }
}

impl Findings {
    fn of(Analysis { indicators: it, tree, .. }: &Analysis) -> Self {
        let node = |node: &Node| [node.level, node.face as usize, node.placement.index()];
        Self {
            counts: [&[it.c1, it.solutions][..], &it.levels, &[it.dead_ends]].concat(),
            fractions: vec![it.probability.to_string(), it.steps.to_string()],
            tree: tree.iter().flat_map(node).collect(),
        }
    }

    /// What it stands for.
    pub fn analysis(&self) -> Option<Analysis> {
        let &[c1, solutions, ref levels @ .., dead_ends] = self.counts.as_slice() else {
            return None;
        };
        let fraction = |at: usize| Fraction::parse(self.fractions.get(at)?);
        let (levels, probability, steps) = (levels.try_into().ok()?, fraction(0)?, fraction(1)?);
        let node = |&[level, face, matrix]: &[usize; 3]| {
            Some(Node::new(level, *Face::ALL.get(face)?, Placement::all().nth(matrix)?))
        };
        Some(Analysis::new(
            Indicators::new(c1, solutions, levels, dead_ends, probability, steps),
            self.tree.as_chunks().0.iter().map(node).collect::<Option<_>>()?,
        ))
    }
}

#[test]
fn an_analysis_crosses_the_wire_whole() {
    let analysis = tantalizer::happy::generate(5, Difficulty::Hard, 1).unwrap().analyse();
    assert_eq!(Findings::of(&analysis).analysis(), Some(analysis));
}
