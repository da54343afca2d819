//! Farhi's table.

use std::rc::Rc;

use tantalizer_api::nine::{Column, Table};
use tantalizer_play::nine::{Cell, Intent, ListedRow, TableOptions};
use tantalizer_scene::nine::small_graph;
use tantalizer_words::nine::column_heading;
use tantalizer_words::{Text, text};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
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

/// The buttons that compare the table with the paper's, and download it.
pub fn table_tools(table: &Rc<Table>, options: TableOptions, dispatch: &Callback<Intent>) -> Html {
    let toggled = Intent::Table(TableOptions { compare: !options.compare, ..options });
    let table = table.clone();
    let save = Callback::from(move |()| {
        drop(files::save("nine-colour-table.csv", "text/csv", &table.csv()));
    });
    html! {
        <div class="row">
            { Button::toggle(text!(nine_table_compare), options.compare, sending(dispatch, toggled)).view() }
            { Button::new(text!(nine_table_save), save).icon(Icon::SAVE).class("terse").view() }
        </div>
    }
}

/// All 148 classes. It opens at the one that was last chosen.
#[component]
pub fn FarhiTable(Props { table, options, dispatch }: &Props) -> Html {
    use_effect_with((), |()| {
        if let Ok(Some(row)) = gloo_utils::document().query_selector(".table [aria-current] th") {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Center);
            row.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    let (options, change) = (*options, dispatch.reform(Intent::Table));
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
    html! {
        <div class="scroller">
            { note("finding", options.note(table)) }
            <p class="key">
                { words(text!(nine_table_key)) }{ " " }
                // Present hides this along with the columns that it explains.
                <span class="members">{ words(text!(nine_table_key_members)) }</span>
            </p>
            <table>
                <thead>
                    <tr>
                        { heading(None, [text!(nine_group_class), text!(nine_column_number)]) }
                        <th scope="col">{ words(text!(nine_column_puzzle)) }</th>
                        { for TableOptions::COLUMNS.map(|it| heading(Some(it), column_heading(it))) }
                        <th scope="col">{ words(text!(nine_column_name)) }</th>
                    </tr>
                </thead>
                <tbody>{ for options.rows(table).into_iter().map(|it| row(it, options, dispatch)) }</tbody>
            </table>
        </div>
    }
}

fn row(
    ListedRow { index, class, cells }: ListedRow,
    options: TableOptions,
    dispatch: &Callback<Intent>,
) -> Html {
    let cell = |Cell { value, misprint }| {
        html! { <td>{ misprint.map(|it| html! { <del>{ it }</del> }) }{ words(value) }</td> }
    };
    let dispatch = dispatch.clone();
    // The row is marked first, so that it is in the link that Back returns to.
    let open = move |_| {
        dispatch.emit(Intent::Table(TableOptions { chosen: Some(index), ..options }));
        dispatch.emit(Intent::OpenClass(index));
    };
    let current = (options.chosen == Some(index)).then_some("true");
    html! {
        <tr key={index} class={(!class.is_solvable()).then_some("hopeless")} aria-current={current}>
            <th scope="row">{ index + 1 }</th>
            <td>
                <button type="button" onclick={open} aria-label={words(text!(nine_table_open_class, class = index + 1))}>
                    { svg(&small_graph(&class.name)) }{ words(text!(nine_table_open)) }
                </button>
            </td>
            { for cells.into_iter().map(cell) }
            <td><code>{ &class.name }</code></td>
        </tr>
    }
}
