//! Why a text is not a Happy Cube.

use tantalizer::happy::Piece;
use tantalizer_notation::happy::text::Cause;

use crate::{Text, text};

impl From<&Cause> for Text {
    fn from(cause: &Cause) -> Self {
        match *cause {
            Cause::Shared(ref cause) => cause.into(),
            Cause::NoPieces => text!(reading_happy_no_pieces),
            Cause::Numbers => text!(reading_happy_numbers),
            Cause::TooMuch => text!(reading_happy_too_much),
            Cause::SecondCube => text!(reading_happy_second_cube),
            Cause::Shape => text!(reading_happy_shape),
            Cause::FewPieces { found } => text!(reading_happy_few_pieces, found),
            Cause::ManyPieces { found } => text!(reading_happy_many_pieces, found),
            Cause::AfterSix => text!(reading_happy_after_six),
            Cause::Side { found } => {
                let (least, most) = Piece::SIDES.into_inner();
                text!(reading_happy_side, found, least, most)
            }
            Cause::Hole { ref mark } => text!(reading_happy_hole, piece = Self::verbatim(mark)),
            Cause::Rows { piece, found, needed } => text!(reading_happy_rows, piece, found, needed),
            Cause::Cells { piece, found, needed } => {
                text!(reading_happy_cells, piece, found, needed)
            }
            Cause::TouchingCells { piece, found, needed } => {
                text!(reading_happy_touching_cells, piece, found, needed)
            }
            Cause::ShortRow { piece } => text!(reading_happy_short_row, piece),
            Cause::Wide { piece, side } => text!(reading_happy_wide, piece, side),
            Cause::Stray { ref word, piece: Some(piece) } => {
                text!(reading_happy_stray_in_piece, word = Self::verbatim(word), piece)
            }
            Cause::Stray { ref word, piece: None } => {
                text!(reading_happy_stray, word = Self::verbatim(word))
            }
            Cause::Rim { found, needed } => text!(reading_happy_rim, found, needed),
            Cause::Corner { piece } => text!(reading_happy_corner, piece),
            Cause::FramePieces { found } => text!(reading_happy_frame_pieces, found),
            Cause::OutsideSquare { mark, side } => {
                text!(reading_happy_outside_square, piece = Self::verbatim(mark), side)
            }
        }
    }
}
