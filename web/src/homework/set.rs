//! A set that is open: its links, its sheets and its marks.

use std::rc::Rc;

use tantalizer_notation::Family;
use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Intent, OpenSet, Page, links_table, marks_table, times_table};
use tantalizer_scene::print::homework_slips;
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
use crate::shell::table_export::TableExport;

pub fn view(
    open: &OpenSet,
    label: Text,
    open_files: &Callback<Vec<File>>,
    send: &Callback<Intent>,
    conclude: &Callback<Intent>,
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
        Page::Links => links(&open.set),
        Page::Sheets => sheets(&open.set),
        Page::Marks => marks(open, open_files, send, conclude),
    };
    Html::from_iter([
        group("row set", text!(homework_set), Html::from_iter(top)),
        body,
        group("row keeping", text!(homework_keeping), keeping(open, send)),
    ])
}

fn file_name(set: &Set, ending: &str) -> String {
    format!("{}-{ending}", files::stem(&set.title))
}

fn save_button(set: &Rc<Set>, send: &Callback<Intent>) -> Button {
    let (set, send) = (set.clone(), send.clone());
    let save = move |()| {
        if files::save(&file_name(&set, "homework.txt"), "text/plain", &set.write()).is_err() {
            send.emit(Intent::File(Err(text!(homework_not_saved))));
        }
    };
    Button::new(text!(homework_save_set), save.into()).icon(Icon::SAVE)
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
        save_button(&open.set, send).view(),
        ask(text!(homework_remove), true).icon(Icon::REMOVE).class("iconic").view(),
    ])
}

fn links(set: &Set) -> Html {
    let (table, file) = (Rc::new(links_table(set, &Address::base())), file_name(set, "links.csv"));
    let actions =
        html! { <TableExport label={text!(homework_save_links)} {file} table={Some(table)} /> };
    Html::from_iter([
        tables::links(set),
        note("about", text!(homework_links_about)),
        group("row", text!(homework_hand_out), actions),
    ])
}

/// Only towers can be worked on paper, so the other families' sheets are slips, and have no key.
fn sheets(set: &Rc<Set>) -> Html {
    let mut sheets = vec![Sheet::new(text!(homework_students_sheets), true, set, |set, paper| {
        let pages = if set.family() == Family::Tower { homework_sheets } else { homework_slips };
        Ok::<_, Text>(pages(set, &Address::base(), paper))
    })];
    sheets.extend((set.family() == Family::Tower).then(|| {
        Sheet::new(text!(homework_key), false, set, |set, paper| {
            Ok::<_, Text>(homework_key(set, paper))
        })
    }));
    html! { <Printer sheets={Rc::new(sheets)}>{ Html::default() }</Printer> }
}

fn marks(
    open: &OpenSet,
    open_files: &Callback<Vec<File>>,
    send: &Callback<Intent>,
    conclude: &Callback<Intent>,
) -> Html {
    let status = match &open.marking {
        Ok(marking) => {
            let has_work = marking.students.iter().any(|it| it.work.is_some());
            let keys = [
                has_work.then(|| text!(homework_work_about)),
                marking.rubric.has_proofs().then(|| text!(homework_proofs_about)),
            ];
            note(
                "about",
                Text::sentences([marking.summary()].into_iter().chain(keys.into_iter().flatten())),
            )
        }
        Err(error) => note("error", error),
    };
    let (table, file) = (open.final_marking().map(marks_table), file_name(&open.set, "marks.csv"));
    let study = open.marking.as_ref().is_ok_and(|it| it.rubric.is_study()).then(|| {
        Button::new(text!(homework_fill_study), sending(conclude, Intent::FillStudy))
            .class("accent")
            .enabled(open.final_marking().and_then(times_table).is_some())
            .view()
    });
    html! {
        <>
            { text_area(text!(homework_handed_in), text!(homework_handed_in_prompt), open.pasted(), &send.reform(Intent::Paste)) }
            { tables::marks(open.marking.as_ref().ok()) }
            <div role="status">{ status }{ for open.file_errors.iter().map(|it| note("error", it)) }</div>
            <div class="row">
                { study }
                <TableExport label={text!(homework_save_marks)} {file} table={table.map(Rc::new)} />
                { files_button(text!(homework_open_mails), true, open_files) }
            </div>
        </>
    }
}
