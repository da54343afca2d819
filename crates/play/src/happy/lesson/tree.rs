//! Backtracking through the greedy tree, node by node.

use tantalizer::happy::{Analysis, Assembly, Node, PIECES};
use tantalizer_words::happy::face_name;
use tantalizer_words::{Text, text};

/// The greedy tree, whose nodes are numbered in the order that they are tried.
#[derive(Clone, Copy)]
pub struct GreedyTree<'a> {
    /// The nodes.
    pub nodes: &'a [Node],
}

impl<'a> GreedyTree<'a> {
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

    /// What the backtracking does to reach a node, and what it finds there.
    pub(super) fn caption(self, node: usize) -> Text {
        let Some(&Node { level, face, placement, .. }) = self.nodes.get(node) else {
            return Text::default();
        };
        let (piece, face) = (placement.piece() + 1, face_name(face));
        let step = match node.checked_sub(1).map(|before| self.nodes[before].level + 1 - level) {
            None => text!(happy_tree_first, piece, face),
            Some(back) => text!(happy_tree_try, back, piece, face),
        };
        let outcome = match self.children(node).next().map(|it| face_name(self.nodes[it].face)) {
            _ if self.is_solution(node) => text!(happy_tree_whole),
            None => text!(happy_tree_dead_end),
            Some(face) => text!(happy_tree_next, face, count = self.children(node).count()),
        };
        let end = (node + 1 == self.nodes.len()).then(|| text!(happy_tree_last));
        Text::sentences([step, outcome].into_iter().chain(end))
    }
}
