//! The form for a new set.

use std::rc::Rc;

use tantalizer::tower::Recipe;
use tantalizer_notation::MAX_TITLE;
use tantalizer_notation::counted;
use tantalizer_notation::homework::Set;
use tantalizer_notation::homework::class_list::{ClassList, Layout};
use tantalizer_play::homework::{Change, Draft, Phase};
use yew::prelude::*;

use super::{Message, kept};
use crate::shell::controls::{
    Button, catching_files, field, file_button, group, note, sending, text_area,
};
use crate::shell::icon::Icon;
use crate::tower::generate::{promise, recipe_switches};

const EXAMPLE: &str =
    "One student a line, such as\n\nAda Example\nSample, Bo\n\nor columns from a spreadsheet.";
const NAMES_TO_SHOW: usize = 3;
const MOST_NOTES: usize = 4;

pub fn view(draft: &Draft, sets: &[Rc<Set>], send: &Callback<Message>) -> Html {
    let change = send.reform(Message::Draft);
    let reading = match &draft.list {
        None => note(
            "about",
            "Each student gets a puzzle of their own, as a link and a printed sheet. \
            Names stay on this computer: no link holds one.",
        ),
        Some(Err(cause)) => note("error", cause.clone()),
        Some(Ok(list)) => reading(list, &change),
    };
    let ondrop = catching_files(send.reform(Message::File));
    let list = html! {
        <div class="import class-list" {ondrop}>
            { text_area("Class list", EXAMPLE, &draft.text, &change.reform(Change::Text)) }
            <div class="reading" role="status">{ reading }</div>
        </div>
    };
    let reopen = |set: &Rc<Set>| {
        let (label, set) = (set.title.clone(), set.clone());
        Button::new(label, send.reform(move |()| Message::Open(Some(set.clone())))).view()
    };
    let earlier = std::iter::once(note("about", "Your sets")).chain(sets.iter().map(reopen));
    let title = field("Title", "text", &draft.title, MAX_TITLE, change.reform(Change::Title));
    let id = kept::new_id(sets);
    let open = file_button("Open a list or a set", &send.reform(Message::File));
    Html::from_iter([
        if sets.is_empty() {
            Html::default()
        } else {
            group("row sets", "Your sets", earlier.collect())
        },
        list,
        group(
            "row",
            "Puzzles",
            recipe_switches(draft.recipe, true, &change.reform(Change::Recipe)),
        ),
        note("about", promise(draft.recipe)),
        title,
        html! { <div class="row remarks" role="status">{ progress(draft, id, &change) }</div> },
        group("row", "Actions", Html::from_iter([make_or_cancel(draft, id, &change), open])),
    ])
}

fn reading(list: &ClassList, change: &Callback<Change>) -> Html {
    let (ClassList { students, columns, layout, notes }, mut parts) = (list, Vec::new());
    let mut names: Vec<&str> = students.iter().take(NAMES_TO_SHOW).map(|it| &*it.name).collect();
    names.extend((students.len() > NAMES_TO_SHOW).then_some("…"));
    parts.push(note("strong", counted(students.len(), "student")));
    parts.push(note("names", names.join(" · ")));

    let choice = |label: String, on: bool, layout: Layout| {
        Button::toggle(label, on, sending(change, Change::Layout(layout))).view()
    };
    let column = |(at, cell): (usize, &String)| {
        let mut names: Vec<usize> = layout.names.iter().copied().filter(|&it| it != at).collect();
        let on = names.len() < layout.names.len();
        names.extend((!on).then_some(at));
        let label = if cell.is_empty() { format!("Column {}", at + 1) } else { cell.clone() };
        choice(label, on, Layout { names, header: layout.header })
    };
    if columns.len() > 1 {
        parts.push(note("about", "Names are taken from these columns:"));
        parts.push(group("row", "Name columns", columns.iter().enumerate().map(column).collect()));
    }
    let other = Layout { header: !layout.header, names: layout.names.clone() };
    parts.push(choice("The first row is a header".into(), layout.header, other));
    parts.extend(notes.iter().take(MOST_NOTES).map(|text| note("about", text.clone())));
    if notes.len() > MOST_NOTES {
        parts.push(note("about", format!("And {} more like these.", notes.len() - MOST_NOTES)));
    }
    Html::from_iter(parts)
}

fn progress(draft: &Draft, id: u32, change: &Callback<Change>) -> Html {
    let (count, recipe) = (draft.students().len(), draft.recipe);
    match &draft.phase {
        Phase::Idle => Html::default(),
        Phase::Making { made, .. } => html! {
            <label class="progress">
                <progress max={count.to_string()} value={made.to_string()} />
                { format!("Made {made} of {count}") }
            </label>
        },
        Phase::RanOut(found) => {
            let (blocks, plural, change) = (recipe.blocks, recipe.solid.plural(), change.clone());
            let retry = Callback::from(move |()| {
                change.emit(Change::Recipe(Recipe::new(
                    recipe.solid,
                    blocks + 1,
                    recipe.difficulty,
                    recipe.seed,
                )));
                change.emit(Change::Make(id));
            });
            let cause = format!(
                "Games like this are few with {blocks} {plural}: they ran out after {found}, and \
                you need {count}."
            );
            let offer = Button::new(format!("Use {} {plural}", blocks + 1), retry).class("accent");
            Html::from_iter([note("error", cause), offer.view()])
        }
        Phase::Failed(cause) => note("error", cause.clone()),
    }
}

fn make_or_cancel(draft: &Draft, id: u32, change: &Callback<Change>) -> Html {
    let button = match draft.phase {
        Phase::Making { .. } => Button::new("Cancel", sending(change, Change::Cancel)),
        _ => Button::new("Make the set", sending(change, Change::Make(id)))
            .icon(Icon::DICE)
            .class("primary")
            .enabled(!draft.students().is_empty()),
    };
    button.view()
}
