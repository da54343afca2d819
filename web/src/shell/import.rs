use tantalizer_notation::Reading;
use tantalizer_notation::tower::text::FaceOrder;
use tantalizer_play::{Arrival, Intent};
use web_sys::File;
use yew::prelude::*;

use super::controls::{Button, file_button, note, sending, text_area};
use crate::browser::files;
use crate::family;

const EXAMPLE: &str = "One block a line, such as\n\nred green blue white red red\nGWRBRR\n\n\
    Spreadsheets and JSON work too.\n\n\
    Or a nine-colour set:\n\ntricube: straight 1 2 3\nname: /:Z[yz";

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

/// Whether the new text starts and ends with more than half of the old.
fn keeps_most_of(old: &str, new: &str) -> bool {
    let same = |(one, other): &(u8, u8)| one == other;
    let start = old.bytes().zip(new.bytes()).take_while(same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(same).count();
    2 * (start + end) > old.len()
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
            Message::Text(Ok(text)) => {
                // A chosen order outlasts a correction, but is not for the next puzzle.
                if !keeps_most_of(&self.text, &text) {
                    self.order = None;
                }
                self.text = text;
            }
            Message::Order(order) => self.order = Some(order),
        }
        let outcome = Reading::of(&self.text, self.order.as_ref());
        self.outcome = (!self.text.trim().is_empty())
            .then(|| outcome.map_err(|error| tantalizer_words::Text::from(&error).to_string()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let typed = context.link().callback(|text| Message::Text(Ok(text)));
        let (result, accept) = match &self.outcome {
            None => (note("about", "Paste or type a puzzle, open a file, or drop one here."), None),
            Some(Err(cause)) => (note("error", cause.clone()), None),
            Some(Ok(reading)) => {
                let pick = Intent::Follow(Box::new(reading.link()), Arrival::Pick);
                let preview = family::preview(
                    reading,
                    &self.text,
                    &typed,
                    &context.link().callback(Message::Order),
                );
                let notes = reading
                    .notes()
                    .iter()
                    .map(|it| note("about", tantalizer_words::Text::from(it).to_string()));
                (
                    html! { <>{ preview }<div>{ for notes }</div></> },
                    Some(sending(&context.props().conclude, pick)),
                )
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
