use std::rc::Rc;

use tantalizer_api::nine::{Table, TableRow};
use tantalizer_notation::nine::library;
use tantalizer_play::nine::{Intent, Sorting, findings};
use tantalizer_scene::nine::small_graph;
use yew::prelude::*;

use crate::browser::files;
use crate::shell::controls::{Button, note, sending};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;

const KEY: &str = "As in the paper, “corner” has colour 1 in the corner; the bent total also counts colour 3 there.";
/// It is hidden along with the columns that it explains.
const MEMBERS: &str = " Members are a class’s renamings.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<Table>,
    pub sorting: Sorting,
    pub dispatch: Callback<Intent>,
}

/// All 148 classes.
#[component]
pub fn FarhiTable(Props { table, sorting, dispatch }: &Props) -> Html {
    let (sorting, sort, saved) = (*sorting, dispatch.reform(Intent::Sort), table.clone());
    let heading = |column: Option<usize>, group: &'static str, name: &'static str| {
        let way = if sorting.reversed == column.is_some() { "ascending" } else { "descending" };
        html! {
            <th scope="col" aria-sort={(column == sorting.column).then_some(way)}>
                <button type="button" onclick={sort.reform(move |_| sorting.by(column))}>
                    <small>{ group }</small>{ " " }{ name }
                </button>
            </th>
        }
    };
    let columns =
        TableRow::COLUMNS.iter().enumerate().map(|(at, it)| heading(Some(at), it.0, it.1));
    let (printed, about) = match sorting.compare {
        true => (
            library::printed(),
            "Where the paper prints another number, it is struck out beside ours.".into(),
        ),
        false => (Vec::new(), findings(table)),
    };
    let rows = sorting
        .order(table)
        .into_iter()
        .map(|at| row(at, &table.rows[at], printed.get(at), dispatch));
    let compare = sending(&sort, Sorting { compare: !sorting.compare, ..sorting });
    let save = Callback::from(move |()| {
        drop(files::save("nine-colour-table.csv", "text/csv", &saved.csv()));
    });
    html! {
        <>
            <div class="row">
                { note("finding", about) }
                { Button::toggle("Compare with the paper", sorting.compare, compare).view() }
                { Button::new("CSV", save).icon(Icon::SAVE).view() }
            </div>
            <div class="scroller">
                <table>
                    <thead>
                        <tr>{ heading(None, "Class", "no.") }<th scope="col">{ "Name" }</th>{ for columns }</tr>
                    </thead>
                    <tbody>{ for rows }</tbody>
                </table>
            </div>
            <p class="key">{ KEY }<span class="members">{ MEMBERS }</span></p>
        </>
    }
}

fn row(
    at: usize,
    row: &TableRow,
    printed: Option<&Vec<usize>>,
    dispatch: &Callback<Intent>,
) -> Html {
    let cell = |(column, &ours): (usize, &usize)| {
        let theirs = printed.and_then(|counts| counts.get(column)).filter(|&&it| it != ours);
        let ours = if column == TableRow::CONNECTED {
            ["no", "yes"][ours].into()
        } else {
            ours.to_string()
        };
        html! { <td>{ theirs.map(|it| html! { <del>{ it }</del> }) }{ ours }</td> }
    };
    let open = dispatch.reform(move |_| Intent::OpenClass(at));
    html! {
        <tr key={at} class={(!row.is_solvable()).then_some("hopeless")}>
            <th scope="row">{ at + 1 }</th>
            <td><button type="button" onclick={open}>{ svg(&small_graph(&row.name)) }{ &row.name }</button></td>
            { for row.numbers.iter().enumerate().map(cell) }
        </tr>
    }
}
