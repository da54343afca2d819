//! Solve's grid of maps: a square for each, crossed out by the reason that it fails.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_api::tower::{self, MapList, Mark};
use tantalizer_play::tower::{Browse, Intent, MapResult};
use tantalizer_words::tower::row_name;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use super::View;
use crate::shell::controls::{self, Button, note, sending, words};
use crate::shell::icon::Icon;
use crate::shell::list::{List, Row, Rows};

pub fn panel(view: &View, findings: Html) -> Html {
    let (session, walkthrough) = (view.session, &view.session.walkthrough);
    let (list, done) = (&walkthrough.list, walkthrough.status == Status::Done);
    let chosen = walkthrough.row.filter(|_| walkthrough.shown_obstacle().is_none());
    let browse = view.dispatch.reform(Intent::Browse);
    let key = MapResult::tally(list)
        .into_iter()
        .map(|(result, text)| html! { <span>{ icon(result).view() }{ words(text) }</span> });
    let body = html! {
        <>
            if list.rows.is_empty() {
                { note("about", session.list_note()) }
            }
            <div class="listing">
                if !list.rows.is_empty() {
                    <div class="squares">
                        <List rows={list.clone() as Rc<dyn Rows>} {chosen} choose={browse.reform(Browse::Row)} />
                    </div>
                }
                if walkthrough.offered_proof().is_some() {
                    { Button::new(text!(tower_see_proof), sending(view.dispatch, Intent::Prove)).view() }
                }
                if list.more {
                    { Button::new(text!(tower_show_more), sending(&browse, Browse::More)).enabled(done).view() }
                }
            </div>
            <p class="about key">{ for key }</p>
            if !list.rows.is_empty() {
                { note(if done { "about aside" } else { "about" }, session.list_note()) }
            }
            { findings }
        </>
    };
    let is_false_lead =
        chosen.is_some_and(|at| !list.rows[at].stacks) && list.rows.iter().any(|row| row.stacks);
    let class = if is_false_lead { "maps false-lead" } else { "maps" };
    let chosen = chosen.map(|at| note("chosen", in_words(&list.rows[at], at)));
    controls::panel(class, true, session.list_title(), chosen.unwrap_or_default(), body)
}

impl Rows for MapList {
    fn rows(&self) -> Vec<Row> {
        // Where every map stacks, numbers tell more than ticks.
        let some_fail = self.rows.iter().any(|row| !row.stacks);
        let row = |(index, row): (usize, &tower::Row)| {
            let shown = match MapResult::of(&row.summary).filter(|_| some_fail) {
                Some(result) => icon(result).view(),
                None => html! { index + 1 },
            };
            let class = classes!("square", row.stacks.then_some("stacks"));
            let square = html! {
                <>
                    <span {class} aria-hidden="true" title={words(in_words(row, index))}>{ shown }</span>
                    { paper_mark(row.mark) }
                </>
            };
            Row { name: row_name(row, index), tag: Some(square), summary: Text::from(&row.summary) }
        };
        self.rows.iter().enumerate().map(row).collect()
    }
}

fn in_words(row: &tower::Row, index: usize) -> Text {
    text!(tower_list_chosen, name = row_name(row, index), summary = &row.summary)
}

fn icon(result: MapResult) -> Icon {
    match result {
        MapResult::NotNeighbours => Icon::CLOSE,
        MapResult::UnevenTwists => Icon::RESET,
        MapResult::Stacks => Icon::CHECK,
    }
}

fn paper_mark(mark: Mark) -> Option<Html> {
    let (class, star, title) = match mark {
        Mark::Unprinted => return None,
        Mark::Printed => ("printed", None, text!(tower_list_printed)),
        Mark::Starred => ("starred", Some(Icon::STAR.view()), text!(tower_list_starred)),
    };
    Some(html! {
        <span {class} title={words(title)}>{ star }<span class="unseen">{ words(text!(tower_list_in_paper)) }</span></span>
    })
}
