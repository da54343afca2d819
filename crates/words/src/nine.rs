//! The wording of nine-colour sets.

use tantalizer::nine::{COLOURS, NameError, RuleError, Set, Shape, coordinates};
use tantalizer_api::nine::Column;
use tantalizer_notation::colour::Colour;
use tantalizer_notation::nine::Puzzle;

use crate::colour::keyword_name;
use crate::{Text, ready, text};

/// What a puzzle is called.
pub fn name(puzzle: &Puzzle) -> Text {
    ready::name(tantalizer_notation::Family::Nine, &puzzle.title)
}

/// Such as "13 pieces, the long one bent".
pub fn size(puzzle: &Puzzle) -> Text {
    match puzzle.pieces.shape {
        Shape::Straight => text!(nine_size_straight),
        Shape::Bent => text!(nine_size_bent),
    }
}

/// Such as "4–7".
pub fn piece_symbols(puzzle: &Puzzle, piece: usize) -> Text {
    crate::colour::initials(puzzle.pieces.piece(piece).iter().map(|&it| &puzzle.colours[it]), "–")
}

/// Such as "short piece 4–7".
pub fn piece_name(puzzle: &Puzzle, piece: usize) -> Text {
    let symbols = piece_symbols(puzzle, piece);
    if piece == 0 { text!(nine_tricube, symbols) } else { text!(nine_dicube, symbols) }
}

/// What a colour is called beside its picture. One that has only a number gets its hue's name too: "green (4)".
pub fn colour_name(colour: &Colour) -> Text {
    match colour.hue.name().filter(|_| colour.is_unnamed()).and_then(keyword_name) {
        Some(hue) => text!(nine_numbered_colour, hue, symbol = Text::verbatim(&colour.symbol)),
        None => colour.into(),
    }
}

/// The colour of one of a piece's cubes.
pub fn cube_colour(puzzle: &Puzzle, piece: usize, cube: usize) -> Text {
    colour_name(&puzzle.colours[puzzle.pieces.piece(piece)[cube]])
}

/// Such as "top layer, row 1, column 3".
pub fn cell_name(cell: usize) -> Text {
    let [x, y, layer] = coordinates(cell);
    text!(nine_cell, layer, row = y + 1, column = x + 1)
}

/// The set, or a sentence on the rule that its pieces break.
pub fn checked_set(puzzle: &Puzzle) -> Result<Set, Text> {
    puzzle.set().map_err(|error| match error {
        RuleError::OneColour { piece, colour } => {
            let (piece, colour) = (piece_name(puzzle, piece), &puzzle.colours[colour]);
            text!(nine_rule_repeated_colour, piece, colour)
        }
        RuleError::GivenTwice { second, .. } => {
            text!(nine_rule_repeated_dicube, piece = piece_name(puzzle, second))
        }
        RuleError::NotThree { .. } => uneven_colours(puzzle),
        _ => text!(nine_rule_other),
    })
}

/// There are 27 cubes, so a colour that has too many always comes with one that has too few.
fn uneven_colours(puzzle: &Puzzle) -> Text {
    let counts = (0..COLOURS).map(|it| (&puzzle.colours[it], puzzle.pieces.cubes_of(it)));
    match counts.filter(|&(_, cubes)| cubes != 3).collect::<Vec<_>>()[..] {
        [(a, a_cubes), (b, b_cubes)] => text!(nine_rule_two_uneven, a, a_cubes, b, b_cubes),
        [(a, a_cubes), (b, b_cubes), (c, c_cubes), ..] => {
            text!(nine_rule_three_uneven, a, a_cubes, b, b_cubes, c, c_cubes)
        }
        _ => text!(nine_rule_other),
    }
}

/// A clause on why no set has a name.
impl From<NameError> for Text {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Length { found } => text!(nine_refused_name_length, found),
            NameError::Character { position, found } => {
                text!(nine_refused_name_character, position, found = Self::verbatim(found))
            }
            _ => text!(nine_refused_name),
        }
    }
}

/// The two lines that head a column of the table: its group, and its own name.
pub fn column_heading(column: Column) -> [Text; 2] {
    match column {
        Column::Members => [text!(nine_group_members), text!(nine_column_all)],
        Column::ReducedMembers => [text!(nine_group_members), text!(nine_column_reduced)],
        Column::StraightEdge => [text!(nine_group_straight), text!(nine_column_edge)],
        Column::StraightCentre => [text!(nine_group_straight), text!(nine_column_centre)],
        Column::BentCorner => [text!(nine_group_bent), text!(nine_column_corner)],
        Column::BentEdge => [text!(nine_group_bent), text!(nine_column_edge)],
        Column::BentCentre => [text!(nine_group_bent), text!(nine_column_centre)],
        Column::StraightTotal => [text!(nine_group_solutions), text!(nine_column_straight)],
        Column::BentTotal => [text!(nine_group_solutions), text!(nine_column_bent)],
        Column::Connected => [text!(nine_group_graph), text!(nine_column_connected)],
        Column::Triangles => [text!(nine_group_graph), text!(nine_column_triangles)],
        Column::Symmetries => [text!(nine_group_graph), text!(nine_column_symmetries)],
    }
}
