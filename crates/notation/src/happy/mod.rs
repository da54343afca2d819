//! Happy Cubes as people know them: six numbered pieces with a title.

pub mod library;
pub mod link;
mod position;
pub mod text;
pub mod times;

pub use position::Position;
use tantalizer::happy::{Difficulty, Face, PIECES, Piece, Set, SetError};

/// Six pieces of one size, with their title. While they are being edited they may break a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// One line of at most [`MAX_TITLE`](crate::MAX_TITLE) characters. It may be empty.
    pub title: String,
    /// The pieces.
    pub pieces: [Piece; PIECES],
}

/// The word for a difficulty, in titles and on screen.
pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        _ => "Hard",
    }
}

impl Puzzle {
    /// A new set with one solution, titled with its seed; or `None` if no piece has that side.
    pub fn generate(side: usize, difficulty: Difficulty, seed: u64) -> Option<Self> {
        let set = tantalizer::happy::generate(side, difficulty, seed)?;
        let title = format!("{} {side}×{side}, no. {seed}", difficulty_name(difficulty));
        Some(Self { title, pieces: *set.pieces() })
    }

    /// Its title, or something to call it if it has none.
    pub fn name(&self) -> &str {
        if self.title.is_empty() { "Untitled cube" } else { &self.title }
    }

    /// How many cells wide its pieces are.
    pub fn side(&self) -> usize {
        self.pieces[0].side()
    }

    /// Its kind in words, such as "6 pieces, 5×5".
    pub fn size(&self) -> String {
        format!("6 pieces, {0}×{0}", self.side())
    }

    /// The set, or a sentence on the rule that the pieces break.
    pub fn set(&self) -> Result<Set, String> {
        Set::new(self.pieces).map_err(|broken| match broken {
            SetError::DetachedCorner { piece, row, column } => format!(
                "The {} {} corner of piece {} is detached: it needs a cell beside it.",
                if row == 0 { "top" } else { "bottom" },
                if column == 0 { "left" } else { "right" },
                piece + 1
            ),
            SetError::Total { found, needed } => format!(
                "The pieces have {found} cells, not {needed}: {} too {}. {}",
                found.abs_diff(needed),
                if found < needed { "few" } else { "many" },
                self.suspects()
            ),
            other => other.to_string(),
        })
    }

    /// Where a wrong total may come from: the pieces that one changed cell would mend.
    fn suspects(&self) -> String {
        let mends = |piece: usize, (row, column): (usize, usize)| {
            let mut pieces = self.pieces;
            pieces[piece] = pieces[piece].toggled(row, column);
            Set::new(pieces).is_ok_and(|set| !set.solutions().is_empty())
        };
        let mend = |piece: usize| {
            Some((piece, self.pieces[piece].rim_cells().find(|&cell| mends(piece, cell))?))
        };
        let mut suspects = (0..PIECES).filter_map(mend);
        if let Some(first) = suspects.next() {
            let others: Vec<String> = suspects.map(|(piece, _)| (piece + 1).to_string()).collect();
            let others = if others.is_empty() {
                String::new()
            } else {
                format!(", or piece {}", others.join(" or "))
            };
            let (piece, (row, column)) = first;
            return format!(
                "Check piece {} (row {}, column {}){others}.",
                piece + 1,
                row + 1,
                column + 1
            );
        }
        let cells = self.pieces.map(|piece| piece.cells().to_string());
        format!("Pieces 1 to 6 have {}.", cells.join(", "))
    }
}

/// The word for a face, in text and on screen.
pub fn face_name(face: Face) -> &'static str {
    ["front", "top", "right", "bottom", "left", "back"][face as usize]
}

/// Where a face lies in the net: its column and its row.
pub fn net_place(face: Face) -> [usize; 2] {
    [[1, 1], [1, 0], [2, 1], [1, 2], [0, 1], [3, 1]][face as usize]
}
