//! What colours are called.

use tantalizer_notation::colour::Colour;

use crate::{Text, text};

/// A name that puzzle text has as a keyword is translated. Any other is the user's own.
impl From<&Colour> for Text {
    fn from(colour: &Colour) -> Self {
        match keyword_name(&colour.name) {
            Some(name) => name,
            None if colour.is_unnamed() => {
                text!(colour_unnamed, symbol = Self::verbatim(&colour.symbol))
            }
            None => Self::verbatim(&colour.name),
        }
    }
}

/// What a colour is called, if puzzle text has its name as a keyword.
pub(crate) fn keyword_name(name: &str) -> Option<Text> {
    Some(match name {
        "red" => text!(colour_red),
        "blue" => text!(colour_blue),
        "yellow" => text!(colour_yellow),
        "green" => text!(colour_green),
        "white" => text!(colour_white),
        "black" => text!(colour_black),
        "ebony" => text!(colour_ebony),
        "orange" => text!(colour_orange),
        "cyan" => text!(colour_cyan),
        "purple" => text!(colour_purple),
        "violet" => text!(colour_violet),
        "magenta" => text!(colour_magenta),
        "pink" => text!(colour_pink),
        "brown" => text!(colour_brown),
        "grey" => text!(colour_grey),
        "lime" => text!(colour_lime),
        "teal" => text!(colour_teal),
        "navy" => text!(colour_navy),
        _ => return None,
    })
}

/// What is written on a colour's faces: its symbol or, if that is its name's English initial, the language's.
///
/// No two colours of a puzzle get the same. A translated initial has a small letter, which no symbol has.
pub fn initial(colour: &Colour) -> Text {
    initial_of(&colour.symbol, &colour.name)
}

pub(crate) fn initial_of(symbol: &str, name: &str) -> Text {
    match (symbol, name) {
        ("R", "red") => text!(initial_red),
        ("B", "blue") => text!(initial_blue),
        ("Y", "yellow") => text!(initial_yellow),
        ("G", "green") => text!(initial_green),
        ("W", "white") => text!(initial_white),
        ("K", "black") => text!(initial_black),
        ("E", "ebony") => text!(initial_ebony),
        ("O", "orange") => text!(initial_orange),
        ("C", "cyan") => text!(initial_cyan),
        ("P", "purple") => text!(initial_purple),
        ("V", "violet") => text!(initial_violet),
        ("M", "magenta") => text!(initial_magenta),
        ("PI", "pink") => text!(initial_pink),
        ("BR", "brown") => text!(initial_brown),
        ("GR", "grey") => text!(initial_grey),
        ("L", "lime") => text!(initial_lime),
        ("T", "teal") => text!(initial_teal),
        ("N", "navy") => text!(initial_navy),
        _ => Text::verbatim(symbol),
    }
}

/// Those of several colours, with this between them.
pub fn initials<'a>(colours: impl IntoIterator<Item = &'a Colour>, between: &'static str) -> Text {
    Text::joined(colours.into_iter().map(initial), between)
}
