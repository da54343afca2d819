use std::rc::Rc;

use tantalizer_api::tower::{MapList, Mark, Row};
use tantalizer_play::tower::{Browse, Intent};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::shell::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Rc<MapList>,
    pub chosen: Option<usize>,
    pub dispatch: Callback<Intent>,
}

/// The list of maps. The arrow keys that move through it are the Solve mode's own.
pub struct Maps;

impl Component for Maps {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let chosen =
            context.props().chosen.and_then(|at| gloo_utils::document().get_element_by_id(&id(at)));
        if let Some(row) = chosen {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            row.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { list, chosen, dispatch } = context.props();
        let option = |(at, row): (usize, &Row)| {
            let (noun, icon) = match (row.axes.len(), row.stacks) {
                (1, _) => ("Component", None),
                (_, true) => ("Map", Some(Icon::CHECK)),
                (_, false) => ("Map", Some(Icon::CLOSE)),
            };
            html! {
                <li
                    id={id(at)}
                    role="option"
                    aria-selected={if *chosen == Some(at) { "true" } else { "false" }}
                    onclick={dispatch.reform(move |_| Intent::Browse(Browse::Row(at)))}
                >
                    { icon.map(Icon::view) }
                    <b>{ format!("{noun} {}", at + 1) }</b>
                    { mark(row.mark) }
                    <small>{ &row.summary }</small>
                </li>
            }
        };
        html! {
            <ul class="rows" role="listbox" aria-label="Choose one to show" tabindex="0" aria-activedescendant={chosen.map(id)}>
                { for list.rows.iter().enumerate().map(option) }
            </ul>
        }
    }
}

fn id(row: usize) -> String {
    format!("row-{row}")
}

fn mark(mark: Mark) -> Option<Html> {
    let (star, title) = match mark {
        Mark::Unprinted => return None,
        Mark::Printed => (None, "Simoson’s paper lists this map"),
        Mark::Starred => (Some(Icon::STAR.view()), "Simoson’s paper stars this map"),
    };
    Some(html! { <span class="tag" {title}>{ star }{ "in paper" }</span> })
}
