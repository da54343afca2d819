//! What a reader assumed or skipped.

use serde::{Deserialize, Serialize};

/// One thing that was assumed, skipped or noticed in reading a puzzle. Lines count from 1, a solid
/// is known by its number of `faces`, and the user's words are cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is as its variant describes")]
pub enum Note {
    /// The title was too long.
    TitleCut,
    /// An order of faces was given for a puzzle that is no tower.
    OrderNotForFamily,
    /// A colour word appears once, and is one letter from another.
    Mistyped { line: usize, found: String, meant: String },

    /// The solid was told by its number of faces.
    Solid { faces: usize },
    /// A line above the blocks became the title.
    Title { line: usize },
    /// A line above the blocks was skipped.
    Skipped { line: usize, text: String },
    /// A line gave the number of blocks.
    Count { line: usize },
    /// A line listed the colours.
    Palette { line: usize },
    /// A line that is unlike the others was read as a block, since the kind is stated.
    OddBlock { line: usize },
    /// The blocks' numbers or names were skipped.
    Labels,
    /// Columns that name no face were skipped.
    OtherColumns,
    /// A record's values that name no face were skipped.
    OtherValues,
    /// Each word of one list is a block.
    ListOfBlocks,
    /// Each column is a block.
    BlocksInColumns,
    /// The blocks are nets.
    Nets,
    /// A cube is a few words, with a letter for each face.
    LetterPairs,
    /// Three lines of two faces are a cube.
    LinesOfPairs,
    /// Six lines of one face are a cube.
    LinesOfFaces,
    /// A comment lists the faces in another order than was used.
    OrderInComment { line: usize, order: String },
    /// An order of faces was given for another solid.
    OrderNotForSolid { order: String, faces: usize },
    /// One colour is a word, and the rest are numbers.
    StrayWord { line: usize, word: String },

    /// Nothing gave the tricube's shape.
    StraightTricube,
    /// Of too many colours, this is on the fewest cubes.
    RarestColour { line: usize, word: String },

    /// Of two letters, this draws the full cells.
    FullMark { mark: char },
    /// Words among the rows of a drawing were skipped. These are the first.
    Words { line: usize, text: String },
    /// Each piece is given by its rim.
    Rims,
    /// Each number is a row of a piece, with a bit for each cell.
    RowsAsNumbers,
    /// With no `shape:` line, one cube is to be built from these many pieces.
    SparePieces { found: usize },
    /// An empty line is a row of a piece.
    EmptyRow,

    /// Of several lines that ask for a number, the last counts.
    SeveralAsks,
}

/// A puzzle that has been read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Noted<Puzzle> {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What was assumed or skipped.
    pub notes: Vec<Note>,
}
