//! The controls that build a script from steps.

use std::rc::Rc;

use tantalizer::digit::{Kind, Line, Property, Riddle, Rules, Step, Twist};
use tantalizer_notation::digit::Puzzle;
use tantalizer_notation::digit::keywords::{kinds, number_in, place_of};
use tantalizer_play::digit::{Edit, Intent, PropertyEdit};
use tantalizer_words::{Text, digit as wording, text};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::riddle::{Script, chips};
use super::twist_button;
use crate::shell::controls::{Button, buttons, field, group, note, sending, words};
use crate::shell::edit::title_field;
use crate::shell::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Rc<Puzzle>,
    pub chosen: usize,
    pub dispatch: Callback<Intent>,
}

/// The lines, and the tools for the chosen one. It is not redrawn as the count grows.
#[component]
pub fn Builder(Props { puzzle, chosen, dispatch }: &Props) -> Html {
    let (edit, lines) = (dispatch.reform(Intent::Edit), puzzle.riddle.lines());
    let row = |(at, line): (usize, &Line)| {
        html! {
            <li aria-current={(at == *chosen).then_some("true")}>
                <button type="button" onclick={edit.reform(move |_| Edit::Choose(at))}>
                    <span aria-hidden="true">{ words(wording::line_label(line)) }</span>
                    <span class="unseen">{ words(wording::line(line)) }</span>
                    { (!line.resets_hold()).then(|| chips(line, &[], None)) }
                </button>
                { (at == *chosen && line.is_number()).then(|| number_tools(line, &edit)) }
            </li>
        }
    };
    html! {
        <>
            <Script>
                <div class="row switches">
                    { title_field(&puzzle.title, edit.reform(Edit::Title)) }
                    { switches(puzzle.riddle.rules(), &edit.reform(Edit::Rules)) }
                </div>
                <ul>{ for lines.iter().enumerate().map(row) }</ul>
            </Script>
            { step_tools(&lines[*chosen], &edit) }
            { line_tools(*chosen, lines.len(), &edit) }
        </>
    }
}

fn switches(rules: Rules, set: &Callback<Rules>) -> Html {
    let Rules { six_is_nine, zero_sideways, repeats_allowed, .. } = rules;
    let all = [
        (text!(digit_edit_six_is_nine), six_is_nine, rules.with_six_as_nine(!six_is_nine)),
        (text!(digit_edit_zero_sideways), zero_sideways, rules.with_zero_sideways(!zero_sideways)),
        (text!(digit_edit_repeats), repeats_allowed, rules.with_repeats_allowed(!repeats_allowed)),
    ];
    all.into_iter()
        .map(|(label, on, rules)| Button::toggle(label, on, sending(set, rules)).view())
        .collect()
}

/// A row for each property, and then what concerns the whole number.
fn number_tools(line: &Line, edit: &Callback<Edit>) -> Html {
    let count = line.properties().len();
    let rows = line.properties().iter().enumerate().map(|(at, &property)| {
        property_tools(property, count > 1, &edit.reform(move |it| Edit::Property(at, it)))
    });
    let add = Button::new(text!(digit_edit_add_property), sending(edit, Edit::AddProperty));
    let tools = html! {
        <>
            <>{ for rows }</>
            <div class="row">
                { add.icon(Icon::ADD).enabled(count < Riddle::MAX_PROPERTIES).view() }
                { Button::toggle(text!(digit_edit_ask), line.is_asked(), sending(edit, Edit::Ask)).view() }
            </div>
        </>
    };
    group("properties", text!(digit_edit_properties), tools)
}

fn property_tools(
    Property { kind, negated }: Property,
    removable: bool,
    edit: &Callback<PropertyEdit>,
) -> Html {
    let place = place_of(kind);
    let option = |(at, kind): (usize, Kind)| {
        // The key remakes the options for another property: once touched, they ignore `selected`.
        html! { <option key={format!("{place} {at}")} selected={at == place}>{ words(wording::kind(kind)) }</option> }
    };
    let onchange = edit.reform(|event: Event| {
        PropertyEdit::Kind(
            event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
        )
    });
    let number = number_in(kind).map(|it| {
        let typed = edit.reform(PropertyEdit::Number);
        field(text!(digit_edit_number), "number", &it.to_string(), Riddle::MAX_DIGITS, typed)
    });
    let remove =
        Button::new(text!(digit_edit_remove_property), sending(edit, PropertyEdit::Remove));
    html! {
        <div class="row">
            { Button::toggle(text!(digit_edit_not), negated, sending(edit, PropertyEdit::Negate)).view() }
            <select aria-label={words(text!(digit_edit_property))} {onchange}>{ for kinds(0).into_iter().enumerate().map(option) }</select>
            { number }
            { removable.then(|| remove.icon(Icon::CLOSE).class("iconic").view()) }
        </div>
    }
}

fn step_tools(line: &Line, edit: &Callback<Edit>) -> Html {
    let (push, has_steps) = (|step| sending(edit, Edit::Push(step)), !line.resets_hold());
    let mut buttons =
        vec![Button::new(text!(digit_edit_look), push(Step::Look)).enabled(line.is_number())];
    buttons.extend(Twist::ALL.map(|it| twist_button(it, push(Step::Twist(it))).enabled(has_steps)));
    let pop = Button::new(text!(digit_edit_remove_step), sending(edit, Edit::Pop));
    buttons.push(pop.icon(Icon::CLOSE).class("iconic").enabled(has_steps));
    let tools = [note("about", text!(digit_edit_add))]
        .into_iter()
        .chain(buttons.into_iter().map(Button::view));
    group("row", text!(digit_edit_steps), tools.collect())
}

fn line_tools(at: usize, lines: usize, edit: &Callback<Edit>) -> Html {
    let button = |label: Text, icon, action| Button::new(label, sending(edit, action)).icon(icon);
    let add = |label, line| button(label, Icon::ADD, Edit::Add(line));
    let tools = vec![
        add(
            text!(digit_edit_add_number),
            Line::read(vec![Kind::Square.into()], false, vec![Step::Look]),
        ),
        add(text!(digit_edit_add_twist), Line::Twist(vec![Twist::Left])),
        add(text!(digit_edit_add_fresh), Line::Fresh),
        add(text!(digit_edit_add_home), Line::Home),
        button(text!(digit_edit_move_up), Icon::CHEVRON_DOWN, Edit::MoveUp)
            .class("iconic upward")
            .enabled(at > 0),
        button(text!(digit_edit_move_down), Icon::CHEVRON_DOWN, Edit::MoveDown)
            .class("iconic")
            .enabled(at + 1 < lines),
        button(text!(digit_edit_remove_line), Icon::REMOVE, Edit::Remove).class("iconic"),
    ];
    buttons("row lines", text!(digit_edit_lines), tools)
}
