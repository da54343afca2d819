//! The form for a new set.

use tantalizer_api::homework::Plan;
use tantalizer_notation::MAX_TITLE;
use tantalizer_notation::link::Assignment;
use tantalizer_play::homework::{
    Change, Draft, Homework, Intent, Phase, Question, about_plan, questions,
};
use tantalizer_words::tower::solid_count;
use tantalizer_words::{Text, text};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::class_list;
use crate::shell::controls::{Button, group, note, sending, switch, text_area, words};
use crate::shell::icon::Icon;
use crate::shell::opening_file::files_button;

pub fn view(
    homework: &Homework,
    open_files: &Callback<Vec<File>>,
    send: &Callback<Intent>,
) -> Html {
    let (draft, change) = (&homework.draft, send.reform(Intent::Draft));
    let make = send
        .reform(|()| Intent::Make((js_sys::Math::random() * f64::from(Assignment::SETS)) as u32));
    let action = match draft.phase {
        Phase::Making { .. } => {
            Button::new(text!(homework_cancel), sending(&change, Change::Cancel))
        }
        _ => Button::new(text!(homework_make), make.clone())
            .icon(Icon::DICE)
            .class("primary")
            .enabled(draft.can_make()),
    };
    let list = text_area(
        text!(homework_class_list),
        text!(homework_class_list_example),
        &draft.text,
        &change.reform(Change::Text),
    );
    // Each key is sent, so that closing the dialog loses none.
    let oninput = change.reform(|event: InputEvent| {
        Change::Title(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let actions = [action.view(), files_button(text!(homework_open_file), false, open_files)];
    html! {
        <>
            { sets(homework, send) }
            <div class="import class-list">
                { list }
                <div class="reading" role="status">{ class_list::view(draft, &change.reform(Change::Layout)) }</div>
            </div>
            { group("row plan", text!(homework_puzzles), choices(draft.plan, &change.reform(Change::Plan))) }
            { note("about", about_plan(draft.plan)) }
            <label class="field text">
                <span>{ words(text!(homework_title)) }</span>
                <input type="text" value={draft.title.clone()} maxlength={MAX_TITLE.to_string()} {oninput} />
            </label>
            <div class="row remarks" role="status">{ progress(draft, &change, &make) }</div>
            { group("row", text!(homework_actions), Html::from_iter(actions)) }
        </>
    }
}

fn choices(plan: Plan, choose: &Callback<Plan>) -> Html {
    let question = |Question { name, unit, choices }| {
        let choices: Vec<(Plan, Text)> = choices.into_iter().map(|it| (it.plan, it.name)).collect();
        let unit = (!unit.is_empty()).then(|| note("about", unit));
        html! { <div class="measured">{ switch(name, &choices, &plan, choose) }{ unit }</div> }
    };
    questions(plan).into_iter().map(question).collect()
}

fn sets(homework: &Homework, send: &Callback<Intent>) -> Html {
    let sets = homework.sets();
    if sets.is_empty() {
        return Html::default();
    }
    let reopen =
        |(id, label): (u32, Text)| Button::new(label, sending(send, Intent::Open(Some(id)))).view();
    let parts =
        [note("about", text!(homework_your_sets))].into_iter().chain(sets.into_iter().map(reopen));
    group("row sets", text!(homework_your_sets), parts.collect())
}

fn progress(draft: &Draft, change: &Callback<Change>, make: &Callback<()>) -> Html {
    let count = draft.students().len();
    match draft.phase {
        Phase::Idle => Html::default(),
        Phase::Making { made, .. } => html! {
            <label class="progress">
                <progress max={count.to_string()} value={made.to_string()} />
                { words(text!(homework_made, made, count)) }
            </label>
        },
        Phase::RanOut { found } => {
            let Some(taller @ Plan::Towers { recipe, .. }) = draft.taller_plan() else {
                return note("error", text!(homework_puzzles_ran_out, found, count));
            };
            let (change, make) = (change.clone(), make.clone());
            let retry = Callback::from(move |()| {
                change.emit(Change::Plan(taller));
                make.emit(());
            });
            let blocks = |count: usize| solid_count(recipe.solid, count);
            let cause = text!(homework_ran_out, blocks = blocks(recipe.blocks - 1), found, count);
            let offer =
                Button::new(text!(homework_use_more_blocks, blocks = blocks(recipe.blocks)), retry);
            Html::from_iter([note("error", cause), offer.class("accent").view()])
        }
        Phase::Refused(ref refusal) => note("error", refusal),
    }
}
