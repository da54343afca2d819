use std::rc::Rc;

use tantalizer_words::{Text, text};
use web_sys::Element;
use yew::prelude::*;

use super::controls::words;

/// One row of a [`List`].
pub struct Row {
    pub name: Text,
    pub tag: Option<Html>,
    pub summary: Text,
}

/// Something that can be listed.
pub trait Rows {
    fn rows(&self) -> Vec<Row>;
}

#[derive(Properties)]
pub struct Props {
    pub rows: Rc<dyn Rows>,
    pub chosen: Option<usize>,
    /// It must always do the same thing: a new callback alone does not redraw the list.
    pub choose: Callback<usize>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.rows, &other.rows) && self.chosen == other.chosen
    }
}

/// A list to choose from. The arrow keys that move through it are its mode's own.
pub struct List;

impl Component for List {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(row) =
            context.props().chosen.and_then(|at| gloo_utils::document().get_element_by_id(&id(at)))
        {
            scroll_list_to(&row);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { rows, chosen, choose } = context.props();
        let option = |(at, Row { name, tag, summary }): (usize, Row)| {
            let selected = if *chosen == Some(at) { "true" } else { "false" };
            html! {
                <li id={id(at)} role="option" aria-selected={selected} onclick={choose.reform(move |_| at)}>
                    <b>{ words(name) }</b>
                    { tag }
                    <small>{ words(summary) }</small>
                </li>
            }
        };
        html! {
            <ul class="rows" role="listbox" aria-label={words(text!(list_label))} tabindex="0" aria-activedescendant={chosen.map(id)}>
                { for rows.rows().into_iter().enumerate().map(option) }
            </ul>
        }
    }
}

/// Brings a row into its list's view. `scrollIntoView` would also move the page, away from the puzzle.
fn scroll_list_to(row: &Element) {
    let Some(list) = row.parent_element() else { return };
    let (row, view) = (row.get_bounding_client_rect(), list.get_bounding_client_rect());
    let needed = |before: f64, after: f64| before.min(after.max(0.0));
    list.scroll_by_with_x_and_y(
        needed(row.left() - view.left(), row.right() - view.right()),
        needed(row.top() - view.top(), row.bottom() - view.bottom()),
    );
}

fn id(row: usize) -> String {
    format!("row-{row}")
}
