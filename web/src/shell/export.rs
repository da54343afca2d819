use tantalizer_play::Session;
use tantalizer_scene::{portrait, portrait_names};
use yew::prelude::*;

use super::controls::{Button, note};
use super::icon::Icon;
use crate::browser::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
}

#[derive(Clone, Copy)]
pub enum Message {
    Text,
    Picture { graph: bool, png: bool },
    Saved(bool),
}

/// Buttons that save the puzzle as text, or its pictures.
pub struct Export {
    failed: bool,
}

impl Component for Export {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { failed: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let session = &context.props().session;
        let title = session.outline().name;
        self.failed = match message {
            Message::Text => files::save(
                &format!("{}.txt", files::stem(title)),
                "text/plain",
                &session.here().text(),
            )
            .is_err(),
            Message::Picture { graph, png } => {
                let subject = files::stem(portrait_names(session)[usize::from(graph)]);
                let (name, picture) =
                    (format!("{}-{subject}", files::stem(title)), portrait(session, graph));
                if !png {
                    self.failed = files::save(
                        &format!("{name}.svg"),
                        "image/svg+xml",
                        &picture.document(title),
                    )
                    .is_err();
                    return true;
                }
                context.link().send_future(async move {
                    Message::Saved(files::save_png(&format!("{name}.png"), &picture).await.is_ok())
                });
                false
            }
            Message::Saved(saved) => !saved,
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let button = |label: String, message: Message| {
            Button::new(label, context.link().callback(move |()| message)).icon(Icon::SAVE).view()
        };
        let picture = |(graph, png): (bool, bool)| {
            let subject = portrait_names(&context.props().session)[usize::from(graph)];
            button(
                format!("{subject} as {}", if png { "PNG" } else { "SVG" }),
                Message::Picture { graph, png },
            )
        };
        let pictures = [(false, false), (false, true), (true, false), (true, true)].map(picture);
        html! {
            <>
                <div class="files">{ for pictures }{ button("Puzzle as text".into(), Message::Text) }</div>
                if self.failed {
                    { note("error", "The browser would not make that file. Try another kind.") }
                }
            </>
        }
    }
}
