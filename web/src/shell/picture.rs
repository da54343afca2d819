//! Puts pictures on the page, and finds what in them is pointed at.

use tantalizer_play::Spot;
use tantalizer_scene::{Picture, Shape, Theme};
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use crate::browser;

/// An `svg` element. Screen readers skip it unless it has buttons, so label what holds it.
pub fn svg(picture: &Picture) -> Html {
    let mut svg = VTag::new("svg");
    svg.add_attribute("class", "picture");
    svg.add_attribute("viewBox", picture.view_box());
    if picture.shapes.iter().all(|shape| shape.button.is_none()) {
        svg.add_attribute("aria-hidden", "true");
    }
    for (name, value) in Picture::ROOT_ATTRIBUTES {
        svg.add_attribute(name, value);
    }
    svg.add_children(picture.shapes.iter().map(element));
    svg.into()
}

fn element(shape: &Shape) -> Html {
    let mut element = shape.element(Theme::Page);
    element.attributes.extend(shape.spot.map(|spot| ("data-spot", spot.to_string())));
    if let Some(name) = &shape.button {
        element.attributes.extend([
            ("role", "button".into()),
            ("tabindex", "0".into()),
            ("aria-label", name.clone()),
        ]);
    }
    let mut tag = VTag::new(element.tag);
    let attribute = |(name, value): (&'static str, String)| {
        (name.into(), AttributeOrProperty::Attribute(value.into()))
    };
    tag.attributes = Attributes::IndexMap(std::rc::Rc::new(
        element.attributes.into_iter().map(attribute).collect(),
    ));
    if let Some(text) = element.text {
        tag.add_child(text.into());
    }
    tag.into()
}

/// What an event happened on.
pub fn spot_of(event: &Event) -> Option<Spot> {
    Spot::parse(&browser::within(event, "[data-spot]")?.get_attribute("data-spot")?)
}
