use std::fmt;

/// Something that can be pointed at. It lights up in every view that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A whole block, or a whole piece.
    Block(usize),
    /// A block and one of its faces, or a piece and one of its cubes.
    Face(usize, usize),
    /// A block and one of its pairs of opposite faces.
    Edge(usize, usize),
    /// One side of a tower, from bottom to top.
    Side(usize),
    /// A colour, which is also a vertex of the graph.
    Colour(usize),
    /// A place in a cube that is being built: a cell, or a whole face.
    Cell(usize),
    /// A row and a column of a matrix.
    Entry(usize, usize),
    /// A node of a search tree.
    Node(usize),
}

impl Spot {
    /// The block that it belongs to.
    pub fn block(self) -> Option<usize> {
        match self {
            Self::Block(block) | Self::Face(block, _) | Self::Edge(block, _) => Some(block),
            _ => None,
        }
    }

    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let kind = words.next()?;
        let mut number = || words.next()?.parse().ok();
        match kind {
            "block" => Some(Self::Block(number()?)),
            "face" => Some(Self::Face(number()?, number()?)),
            "edge" => Some(Self::Edge(number()?, number()?)),
            "side" => Some(Self::Side(number()?)),
            "colour" => Some(Self::Colour(number()?)),
            "cell" => Some(Self::Cell(number()?)),
            "entry" => Some(Self::Entry(number()?, number()?)),
            "node" => Some(Self::Node(number()?)),
            _ => None,
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Block(block) => write!(f, "block {block}"),
            Self::Face(block, face) => write!(f, "face {block} {face}"),
            Self::Edge(block, axis) => write!(f, "edge {block} {axis}"),
            Self::Side(side) => write!(f, "side {side}"),
            Self::Cell(cell) => write!(f, "cell {cell}"),
            Self::Entry(row, column) => write!(f, "entry {row} {column}"),
            Self::Node(node) => write!(f, "node {node}"),
            Self::Colour(colour) => write!(f, "colour {colour}"),
        }
    }
}
