//! The Edit mode: the script as lines of steps and as text, with its solutions.

use std::rc::Rc;

use tantalizer::digit::{Kind, Line, Property, Step, Twist};
use tantalizer_notation::digit::words::{KIND_NAMES, number_in, place_of, property_name};
use tantalizer_notation::digit::{Puzzle, text};
use tantalizer_play::digit::{Edit, Intent};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::riddle::{Script, chips};
use super::solve::solutions_panel;
use super::{TWISTS, View};
use crate::shell::controls::{self, Button, field, group, note, panel, sending, text_area};
use crate::shell::edit::{footer, title_field};
use crate::shell::icon::Icon;
use crate::shell::view::Layout;

pub fn layout(view: &View) -> Layout {
    let (session, puzzle) = (view.session, view.session.puzzle());
    let (editor, dispatch) = (&session.editor, view.dispatch.clone());
    let builder = html! { <Builder puzzle={puzzle.clone()} chosen={editor.chosen(&puzzle.riddle)} {dispatch} /> };
    let typed = view.dispatch.reform(|it| Intent::Edit(Edit::Type(it)));
    let text =
        text_area("The riddle as text", "ask square: look left look", &editor.text(puzzle), &typed);
    let error = editor.error().map(|it| note("error", it.to_owned()));
    let text = html! { <>{ text }<div role="status">{ error }</div></> };
    let class = if editor.error().is_some() { "typing wrong" } else { "typing" };
    Layout {
        class: "edit digit",
        tabs: vec![(0, "Steps".into()), (1, "Text".into()), (2, "Solutions".into())],
        toolbar: Html::default(),
        panels: html! {
            <>
                { panel("builder", view.tab == 0, "Steps", Html::default(), builder) }
                { panel(class, view.tab == 1, "Text", Html::default(), text) }
                { solutions_panel(view, None, view.dispatch.reform(Intent::Watch)) }
            </>
        },
        footer: footer(view, session.can_undo_and_redo(), session.caption()),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    puzzle: Rc<Puzzle>,
    chosen: usize,
    dispatch: Callback<Intent>,
}

/// The lines, and the tools for the chosen one. It is not redrawn as the count grows.
#[component]
fn Builder(Props { puzzle, chosen, dispatch }: &Props) -> Html {
    let (edit, lines, rules) =
        (dispatch.reform(Intent::Edit), puzzle.riddle.lines(), puzzle.riddle.rules());
    let row = |(at, line): (usize, &Line)| {
        let name = match *line {
            Line::Read { property, asked, .. } => {
                format!("{} {}", if asked { "Ask:" } else { "Read:" }, property_name(property))
            }
            Line::Twist(_) => "Twist".into(),
            _ => "Fresh start".into(),
        };
        html! {
            <li aria-current={(at == *chosen).then_some("true")}>
                <button type="button" onclick={edit.reform(move |_| Edit::Choose(at))}>
                    <span aria-hidden="true">{ name }</span>
                    <span class="unseen">{ text::write_line(line) }</span>
                    { (*line != Line::Fresh).then(|| chips(line, &[], None)) }
                </button>
            </li>
        }
    };
    let switch =
        |label, on, rules| Button::toggle(label, on, sending(&edit, Edit::Rules(rules))).view();
    html! {
        <>
            <div class="row">
                { title_field(&puzzle.title, edit.reform(Edit::Title)) }
                { switch("6 is 9", rules.six_is_nine, rules.with_six_as_nine(!rules.six_is_nine)) }
                { switch("0 on its side", rules.zero_sideways, rules.with_zero_sideways(!rules.zero_sideways)) }
            </div>
            <Script><ul>{ for lines.iter().enumerate().map(row) }</ul></Script>
            { property_tools(&lines[*chosen], *chosen, &edit) }
            { step_tools(&lines[*chosen], &edit) }
            { line_tools(*chosen, lines.len(), &edit) }
        </>
    }
}

fn property_tools(line: &Line, at: usize, edit: &Callback<Edit>) -> Html {
    let &Line::Read { property: Property { kind, negated }, asked, .. } = line else {
        return html! { <div class="row property" /> };
    };
    let place = place_of(kind);
    let option = |(index, (_, name)): (usize, (&str, &'static str))| {
        // The key remakes the options for another line: once touched, they ignore `selected`.
        html! { <option key={format!("{at} {place} {index}")} selected={index == place}>{ name }</option> }
    };
    let onchange = edit.reform(|event: Event| {
        Edit::Kind(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize)
    });
    let number = number_in(kind)
        .map(|it| field("Number", "number", &it.to_string(), 6, edit.reform(Edit::Number)));
    let tools = html! {
        <>
            { Button::toggle("Not", negated, sending(edit, Edit::Negate)).view() }
            <select aria-label="Property" {onchange}>{ for KIND_NAMES.into_iter().enumerate().map(option) }</select>
            { number.unwrap_or_default() }
            { Button::toggle("Ask", asked, sending(edit, Edit::Ask)).view() }
        </>
    };
    group("row property", "What is known of the number", tools)
}

fn step_tools(line: &Line, edit: &Callback<Edit>) -> Html {
    let button = |label, icon, action| Button::new(label, sending(edit, action)).icon(icon);
    let has_steps = *line != Line::Fresh;
    let twist = |(twist, (label, icon))| {
        button(label, icon, Edit::Push(Step::Twist(twist))).class("iconic").enabled(has_steps)
    };
    let mut buttons =
        vec![Button::new("Look", sending(edit, Edit::Push(Step::Look))).enabled(line.digits() > 0)];
    buttons.extend(Twist::ALL.into_iter().zip(TWISTS).map(twist));
    buttons.push(
        button("Remove the last step", Icon::CLOSE, Edit::Pop).class("iconic").enabled(has_steps),
    );
    let tools = [note("about", "Add:")].into_iter().chain(buttons.into_iter().map(Button::view));
    group("row", "The steps of this line", tools.collect())
}

fn line_tools(at: usize, lines: usize, edit: &Callback<Edit>) -> Html {
    let button = |label, icon, action| Button::new(label, sending(edit, action)).icon(icon);
    let number = Line::Read { property: Kind::Square.into(), asked: false, run: vec![Step::Look] };
    let buttons = vec![
        button("Number", Icon::ADD, Edit::Add(number)),
        button("Twist", Icon::ADD, Edit::Add(Line::Twist(vec![Twist::Left]))),
        button("Fresh", Icon::ADD, Edit::Add(Line::Fresh)),
        button("Move up", Icon::CHEVRON_DOWN, Edit::Move(false))
            .class("iconic upward")
            .enabled(at > 0),
        button("Move down", Icon::CHEVRON_DOWN, Edit::Move(true))
            .class("iconic")
            .enabled(at + 1 < lines),
        button("Remove the line", Icon::REMOVE, Edit::Remove).class("iconic"),
    ];
    controls::buttons("row", "Add and move lines", buttons)
}
