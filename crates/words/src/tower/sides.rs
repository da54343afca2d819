//! What a tower's sides are called. Ten-sided towers number all but the first three.

use tantalizer::Solid;

use crate::{Text, text};

/// A keyword for a message to choose by, such as `back_left`.
fn keyword(solid: Solid, side: usize) -> Text {
    Text::verbatim(solid.side_name(side).replace(' ', "_"))
}

/// Such as "back left" or "side 7".
pub fn side_name(solid: Solid, side: usize) -> Text {
    text!(tower_side, side = keyword(solid, side), number = side + 1)
}

/// Such as "on the left" or "in front".
pub fn on_side(solid: Solid, side: usize) -> Text {
    text!(tower_on_side, side = keyword(solid, side), number = side + 1)
}

/// Such as "the left and right sides": a side and the one opposite.
pub fn pair_of_sides(solid: Solid, side: usize) -> Text {
    let opposite = side + solid.sides() / 2;
    if solid.has_few_maps() {
        text!(tower_named_sides, one = side_name(solid, side), other = side_name(solid, opposite))
    } else {
        text!(tower_numbered_sides, one = side + 1, other = opposite + 1)
    }
}

/// Such as "left to right": the component whose arrows run from this side to the one opposite.
pub fn component_name(solid: Solid, side: usize) -> Text {
    let opposite = side_name(solid, side + solid.sides() / 2);
    text!(tower_graph_sides, side = side_name(solid, side), opposite)
}

/// What each of a solid's [hidden](Solid::hidden) places is called.
pub fn hidden_names(solid: Solid) -> Vec<Text> {
    match solid.faces() - solid.sides() {
        1 => vec![text!(tower_base)],
        2 => vec![text!(tower_top), text!(tower_bottom)],
        all => {
            let tops = (1..=all / 2).map(|number| text!(tower_top_numbered, number));
            tops.chain((1..=all / 2).map(|number| text!(tower_bottom_numbered, number))).collect()
        }
    }
}
