//! The rows of Solve's list.

use tantalizer_api::tower::{self, MapList, Mark};
use tantalizer_words::tower::row_name;
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::shell::controls::words;
use crate::shell::icon::Icon;
use crate::shell::list::{Row, Rows};

impl Rows for MapList {
    fn rows(&self) -> Vec<Row> {
        let row = |(index, row): (usize, &tower::Row)| {
            let is_component = row.axes.len() == 1;
            Row {
                icon: (!is_component).then_some(if row.stacks { Icon::CHECK } else { Icon::CLOSE }),
                name: row_name(row, index),
                tag: tag(row.mark),
                summary: Text::from(&row.summary),
            }
        };
        self.rows.iter().enumerate().map(row).collect()
    }
}

fn tag(mark: Mark) -> Option<Html> {
    let (star, title) = match mark {
        Mark::Unprinted => return None,
        Mark::Printed => (None, text!(tower_list_printed)),
        Mark::Starred => (Some(Icon::STAR.view()), text!(tower_list_starred)),
    };
    Some(
        html! { <span class="tag" title={words(title)}>{ star }{ words(text!(tower_list_in_paper)) }</span> },
    )
}
