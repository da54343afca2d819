//! Where a teacher pastes a class's times.

use tantalizer_notation::counted;
use tantalizer_play::happy::study::{Change, Class, EXAMPLE, Page, Study};
use yew::prelude::*;

use super::Message;
use crate::shell::controls::{
    Button, catching_files, file_button, group, note, panel, sending, text_area,
};

const PLACEHOLDER: &str = "Student, Watt, Newton, Rubens\nAda, 1:35, 80, 4:10\nBo, 2:05, , 312";
const FORM: &str = "Paste from a spreadsheet: a row for each student, and a column for each cube, \
    headed with its name. Times are in seconds or m:ss. Leave a blank where a cube was not solved.";

pub fn panels(study: &Study, unreadable: Option<&String>, send: &Callback<Message>) -> Vec<Html> {
    let change = send.reform(Message::Change);
    let ondrop = catching_files(send.reform(Message::File));
    let text = text_area("Table of times", PLACEHOLDER, &study.text, &change.reform(Change::Text));
    let open = file_button("Open a file", &send.reform(Message::File));

    let mut said: Vec<Html> =
        unreadable.into_iter().map(|cause| note("error", cause.clone())).collect();
    said.extend(study.unstored.map(|warning| note("error", warning)));
    match &study.class {
        None => said.push(note("form", FORM)),
        Some(Err(cause)) => said.push(note("error", cause.clone())),
        Some(Ok(class)) => said.extend(reading(class)),
    }
    // One button serves both ends, so that it keeps the focus once the example is in.
    let onward = match study.class {
        None => Button::new("Try made-up times", sending(&change, Change::Text(EXAMPLE.into()))),
        _ => Button::new("See the results", sending(&change, Change::Page(Page::Plot)))
            .class("primary")
            .enabled(study.survey().is_some()),
    };
    let said = html! {
        <>
            <div class="said" role="status" tabindex="0">{ for said }</div>
            { group("row", "Actions", onward.view()) }
        </>
    };
    vec![
        panel("times", true, "Times", open, html! { <div class="pasted" {ondrop}>{ text }</div> }),
        panel("read", true, "What was read", Html::default(), said),
    ]
}

fn reading(Class { survey, notes }: &Class) -> Vec<Html> {
    let (students, cubes) = (survey.students(), survey.cubes.len());
    let blanks = survey.times.iter().flatten().filter(|time| time.is_none()).count();
    let counts = [counted(students, "student"), counted(cubes, "cube"), counted(blanks, "blank")];
    let names: Vec<&str> = survey.cubes.iter().map(|cube| &*cube.name).collect();
    let notes = notes.iter().map(|text| note("assumed", text.clone()));
    [note("totals", counts.join(", ")), note("names", names.join(" · "))]
        .into_iter()
        .chain(notes)
        .collect()
}
