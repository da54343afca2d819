use std::rc::Rc;

use tantalizer_api::nine::{Table, TableRow};
use tantalizer_notation::nine::library;
use tantalizer_play::nine::{Intent, findings, sorted};
use tantalizer_scene::nine::small_graph;
use yew::prelude::*;

use crate::browser::files;
use crate::shell::controls::{Button, note, sending};
use crate::shell::icon::Icon;
use crate::shell::picture::svg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<Table>,
    pub dispatch: Callback<Intent>,
}

#[derive(Clone, Copy)]
pub enum Message {
    /// By a column of numbers, or in the paper's order. A second time reverses it.
    Sort(Option<usize>),
    Compare,
    Save,
}

/// All 148 classes.
#[derive(Default)]
pub struct FarhiTable {
    column: Option<usize>,
    reversed: bool,
    /// The paper's counts, while they are being compared.
    printed: Option<Vec<Vec<usize>>>,
}

impl Component for FarhiTable {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Sort(column) => {
                (self.reversed, self.column) = (column == self.column && !self.reversed, column);
            }
            Message::Compare => self.printed = self.printed.is_none().then(library::printed),
            Message::Save => {
                drop(files::save(
                    "nine-colour-table.csv",
                    "text/csv",
                    &context.props().table.csv(),
                ));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (table, send) = (&context.props().table, context.link().callback(|message| message));
        let heading = |column: Option<usize>, group: &'static str, name: &'static str| {
            let way = if self.reversed == column.is_some() { "ascending" } else { "descending" };
            html! {
                <th scope="col" aria-sort={(column == self.column).then_some(way)}>
                    <button type="button" onclick={send.reform(move |_| Message::Sort(column))}><small>{ group }</small>{ " " }{ name }</button>
                </th>
            }
        };
        let columns = TableRow::COLUMNS
            .iter()
            .enumerate()
            .map(|(at, (group, name))| heading(Some(at), group, name));
        let about = match &self.printed {
            Some(_) => {
                "Where the paper prints another number, it is struck out beside ours.".into()
            }
            None => findings(table),
        };
        html! {
            <>
                <div class="row">
                    { note("about", about) }
                    { Button::toggle("Compare with the paper", self.printed.is_some(), sending(&send, Message::Compare)).view() }
                    { Button::new("CSV", sending(&send, Message::Save)).icon(Icon::SAVE).view() }
                </div>
                <div class="scroller">
                    <table>
                        <thead><tr>{ heading(None, "Class", "no.") }<th scope="col">{ "Name" }</th>{ for columns }</tr></thead>
                        <tbody>{ for sorted(table, self.column, self.reversed).into_iter().map(|at| self.row(context, at)) }</tbody>
                    </table>
                </div>
            </>
        }
    }
}

impl FarhiTable {
    fn row(&self, context: &Context<Self>, at: usize) -> Html {
        let Props { table, dispatch } = context.props();
        let row = &table.rows[at];
        let cell = |(column, &ours): (usize, &usize)| {
            let theirs =
                self.printed.as_ref().and_then(|all| all[at].get(column)).filter(|&&it| it != ours);
            let ours = if column == TableRow::CONNECTED {
                ["no", "yes"][ours].into()
            } else {
                ours.to_string()
            };
            html! { <td>{ theirs.map(|it| html! { <del>{ it }</del> }) }{ ours }</td> }
        };
        html! {
            <tr key={at} class={(!row.is_solvable()).then_some("hopeless")}>
                <th scope="row">{ at + 1 }</th>
                <td><button type="button" onclick={dispatch.reform(move |_| Intent::OpenClass(at))}>{ svg(&small_graph(&row.name)) }{ &row.name }</button></td>
                { for row.numbers.iter().enumerate().map(cell) }
            </tr>
        }
    }
}
