use tantalizer_notation::tower::text;
use tantalizer_scene::tower::{GraphView, Rig};
use tantalizer_scene::{Picture, vec2};
use yew::prelude::*;

use super::Shared;
use crate::browser::files;
use crate::shell::controls::{Button, note};
use crate::shell::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Shared,
}

#[derive(Clone, Copy)]
pub enum Subject {
    Tower,
    Graph,
}

#[derive(Clone, Copy)]
pub enum Message {
    Text,
    Svg(Subject),
    Png(Subject),
    Saved(bool),
}

/// Buttons that save the puzzle as text, or its pictures.
pub struct Export {
    failed: bool,
}

fn picture(session: &Shared, subject: Subject) -> (&'static str, Picture) {
    let size = vec2(720.0, 800.0);
    match subject {
        Subject::Tower => ("tower", Rig::portrait(session, size)),
        Subject::Graph => ("graph", GraphView::of(session).draw(size)),
    }
}

impl Component for Export {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { failed: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let session = &context.props().session;
        let (puzzle, stem) = (session.puzzle(), files::stem(session.puzzle().name()));
        self.failed = match message {
            Message::Text => {
                files::save(&format!("{stem}.txt"), "text/plain", &text::write(puzzle)).is_err()
            }
            Message::Svg(subject) => {
                let (name, picture) = picture(session, subject);
                files::save(
                    &format!("{stem}-{name}.svg"),
                    "image/svg+xml",
                    &picture.document(puzzle.name()),
                )
                .is_err()
            }
            Message::Png(subject) => {
                let (name, picture) = picture(session, subject);
                let name = format!("{stem}-{name}.png");
                context.link().send_future(async move {
                    Message::Saved(files::save_png(&name, &picture).await.is_ok())
                });
                false
            }
            Message::Saved(saved) => !saved,
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let button = |(label, message): (&'static str, Message)| {
            Button::new(label, context.link().callback(move |()| message)).icon(Icon::SAVE).view()
        };
        let files = [
            ("Tower as SVG", Message::Svg(Subject::Tower)),
            ("Tower as PNG", Message::Png(Subject::Tower)),
            ("Graph as SVG", Message::Svg(Subject::Graph)),
            ("Graph as PNG", Message::Png(Subject::Graph)),
            ("Puzzle as text", Message::Text),
        ];
        html! {
            <>
                <div class="files">{ for files.map(button) }</div>
                if self.failed {
                    { note("error", "The browser would not make that file. Try another kind.") }
                }
            </>
        }
    }
}
