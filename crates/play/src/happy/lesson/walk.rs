//! Backtracking through the greedy tree, node by node.

use tantalizer::happy::{Analysis, Assembly, Fraction, Indicators, Node, PIECES};
use tantalizer_notation::counted;
use tantalizer_notation::happy::face_name;

use crate::Sentence;

/// The greedy tree, whose nodes are numbered in the order that they are tried.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    /// The nodes.
    pub nodes: &'a [Node],
}

impl<'a> Walk<'a> {
    /// Of an analysis.
    pub fn new(analysis: &'a Analysis) -> Self {
        Self { nodes: &analysis.tree }
    }

    /// The node that one hangs from.
    pub fn parent(self, node: usize) -> Option<usize> {
        let level = self.nodes.get(node)?.level;
        self.nodes[..node].iter().rposition(|it| it.level < level)
    }

    /// A node, and those above it up to the root.
    pub fn path(self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node).filter(|&it| it < self.nodes.len()), move |&it| {
            self.parent(it)
        })
    }

    /// The partial cube at a node.
    pub fn assembly(self, node: usize) -> Assembly {
        let nodes = self.path(node).map(|it| self.nodes[it]);
        nodes.fold(Assembly::default(), |assembly, it| assembly.with(it.face, it.placement))
    }

    /// The nodes that hang from one.
    pub fn children(self, node: usize) -> impl Iterator<Item = usize> + Clone {
        let (nodes, level) = (self.nodes, self.nodes[node].level);
        let below = (node + 1..nodes.len()).take_while(move |&it| nodes[it].level > level);
        below.filter(move |&it| nodes[it].level == level + 1)
    }

    /// Whether a node completes the cube.
    pub fn is_solution(self, node: usize) -> bool {
        self.nodes[node].level + 1 == PIECES
    }

    /// Whether nothing can follow a node, though the cube is not whole.
    pub fn is_dead_end(self, node: usize) -> bool {
        !self.is_solution(node) && self.children(node).next().is_none()
    }

    /// A node in a few words, such as "piece 3 on the left".
    pub fn name(self, node: usize) -> String {
        let Node { face, placement, .. } = self.nodes[node];
        format!("piece {} on the {}", placement.piece() + 1, face_name(face))
    }

    pub(super) fn caption(self, node: usize) -> Sentence {
        let Some(level) = self.nodes.get(node).map(|it| it.level) else {
            return Sentence::default();
        };
        let sentence = match node.checked_sub(1).map(|before| self.nodes[before].level + 1 - level)
        {
            None => Sentence::new("Start with "),
            Some(0) => Sentence::new("Try "),
            Some(back) => Sentence::new(format!("Take back {}, and try ", counted(back, "piece"))),
        };
        let sentence = sentence.stress(self.name(node)).say(". ");
        let sentence = match self.children(node).next().map(|it| face_name(self.nodes[it].face)) {
            _ if self.is_solution(node) => sentence.stress("The cube is whole."),
            None => sentence.stress("Dead end:").say(" nothing fits one of the next faces."),
            Some(face) => {
                let choices = counted(self.children(node).count(), "candidate");
                sentence.say(format!("The {face} has the fewest ways on: {choices}."))
            }
        };
        if node + 1 == self.nodes.len() {
            sentence.say(" That was the last branch.")
        } else {
            sentence
        }
    }
}

/// The indicators that a person reads, each with its name.
pub fn measures(indicators: &Indicators) -> [(&'static str, String); 6] {
    let rounded = |fraction: Fraction| {
        let (exact, tenths) = (fraction.to_string(), (fraction.to_f64() * 10.0).round() as usize);
        let sign = if exact.ends_with("/2") || exact.ends_with("/5") { '=' } else { '≈' };
        if exact.contains('/') {
            format!("{exact} {sign} {}.{}", tenths / 10, tenths % 10)
        } else {
            exact
        }
    };
    [
        ("First choices (c1,\u{a0}cs1)", format!("{}, {}", indicators.c1, indicators.levels[0])),
        (
            "Later ones (cs2–cs5)",
            indicators.levels[1..].iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
        ),
        ("Dead ends (cs6)", indicators.dead_ends.to_string()),
        ("First-try chance (P)", indicators.probability.to_string()),
        ("Expected steps", rounded(indicators.steps)),
        ("Leaf ratio", indicators.leaf_ratio().to_string()),
    ]
}
