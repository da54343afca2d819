use super::graph::Graph;

/// How many colours there are. Each is on three cubes.
pub const COLOURS: usize = 9;
/// How many pieces there are: the tricube, and twelve dicubes.
pub const PIECES: usize = 13;

/// The shape of the tricube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Three cubes in a line.
    Straight,
    /// Three cubes round a corner.
    Bent,
}

/// Thirteen coloured pieces, which may not yet make a [`Set`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// The shape of the tricube.
    pub shape: Shape,
    /// Its colours from end to end.
    pub tricube: [usize; 3],
    /// The colours of each dicube.
    pub dicubes: [[usize; 2]; PIECES - 1],
}

/// The rule that some [`Pieces`] break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of the fields say it all")]
pub enum RuleError {
    /// A colour is not below 9.
    #[error("piece {piece} has a colour that is not below {COLOURS}")]
    NoSuchColour { piece: usize },
    /// A piece repeats a colour.
    #[error("piece {piece} has colour {colour} twice")]
    OneColour { piece: usize, colour: usize },
    /// Two dicubes are alike.
    #[error("pieces {first} and {second} are the same dicube")]
    GivenTwice { first: usize, second: usize },
    /// A colour is not on exactly three cubes.
    #[error("colour {colour} is on {cubes} cubes, not 3")]
    NotThree { colour: usize, cubes: usize },
}

impl Pieces {
    /// The colours of one piece.
    pub fn piece(&self, piece: usize) -> &[usize] {
        piece.checked_sub(1).map_or(&self.tricube, |dicube| &self.dicubes[dicube])
    }

    /// How many cubes have a colour.
    #[doc(hidden)]
    pub fn cubes_of(&self, colour: usize) -> usize {
        (0..PIECES).flat_map(|piece| self.piece(piece)).filter(|&&it| it == colour).count()
    }
}

/// Pieces that keep the rules, though they may have no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set(Pieces);

impl Set {
    /// Checks the rules: no piece repeats a colour, no two dicubes are alike, and each colour is
    /// on three cubes.
    pub fn new(pieces: Pieces) -> Result<Self, RuleError> {
        for piece in 0..PIECES {
            let colours = pieces.piece(piece);
            if colours.iter().any(|&colour| colour >= COLOURS) {
                return Err(RuleError::NoSuchColour { piece });
            }
            if let Some(at) = (1..colours.len()).find(|&at| colours[..at].contains(&colours[at])) {
                return Err(RuleError::OneColour { piece, colour: colours[at] });
            }
            let alike =
                |&earlier: &usize| colours.iter().all(|it| pieces.piece(earlier).contains(it));
            if let Some(first) = (1..piece).find(alike) {
                return Err(RuleError::GivenTwice { first, second: piece });
            }
        }
        match (0..COLOURS).find(|&colour| pieces.cubes_of(colour) != 3) {
            Some(colour) => Err(RuleError::NotThree { colour, cubes: pieces.cubes_of(colour) }),
            None => Ok(Self(pieces)),
        }
    }

    /// Its pieces.
    pub fn pieces(&self) -> &Pieces {
        &self.0
    }

    pub(super) fn from_graph(graph: Graph, shape: Shape) -> Self {
        let mut dicubes = [[0; 2]; PIECES - 1];
        dicubes.iter_mut().zip(graph.edges()).for_each(|(dicube, edge)| *dicube = edge);
        Self(Pieces { shape, tricube: [0, 1, 2], dicubes })
    }

    /// Each colour's number in the paper's scheme: the tricube's come first, and the rest keep
    /// their order.
    pub(super) fn numbering(&self) -> [usize; COLOURS] {
        let (tricube, mut numbers) = (self.0.tricube, [0; COLOURS]);
        let others = (0..COLOURS).filter(|colour| !tricube.contains(colour));
        tricube.into_iter().chain(others).enumerate().for_each(|(at, colour)| numbers[colour] = at);
        numbers
    }

    pub(super) fn graph(&self) -> Graph {
        Graph::relabelled(&self.0.dicubes, &self.numbering())
    }
}
