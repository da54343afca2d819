//! Harary's census: a formula for the number of games, and a plot of them all.

mod formula;
mod plot;

use tantalizer_play::census::{self, Change, counted};
use tantalizer_play::tower::Intent;
use yew::prelude::*;

use crate::shell::controls::{Button, group, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::report::report;
use crate::shell::view::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub census: Shared<census::Census>,
    pub dispatch: Callback<Intent>,
}

/// It fills a mode's panels, and brings its own caption.
#[component]
pub fn Census(Props { census, dispatch }: &Props) -> Html {
    let change = dispatch.reform(Intent::Census);
    let views = [(false, "The formula"), (true, "Every game")];
    let to = |blocks: usize| census.range().contains(&blocks).then_some(Change::Blocks(blocks));
    let switches = [
        switch("Pages of the census", &views, &census.plot, &change.reform(Change::Plot)),
        stepper(
            "Size of a game",
            &counted(census.blocks, "cube"),
            [("Fewer cubes", to(census.blocks - 1)), ("More cubes", to(census.blocks + 1))],
            &change,
        ),
    ];
    let panels = match census.plot {
        true => plot::panels(&census.0, &change, &dispatch.reform(|it| Intent::Try(Box::new(it)))),
        false => formula::panels(census),
    };
    report(
        if census.plot { "census" } else { "census formula" },
        switches,
        panels,
        &census.caption(),
    )
}

/// Words between a step back and a step on, each of which may be impossible.
fn stepper(
    label: &'static str,
    words: &str,
    [back, on]: [(&'static str, Option<Change>); 2],
    change: &Callback<Change>,
) -> Html {
    let step = |(label, to): (&'static str, Option<Change>), icon| {
        let button = Button::new(label, to.map(|to| sending(change, to)).unwrap_or_default());
        button.icon(icon).class("iconic").enabled(to.is_some()).view()
    };
    let (back, on) = (step(back, Icon::CHEVRON_LEFT), step(on, Icon::CHEVRON_RIGHT));
    group("stepper", label, html! { <>{ back }<b aria-live="polite">{ words }</b>{ on }</> })
}
