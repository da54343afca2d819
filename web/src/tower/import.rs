use tantalizer_notation::tower::text::{self, FaceOrder, OrderSource, Reading, Suggestion};
use tantalizer_play::tower::Intent;
use tantalizer_scene::tower::net;
use web_sys::{File, HtmlSelectElement};
use yew::prelude::*;

use crate::browser::files;
use crate::shell::controls::{Button, file_button, note, sending, text_area};
use crate::shell::picture::svg;

const BLOCKS_TO_PREVIEW: usize = 6;
const MOST_SUGGESTIONS: usize = 5;
const EXAMPLE: &str = "One block a line, such as\n\nred green blue white red red\nGWRBRR\n\nSpreadsheets and JSON work too.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub file: Option<File>,
    pub conclude: Callback<Intent>,
}

pub enum Message {
    Open(File),
    /// New text, or why a file had none.
    Text(Result<String, String>),
    Order(FaceOrder),
}

/// Pasted or opened text, beside what it is read as. The puzzle changes only when that is accepted.
#[derive(Default)]
pub struct Import {
    text: String,
    order: Option<FaceOrder>,
    outcome: Option<Result<Reading, String>>,
}

impl Component for Import {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message_batch(
            context.props().file.clone().map(Message::Open).into_iter().collect(),
        );
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if let Some(file) =
            context.props().file.clone().filter(|file| old.file.as_ref() != Some(file))
        {
            context.link().send_message(Message::Open(file));
        }
        false
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Open(file) => {
                self.order = None;
                context.link().send_future(async { Message::Text(files::read(file).await) });
                return false;
            }
            Message::Text(Err(cause)) => {
                self.outcome = Some(Err(cause));
                return true;
            }
            Message::Text(Ok(text)) => self.text = text,
            Message::Order(order) => self.order = Some(order),
        }
        let mut outcome = text::read(&self.text, self.order.as_ref());
        // An order chosen for cubes must not stand in the way of the octahedra pasted next.
        if outcome.is_err()
            && self.order.is_some()
            && let Ok(reading) = text::read(&self.text, None)
        {
            (self.order, outcome) = (None, Ok(reading));
        }
        self.outcome =
            (!self.text.trim().is_empty()).then(|| outcome.map_err(|error| error.to_string()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let typed = context.link().callback(|text| Message::Text(Ok(text)));
        let (result, accept) = match &self.outcome {
            None => (note("about", "Paste or type a puzzle, open a file, or drop one here."), None),
            Some(Err(cause)) => (note("error", cause.clone()), None),
            Some(Ok(reading)) => {
                let pick = Intent::Pick(Box::new(reading.puzzle.clone()));
                (self.preview(context, reading), Some(sending(&context.props().conclude, pick)))
            }
        };
        let enabled = accept.is_some();
        html! {
            <>
                <div class="import">
                    { text_area("Puzzle text", EXAMPLE, &self.text, &typed) }
                    <div class="reading" role="status">{ result }</div>
                </div>
                <div class="row">
                    { Button::new("Use this puzzle", accept.unwrap_or_default()).class("primary").enabled(enabled).view() }
                    { file_button("Open a file", &context.link().callback(Message::Open)) }
                </div>
            </>
        }
    }
}

impl Import {
    fn preview(&self, context: &Context<Self>, reading: &Reading) -> Html {
        let puzzle = &reading.puzzle;
        let suggestion = |suggestion: &Suggestion| {
            let (suggestion, text) = (suggestion.clone(), self.text.clone());
            let warning = note("error", suggestion.to_string());
            let fix = context.link().callback(move |()| Message::Text(Ok(suggestion.apply(&text))));
            html! { <div class="row">{ warning }{ Button::new("Fix it", fix).view() }</div> }
        };
        let net = |block: usize| {
            let mut picture = net(puzzle, block, None);
            picture.shapes.iter_mut().for_each(|shape| shape.button = None);
            svg(&picture)
        };
        html! {
            <>
                <h3>{ format!("{}, {} colours", puzzle.size(), puzzle.tower.colours().count()) }</h3>
                { for reading.suggestions.iter().take(MOST_SUGGESTIONS).map(suggestion) }
                { order_choice(context, reading) }
                <div class="nets">{ for (0..puzzle.tower.height().min(BLOCKS_TO_PREVIEW)).map(net) }</div>
                { for reading.notes.iter().map(|text| note("about", text.clone())) }
            </>
        }
    }
}

fn order_choice(context: &Context<Import>, reading: &Reading) -> Html {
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
    let onchange = context.link().batch_callback(move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        orders.get(usize::try_from(chosen).ok()?).cloned().map(Message::Order)
    });
    html! { <label class="order">{ label }<select {onchange}>{ options }</select></label> }
}
