//! The tables of links and of marks.

use tantalizer_notation::homework::Set;
use tantalizer_play::homework::{Marking, Row};
use tantalizer_words::count::clock;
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
    table(
        "roll of-links",
        text!(homework_links),
        [text!(homework_link_heading)],
        (0..set.tasks.len()).map(row),
    )
}

pub fn marks(marking: Option<&Marking>) -> Html {
    let (none, base) = (Marking::default(), Address::base());
    let Marking { rubric, students, strays, .. } = marking.unwrap_or(&none);
    let number = |it: Option<usize>| it.map(Html::from).unwrap_or_default();
    let row = |row: &Row| {
        let mark = |column: usize| match row.seconds(column) {
            Some(seconds) => words(clock(seconds)).into(),
            None => number(row.mark(column).map(usize::from)),
        };
        let mut cells = vec![number(row.number), name(row, &base)];
        cells.extend((0..rubric.columns.len()).map(mark));
        cells.extend([number(row.total()), row.flags.to_string().into()]);
        cells
    };
    let headings = rubric.columns.iter().map(|it| it.name.clone());
    let headings = headings.chain([text!(homework_total_heading), text!(homework_flags_heading)]);
    let class = match rubric.columns.len() {
        _ if rubric.is_study() => "roll",
        1 => "roll stacked one-mark",
        _ => "roll stacked",
    };
    // Stray links come first, where they cannot be overlooked.
    table(class, text!(homework_marks), headings, strays.iter().chain(students).map(row))
}

/// It opens the student's work in another tab, so that this one stays as it is.
fn name(Row { student, work, is_impossible, .. }: &Row, base: &str) -> Html {
    let label = words(text!(homework_open_work, name = Text::verbatim(&student.name)));
    html! {
        <>
            if let Some(fragment) = work {
                <a href={format!("{base}#{fragment}")} target="_blank" title={label}>{ &student.name }</a>
            } else {
                { &student.name }
            }
            if *is_impossible {
                { " " }<small class="kind">{ words(text!(homework_impossible)) }</small>
            }
        </>
    }
}

/// Its first two columns are the student's number and name.
fn table(
    class: &'static str,
    label: Text,
    headings: impl IntoIterator<Item = Text>,
    rows: impl Iterator<Item = Vec<Html>>,
) -> Html {
    let headings =
        [text!(homework_number_heading), text!(homework_name_heading)].into_iter().chain(headings);
    let row = |cells: Vec<Html>| html! { <tr>{ for cells.into_iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> };
    html! {
        <section {class} aria-label={words(label)} tabindex="0">
            <table>
                <thead><tr>{ for headings.map(|it| html! { <th>{ words(it) }</th> }) }</tr></thead>
                <tbody>{ for rows.map(row) }</tbody>
            </table>
        </section>
    }
}
