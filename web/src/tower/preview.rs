//! What some text was read as, for the import dialog.

use tantalizer_notation::tower::text::{FaceOrder, OrderSource, Reading, Suggestion};
use tantalizer_scene::tower::net;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::shell::controls::{Button, note};
use crate::shell::picture::svg;

const BLOCKS_TO_PREVIEW: usize = 6;
const MOST_SUGGESTIONS: usize = 5;

pub fn preview(
    reading: &Reading,
    text: &str,
    retype: &Callback<String>,
    reorder: &Callback<FaceOrder>,
) -> Html {
    let puzzle = &reading.puzzle;
    let suggestion = |suggestion: &Suggestion| {
        let (suggestion, text) = (suggestion.clone(), text.to_owned());
        let warning = note("error", tantalizer_words::Text::from(&suggestion.note()));
        let fix = retype.reform(move |()| suggestion.apply(&text));
        html! { <div class="row">{ warning }{ Button::new("Fix it", fix).view() }</div> }
    };
    let net = |block: usize| {
        let mut picture = net(puzzle, block, None);
        picture.shapes.iter_mut().for_each(|shape| shape.button = None);
        svg(&picture)
    };
    html! {
    <>
        <h3>{ format!("{}, {} colours", tantalizer_words::tower::size(puzzle), puzzle.tower.colours().count()) }</h3>
        { for reading.suggestions.iter().take(MOST_SUGGESTIONS).map(suggestion) }
        { order_choice(reading, reorder.clone()) }
        <div class="nets">{ for (0..puzzle.tower.height().min(BLOCKS_TO_PREVIEW)).map(net) }</div>
    </>
    }
}

fn order_choice(reading: &Reading, reorder: Callback<FaceOrder>) -> Html {
    let mut orders = FaceOrder::common(reading.puzzle.tower.solid());
    if !orders.contains(&reading.order) {
        orders.insert(0, reading.order.clone());
    }
    let label = match reading.order_source {
        OrderSource::Assumed => "Face order (assumed: check the nets)",
        OrderSource::Stated => "Face order (as the text says)",
        OrderSource::Chosen => "Face order (your choice)",
    };
    let option = |order: &FaceOrder| html! { <option selected={*order == reading.order}>{ order.to_string() }</option> };
    let options: Html = orders.iter().map(option).collect();
    let onchange = move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(order) = usize::try_from(chosen).ok().and_then(|at| orders.get(at)) {
            reorder.emit(order.clone());
        }
    };
    html! { <label class="order">{ label }<select {onchange}>{ options }</select></label> }
}
