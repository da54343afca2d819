//! The tables of links and of marks.

use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Marking, Row, STAGES, stage_names};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::browser::Address;
use crate::shell::controls::words;

pub fn links(set: &Set) -> Html {
    let base = Address::base();
    let row = |index: usize| {
        let url = set.link(index).url(&base);
        let link = html! { <a href={url.clone()} target="_blank">{ url }</a> };
        vec![(index + 1).into(), (&set.tasks[index].0.name).into(), link]
    };
    table(text!(homework_links), [text!(homework_link_heading)], (0..set.tasks.len()).map(row))
}

pub fn marks(marking: Option<&Marking>) -> Html {
    let number = |it: Option<usize>| it.map(Html::from).unwrap_or_default();
    let row = |row: &Row| {
        let mut cells = vec![number(row.number), (&row.name).into()];
        cells.extend((0..STAGES).map(|stage| number(row.marks.map(|it| it[stage].into()))));
        cells.extend([number(row.total()), row.flags.to_string().into()]);
        cells
    };
    let headings = stage_names()
        .into_iter()
        .chain([text!(homework_total_heading), text!(homework_flags_heading)]);
    // Stray links come first, where they cannot be overlooked.
    table(
        text!(homework_marks),
        headings,
        marking.iter().flat_map(|it| it.strays.iter().chain(&it.students)).map(row),
    )
}

/// Its first two columns are the student's number and name.
fn table(
    label: Text,
    headings: impl IntoIterator<Item = Text>,
    rows: impl Iterator<Item = Vec<Html>>,
) -> Html {
    let headings =
        [text!(homework_number_heading), text!(homework_name_heading)].into_iter().chain(headings);
    let row = |cells: Vec<Html>| html! { <tr>{ for cells.into_iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> };
    html! {
        <section class="roll" aria-label={words(label)} tabindex="0">
            <table>
                <thead><tr>{ for headings.map(|it| html! { <th>{ words(it) }</th> }) }</tr></thead>
                <tbody>{ for rows.map(row) }</tbody>
            </table>
        </section>
    }
}
