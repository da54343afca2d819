//! The solver's analysis of a cube, in types that serde can send. The solver does not depend on serde.

use serde::{Deserialize, Serialize};
use tantalizer::happy::{Analysis, Face, Fraction, Indicators, Node, Placement};

/// An [`Analysis`] as plain data. The fields are those of its [`Indicators`], and its tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnalysisData {
    c1: usize,
    solutions: usize,
    levels: [usize; 5],
    dead_ends: usize,
    /// Fractions are written as in "19/2", since their terms can be too large for JavaScript.
    probability: String,
    steps: String,
    tree: Vec<NodeData>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct NodeData {
    level: usize,
    #[serde(with = "FaceData")]
    face: Face,
    /// Which of the set's 48 matrices it places.
    matrix: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Face")]
enum FaceData {
    Front,
    Top,
    Right,
    Bottom,
    Left,
    Back,
}

impl AnalysisData {
    pub(super) fn of(Analysis { indicators, tree, .. }: &Analysis) -> Self {
        let Indicators { c1, solutions, levels, dead_ends, probability, steps, .. } = *indicators;
        let (probability, steps) = (probability.to_string(), steps.to_string());
        let node = |&Node { level, face, placement, .. }: &Node| NodeData {
            level,
            face,
            matrix: placement.index(),
        };
        let tree = tree.iter().map(node).collect();
        Self { c1, solutions, levels, dead_ends, probability, steps, tree }
    }

    /// The analysis that it was made from.
    pub fn analysis(&self) -> Option<Analysis> {
        let Self { c1, solutions, levels, dead_ends, .. } = *self;
        let (probability, steps) =
            (Fraction::parse(&self.probability)?, Fraction::parse(&self.steps)?);
        let node = |&NodeData { level, face, matrix }: &NodeData| {
            Some(Node::new(level, face, Placement::all().nth(matrix)?))
        };
        Some(Analysis::new(
            Indicators::new(c1, solutions, levels, dead_ends, probability, steps),
            self.tree.iter().map(node).collect::<Option<_>>()?,
        ))
    }
}
