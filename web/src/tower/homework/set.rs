//! A set that is open: its links, its sheets and its marks.

use std::rc::Rc;

use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Intent, OpenSet, Page, links_csv, marks_csv};
use tantalizer_scene::tower::print::{homework_key, homework_sheets};
use tantalizer_words::{Text, text};
use web_sys::File;
use yew::prelude::*;

use super::tables;
use crate::browser::{Address, files};
use crate::shell::controls::{Button, group, note, sending, switch, text_area};
use crate::shell::icon::Icon;
use crate::shell::opening_file::files_button;
use crate::shell::print::{Printer, Sheet};

pub fn view(
    open: &OpenSet,
    label: Text,
    open_files: &Callback<Vec<File>>,
    send: &Callback<Intent>,
) -> Html {
    let pages = [
        (Page::Links, text!(homework_links)),
        (Page::Sheets, text!(homework_sheets)),
        (Page::Marks, text!(homework_marks)),
    ];
    let back = Button::new(text!(homework_all_sets), sending(send, Intent::Open(None)));
    let top = [
        back.icon(Icon::CHEVRON_LEFT).class("terse").view(),
        note("strong", label),
        switch(text!(homework_part), &pages, &open.page, &send.reform(Intent::Page)),
    ];
    let body = match open.page {
        Page::Links => links(&open.set, send),
        Page::Sheets => sheets(&open.set),
        Page::Marks => marks(open, open_files, send),
    };
    Html::from_iter([
        group("row set", text!(homework_set), Html::from_iter(top)),
        body,
        group("row keeping", text!(homework_keeping), keeping(open, send)),
    ])
}

/// A button that saves a file, whose name ends so.
fn save_button(
    label: Text,
    set: &Rc<Set>,
    ending: &'static str,
    content: impl Fn(&Set) -> String + 'static,
    send: &Callback<Intent>,
) -> Button {
    let (set, send) = (set.clone(), send.clone());
    let save = move |()| {
        let kind = if ending.ends_with("csv") { "text/csv" } else { "text/plain" };
        if files::save(&format!("{}-{ending}", files::stem(&set.title)), kind, &content(&set))
            .is_err()
        {
            send.emit(Intent::File(Err(text!(homework_not_saved))));
        }
    };
    Button::new(label, save.into()).icon(Icon::SAVE)
}

fn keeping(open: &OpenSet, send: &Callback<Intent>) -> Html {
    let ask = |label: Text, asking| Button::new(label, sending(send, Intent::AskToRemove(asking)));
    if open.is_removing {
        return Html::from_iter([
            note("error", text!(homework_ask_remove)),
            Button::new(text!(homework_remove_yes), sending(send, Intent::Remove)).view(),
            ask(text!(homework_remove_no), false).view(),
        ]);
    }
    Html::from_iter([
        open.warning().map_or_else(|| note("about", text!(homework_kept)), |it| note("error", it)),
        save_button(text!(homework_save_set), &open.set, "homework.txt", Set::write, send).view(),
        ask(text!(homework_remove), true).icon(Icon::REMOVE).class("iconic").view(),
    ])
}

fn links(set: &Rc<Set>, send: &Callback<Intent>) -> Html {
    let save = save_button(
        text!(homework_save_links),
        set,
        "links.csv",
        |set| links_csv(set, &Address::base()),
        send,
    );
    let actions = [save.class("primary").view(), note("about", text!(homework_links_about))];
    Html::from_iter([
        tables::links(set),
        group("row", text!(homework_hand_out), Html::from_iter(actions)),
    ])
}

fn sheets(set: &Rc<Set>) -> Html {
    let sheets = vec![
        Sheet::new(text!(homework_students_sheets), true, set, |set, paper| {
            Ok::<_, Text>(homework_sheets(set, &Address::base(), paper))
        }),
        Sheet::new(text!(homework_key), false, set, |set, paper| {
            Ok::<_, Text>(homework_key(set, paper))
        }),
    ];
    html! { <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer> }
}

fn marks(open: &OpenSet, open_files: &Callback<Vec<File>>, send: &Callback<Intent>) -> Html {
    let status = match &open.marking {
        Ok(marking) => note("about", marking.summary()),
        Err(error) => note("error", error),
    };
    let marking = open.final_marking().cloned();
    let is_final = marking.is_some();
    let csv = move |_: &Set| marking.as_ref().map(marks_csv).unwrap_or_default();
    let save = save_button(text!(homework_save_marks), &open.set, "marks.csv", csv, send);
    html! {
        <>
            { text_area(text!(homework_handed_in), text!(homework_handed_in_prompt), open.pasted(), &send.reform(Intent::Paste)) }
            { tables::marks(open.marking.as_ref().ok()) }
            <div class="row">
                { save.class("primary").enabled(is_final).view() }
                { files_button(text!(homework_open_mails), true, open_files) }
                <div role="status">{ status }{ for open.file_errors.iter().map(|it| note("error", it)) }</div>
            </div>
        </>
    }
}
