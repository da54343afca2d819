//! What a class list was read as, and the buttons that change that.

use tantalizer_notation::homework::class_list::{ClassList, Layout};
use tantalizer_play::homework::{Draft, Preview};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::shell::controls::{Button, buttons, note, sending};

pub fn view(draft: &Draft, choose: &Callback<Layout>) -> Html {
    match draft.readings.as_deref() {
        Err(error) => note("error", error),
        Ok([]) => note("about", text!(homework_about)),
        Ok([list]) => reading(list, choose),
        Ok(several) => question(several, choose),
    }
}

fn question(lists: &[ClassList], choose: &Callback<Layout>) -> Html {
    let option = |(list, number): (&ClassList, usize)| {
        let Preview { count, names, address, .. } = list.into();
        html! {
            <div class="option">
                { note("strong", Text::facts([count, address])) }
                { note("names", names) }
                { Button::new(text!(homework_choose_reading, number), sending(choose, list.layout.clone())).view() }
            </div>
        }
    };
    html! { <>{ note("error", text!(homework_ask_reading)) }{ for lists.iter().zip(1..).map(option) }</> }
}

fn reading(list: &ClassList, choose: &Callback<Layout>) -> Html {
    let (ClassList { columns, email_columns, layout, .. }, preview) = (list, Preview::from(list));
    let column = |at: usize, on: bool, layout: Layout| {
        let label = match &*columns[at] {
            "" => text!(homework_column, number = at + 1),
            cell => Text::verbatim(cell),
        };
        Button::toggle(label, on, sending(choose, layout))
    };
    let for_names = |at: usize| {
        let mut names: Vec<usize> = layout.names.iter().copied().filter(|&it| it != at).collect();
        let on = names.len() < layout.names.len();
        names.extend((!on).then_some(at));
        column(at, on, Layout { names, several_a_row: false, ..layout.clone() })
    };
    let for_email = |&at: &usize| {
        let on = layout.email == Some(at);
        column(at, on, Layout { email: (!on).then_some(at), ..layout.clone() })
    };

    let mut parts = vec![note("strong", preview.count), note("names", preview.names)];
    if columns.len() > 1 {
        parts.push(note("about", text!(homework_name_columns_about)));
        parts.push(buttons(
            "row",
            text!(homework_name_columns),
            (0..columns.len()).map(for_names).collect(),
        ));
    }
    if !email_columns.is_empty() {
        parts.push(note("about", text!(homework_email_column_about)));
        parts.push(buttons(
            "row",
            text!(homework_email_column),
            email_columns.iter().map(for_email).collect(),
        ));
    }
    let other = sending(choose, Layout { header: !layout.header, ..layout.clone() });
    parts.push(Button::toggle(text!(homework_has_header), layout.header, other).view());
    parts.extend(preview.notes.into_iter().map(|text| note("about", text)));
    Html::from_iter(parts)
}
