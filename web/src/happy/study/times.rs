//! Where a teacher pastes a class's times.

use tantalizer_play::OpeningFile;
use tantalizer_play::happy::study::{Change, EXAMPLE, Outcome, Page, Preview, Times, TimesChange};
use tantalizer_words::text;
use yew::prelude::*;

use crate::shell::controls::{Button, group, note, panel, sending, text_area};
use crate::shell::opening_file::{catching_files, files_button, reading_text, remarks};

pub fn panels(times: &Times, change: &Callback<Change>) -> Vec<Html> {
    let send = change.reform(Change::Times);
    let open = reading_text(send.reform(TimesChange::File));
    let text = text_area(
        text!(study_table),
        text!(study_table_example),
        times.text(),
        &send.reform(TimesChange::Text),
    );
    // One button serves both ends, so that it keeps the focus once the example is in.
    let onward = match times.text().trim() {
        "" => {
            Button::new(text!(study_try_example), sending(&send, TimesChange::Text(EXAMPLE.into())))
        }
        _ => Button::new(text!(study_see_results), sending(change, Change::Page(Page::Plot)))
            .class("primary")
            .enabled(times.may_have_results()),
    };
    let is_asking = matches!(times.outcome, Outcome::Unsure { .. })
        || matches!(times.file, OpeningFile::Offered(_));
    let said = html! {
        <>
            <div class="said" role="status" tabindex="0">
                { remarks(&times.file, &send.reform(TimesChange::Replace)) }
                { times.is_unsaved().then(|| note("error", text!(study_unsaved))) }
                { outcome(&times.outcome, &send) }
            </div>
            { group("row", text!(study_actions), onward.view()) }
        </>
    };
    let pasted = html! { <div class="pasted" ondrop={catching_files(open.clone())}>{ text }</div> };
    vec![
        panel(
            if is_asking { "times asking" } else { "times" },
            true,
            text!(study_times),
            files_button(text!(study_open_file), false, &open),
            pasted,
        ),
        panel(
            if is_asking { "read asking" } else { "read" },
            true,
            text!(study_what_was_read),
            Html::default(),
            said,
        ),
    ]
}

fn outcome(outcome: &Outcome, send: &Callback<TimesChange>) -> Html {
    let option = |Preview { choice, lines }: &Preview| {
        html! {
            <div class="option">
                { Button::new(choice, sending(send, TimesChange::Choose(choice.clone()))).view() }
                { for lines.iter().map(|line| note("assumed", line)) }
            </div>
        }
    };
    match outcome {
        Outcome::Blank => note("form", text!(study_form)),
        Outcome::Refused(cause) => note("error", cause),
        Outcome::Unsure { question, previews } => {
            html! { <>{ note("error", question) }<div class="options">{ for previews.iter().map(option) }</div></> }
        }
        Outcome::Class(class) => html! {
            <>
                { note("totals", class.totals()) }
                { note("names", class.names()) }
                { for class.notes.iter().map(|text| note("assumed", text)) }
            </>
        },
    }
}
