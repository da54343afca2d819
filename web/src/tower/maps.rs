use tantalizer_api::tower::{self, MapList, Mark};
use yew::prelude::*;

use crate::shell::icon::Icon;
use crate::shell::list::{Row, Rows};

impl Rows for MapList {
    fn rows(&self) -> Vec<Row> {
        let row = |(at, row): (usize, &tower::Row)| {
            let (noun, icon) = match (row.axes.len(), row.stacks) {
                (0, _) => ("Solution", Some(Icon::CHECK)),
                (1, _) => ("Component", None),
                (_, true) => ("Map", Some(Icon::CHECK)),
                (_, false) => ("Map", Some(Icon::CLOSE)),
            };
            Row {
                icon,
                name: format!("{noun} {}", at + 1).into(),
                tag: mark(row.mark),
                summary: row.summary.clone().into(),
            }
        };
        self.rows.iter().enumerate().map(row).collect()
    }
}

fn mark(mark: Mark) -> Option<Html> {
    let (star, title) = match mark {
        Mark::Unprinted => return None,
        Mark::Printed => (None, "Simoson’s paper lists this map"),
        Mark::Starred => (Some(Icon::STAR.view()), "Simoson’s paper stars this map"),
    };
    Some(html! { <span class="tag" {title}>{ star }{ "in paper" }</span> })
}
