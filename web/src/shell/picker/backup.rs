//! The buttons that save everything stored as one file, and open such a file.

use tantalizer_notation::backup;
use tantalizer_play::store::Store;
use tantalizer_words::{Text, text};
use web_sys::File;
use yew::prelude::*;

use crate::browser::files;
use crate::shell::controls::{Button, note};
use crate::shell::icon::Icon;
use crate::shell::opening_file::files_button;

const FILE_NAME: &str = "tantalizer-backup.json";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub restored: Callback<()>,
}

pub enum Message {
    Save,
    Open(Vec<File>),
    Read(Option<Vec<u8>>),
}

pub struct Backup {
    /// What came of the last press.
    outcome: Option<Result<Text, Text>>,
}

impl Component for Backup {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { outcome: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { store, restored, .. } = context.props();
        self.outcome = match message {
            Message::Save => {
                Some(match files::save(FILE_NAME, "application/json", &store.backup()) {
                    Ok(()) => Ok(text!(backup_saved)),
                    Err(_) => Err(text!(backup_not_saved)),
                })
            }
            Message::Open(mut chosen) => {
                let Some(file) = chosen.pop() else { return false };
                let read = async move {
                    Message::Read(files::bytes(&file, backup::Backup::MAX_BYTES).await)
                };
                context.link().send_future(read);
                None
            }
            Message::Read(None) => Some(Err(text!(backup_unreadable))),
            Message::Read(Some(bytes)) => {
                let outcome = store.restore(&bytes).inspect(|_| restored.emit(()));
                Some(outcome.map(Text::from).map_err(Text::from))
            }
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { store, .. }, scope) = (context.props(), context.link());
        let outcome = match self.outcome.clone() {
            Some(Ok(done)) => Some(note("about", done)),
            Some(Err(cause)) => Some(note("error", cause)),
            None => store.has_unsaved().then(|| note("error", text!(backup_needed))),
        };
        html! {
            <>
                <div class="row">
                    { Button::new(text!(backup_save), scope.callback(|()| Message::Save)).icon(Icon::SAVE).view() }
                    { files_button(text!(backup_open), false, &scope.callback(Message::Open)) }
                </div>
                <div role="status" class="remarks">{ outcome }</div>
            </>
        }
    }
}
