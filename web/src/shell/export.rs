use tantalizer_play::AnySession;
use tantalizer_scene::{portrait, portrait_names};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::controls::{Button, note};
use super::icon::Icon;
use crate::browser::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: AnySession,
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
        let title = &session.outline().name.to_string();
        self.failed = match message {
            Message::Text => {
                files::save(&format!("{}.txt", files::stem(title)), "text/plain", &session.text())
                    .is_err()
            }
            Message::Picture { graph, png } => {
                let subject = files::stem(&portrait_names(session)[usize::from(graph)].to_string());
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
        let button = |label: Text, message: Message| {
            Button::new(label, context.link().callback(move |()| message)).icon(Icon::SAVE).view()
        };
        let picture = |(graph, png): (bool, bool)| {
            let subject = &portrait_names(&context.props().session)[usize::from(graph)];
            button(
                if png { text!(export_png, subject) } else { text!(export_svg, subject) },
                Message::Picture { graph, png },
            )
        };
        let pictures = [(false, false), (false, true), (true, false), (true, true)].map(picture);
        html! {
            <>
                <div class="files">{ for pictures }{ button(text!(export_text), Message::Text) }</div>
                if self.failed {
                    { note("error", text!(export_failed)) }
                }
            </>
        }
    }
}
