//! Farhi's table.

use std::rc::Rc;

use tantalizer_api::nine::{Column, Table};
use tantalizer_play::nine::{Cell, Intent, ListedRow, TableOptions};
use tantalizer_scene::nine::small_graph;
use tantalizer_words::nine::column_heading;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::browser::files;
use crate::shell::controls::{Button, note, sending, words};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<Table>,
    pub options: TableOptions,
    pub dispatch: Callback<Intent>,
}

/// All 148 classes.
#[component]
pub fn FarhiTable(Props { table, options, dispatch }: &Props) -> Html {
    let (options, change, saved) = (*options, dispatch.reform(Intent::Table), table.clone());
    let heading = |column: Option<Column>, [group, name]: [Text; 2]| {
        let way = if options.is_ascending() { "ascending" } else { "descending" };
        html! {
            <th scope="col" aria-sort={(column == options.sorted_by).then_some(way)}>
                <button type="button" onclick={change.reform(move |_| options.sorted(column))}>
                    <small>{ words(group) }</small>{ " " }{ words(name) }
                </button>
            </th>
        }
    };
    let compare = sending(&change, TableOptions { compare: !options.compare, ..options });
    let save = Callback::from(move |()| {
        drop(files::save("nine-colour-table.csv", "text/csv", &saved.csv()));
    });
    html! {
        <>
            <div class="row">
                { note("finding", options.note(table)) }
                { Button::toggle(text!(nine_table_compare), options.compare, compare).view() }
                { Button::new(text!(nine_table_save), save).icon(Icon::SAVE).view() }
            </div>
            <div class="scroller">
                <table>
                    <thead>
                        <tr>
                            { heading(None, [text!(nine_group_class), text!(nine_column_number)]) }
                            <th scope="col">{ words(text!(nine_column_name)) }</th>
                            { for Column::all().map(|it| heading(Some(it), column_heading(it))) }
                        </tr>
                    </thead>
                    <tbody>{ for options.rows(table).into_iter().map(|it| row(it, dispatch)) }</tbody>
                </table>
            </div>
            <p class="key">
                { words(text!(nine_table_key)) }{ " " }
                // Present hides this along with the columns that it explains.
                <span class="members">{ words(text!(nine_table_key_members)) }</span>
            </p>
        </>
    }
}

fn row(ListedRow { index, class, cells }: ListedRow, dispatch: &Callback<Intent>) -> Html {
    let cell = |Cell { value, misprint }| {
        html! { <td>{ misprint.map(|it| html! { <del>{ it }</del> }) }{ words(value) }</td> }
    };
    let open = dispatch.reform(move |_| Intent::OpenClass(index));
    html! {
        <tr key={index} class={(!class.is_solvable()).then_some("hopeless")}>
            <th scope="row">{ index + 1 }</th>
            <td><button type="button" onclick={open}>{ svg(&small_graph(&class.name)) }<code>{ &class.name }</code></button></td>
            { for cells.into_iter().map(cell) }
        </tr>
    }
}
