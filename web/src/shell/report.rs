//! Pages of figures and tables.

use tantalizer_words::Text;
use yew::prelude::*;

use super::controls::{caption, note, panel, words};

/// A page that fills a mode's panels: switches, one or two panels, and a caption.
pub fn report(name: &str, switches: [Html; 2], panels: Vec<Html>, sentence: &Text) -> Html {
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
    title: impl Into<Text>,
    tools: Html,
    columns: &[impl Clone + Into<Text>],
    rows: Vec<Row>,
    key: impl Into<Text>,
) -> Html {
    let row = |Row { class, heading, cells }| {
        let cells = cells.into_iter().map(|cell| html! { <td>{ cell }</td> });
        html! { <tr {class}><th scope="row">{ heading }</th>{ for cells }</tr> }
    };
    let columns =
        columns.iter().map(|name| html! { <th scope="col">{ words(name.clone().into()) }</th> });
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
