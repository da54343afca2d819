//! What colours are called.

use tantalizer_notation::colour::Colour;

use crate::{Text, text};

/// A name that puzzle text has as a keyword is translated. Any other is the user's own.
impl From<&Colour> for Text {
    fn from(colour: &Colour) -> Self {
        match colour.name.as_str() {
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
            _ if colour.is_unnamed() => {
                text!(colour_unnamed, symbol = Self::verbatim(&colour.symbol))
            }
            name => Self::verbatim(name),
        }
    }
}
