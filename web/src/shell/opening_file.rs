//! Files that go into a box of text.

use tantalizer_notation::text::MAX_BYTES;
use tantalizer_play::{OpeningFile, TextFile};
use tantalizer_words::{Text, text};
use web_sys::{File, FileList, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::controls::{Button, buttons, note, sending, words};
use super::icon::Icon;
use crate::browser::files;

fn all(list: Option<&FileList>) -> Vec<File> {
    (0..u32::MAX).map_while(|at| list?.get(at)).collect()
}

/// The files that a drop brings.
pub fn dropped(event: &DragEvent) -> Vec<File> {
    all(event.data_transfer().and_then(|it| it.files()).as_ref())
}

/// A button that lets someone choose a file, or with `multiple` several.
pub fn files_button(label: Text, multiple: bool, open: &Callback<Vec<File>>) -> Html {
    let onchange = open.reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let files = all(input.files().as_ref());
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
        files
    });
    html! { <label class="button">{ Icon::IMPORT.view() }{ words(label) }<input class="unseen" type="file" {multiple} {onchange} /></label> }
}

/// A listener for `ondrop` that takes files for itself. The page would take them for a puzzle.
pub fn catching_files(open: Callback<Vec<File>>) -> Callback<DragEvent> {
    Callback::from(move |event: DragEvent| {
        let files = dropped(&event);
        if !files.is_empty() {
            event.stop_propagation();
            event.prevent_default();
            open.emit(files);
        }
    })
}

/// Sends the first file's text, or why it has none.
pub fn reading_text(send: Callback<Result<TextFile, Text>>) -> Callback<Vec<File>> {
    Callback::from(move |chosen: Vec<File>| {
        let (Some(file), send) = (chosen.into_iter().next(), send.clone()) else { return };
        spawn_local(async move {
            let (name, text) = (file.name(), files::read(file).await);
            send.emit(text.map(|text| TextFile { name, text }));
        });
    })
}

/// Sends the text of each file, or why one has none. No more are read than show them to be too large.
pub fn reading_all(send: Callback<Result<Vec<TextFile>, Text>>) -> Callback<Vec<File>> {
    async fn read(chosen: Vec<File>) -> Result<Vec<TextFile>, Text> {
        let (mut read, mut bytes) = (Vec::new(), 0);
        for file in chosen {
            let (name, text) = (file.name(), files::read(file).await?);
            bytes += text.len();
            read.push(TextFile { name, text });
            if bytes > MAX_BYTES {
                break;
            }
        }
        Ok(read)
    }
    Callback::from(move |chosen: Vec<File>| {
        let send = send.clone();
        if !chosen.is_empty() {
            spawn_local(async move { send.emit(read(chosen).await) });
        }
    })
}

/// Why a file could not be opened, or the question whether it is to replace the box's text.
pub fn remarks(file: &OpeningFile, replace: &Callback<bool>) -> Option<Html> {
    match file {
        OpeningFile::None => None,
        OpeningFile::Failed(cause) => Some(note("error", cause)),
        OpeningFile::Offered(offer) => {
            let answers = vec![
                Button::new(text!(homework_replace), sending(replace, true)).class("accent"),
                Button::new(text!(homework_do_not_replace), sending(replace, false)),
            ];
            Some(html! {
                <div class="option">
                    { note("strong", offer.question()) }
                    { for offer.start().into_iter().map(|line| note("about", line)) }
                    { buttons("row", text!(homework_replace_choice), answers) }
                </div>
            })
        }
    }
}
