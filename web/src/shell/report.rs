//! Pages of figures and tables.

use tantalizer_play::Sentence;
use yew::prelude::*;

use super::controls::{caption, note, panel};
use crate::browser;

/// A page that fills a mode's panels: switches, one or two panels, and a caption.
pub fn report(name: &str, switches: [Html; 2], panels: Vec<Html>, sentence: &Sentence) -> Html {
    html! {
        <div class={format!("report {name}")}>
            <div class="row">{ for switches }</div>
            <div class="halves">{ for panels }</div>
            { caption(sentence) }
        </div>
    }
}

/// A row of a table.
pub struct Row {
    pub class: &'static str,
    pub heading: Html,
    pub cells: Vec<Html>,
}

pub fn row(heading: impl Into<Html>, cells: impl Iterator<Item = Html>) -> Row {
    Row { class: "", heading: heading.into(), cells: cells.collect() }
}

/// A panel of numbers, with a line under them. The first column heads the rows.
pub fn table(
    title: &str,
    tools: Html,
    columns: &[&str],
    rows: Vec<Row>,
    key: &'static str,
) -> Html {
    let row = |Row { class, heading, cells }| {
        let cells = cells.into_iter().map(|cell| html! { <td>{ cell }</td> });
        html! { <tr {class}><th scope="row">{ heading }</th>{ for cells }</tr> }
    };
    let columns = columns.iter().map(|&name| html! { <th scope="col">{ name }</th> });
    let table = html! {
        <>
            <div class="scroller" tabindex="0">
                <table>
                    <thead><tr>{ for columns }</tr></thead>
                    <tbody>{ for rows.into_iter().map(row) }</tbody>
                </table>
            </div>
            { note("about", key) }
        </>
    };
    panel("numbers", true, title, tools, table)
}

/// Takes a clicker through any report that is on show: down its table, and then to its next page.
/// It says whether there was anywhere to go.
pub fn page_through(on: bool) -> bool {
    let neighbour = match on {
        true => ".report [aria-label^=Pages] [aria-pressed=true] + button",
        false => ".report [aria-label^=Pages] button:has(+ [aria-pressed=true])",
    };
    browser::scroll_page(".report .scroller", on) || browser::click(neighbour)
}
