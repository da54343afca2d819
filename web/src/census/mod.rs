//! Harary's census: a formula for the number of games, and a plot of them all.

mod formula;
mod plot;
mod stepper;

use stepper::stepper;
use tantalizer::Solid;
use tantalizer_play::census::{self, Change};
use tantalizer_play::tower::Intent;
use tantalizer_words::text;
use tantalizer_words::tower::solid_count;
use yew::prelude::*;

use crate::shell::controls::switch;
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
    let views = [(false, text!(census_formula_page)), (true, text!(census_plot_page))];
    let [fewer, more] = census.neighbouring_sizes();
    let switches = [
        switch(text!(census_pages), &views, &census.plot, &change.reform(Change::Plot)),
        stepper(
            text!(census_size),
            solid_count(Solid::Cube, census.blocks),
            [(text!(census_fewer_cubes), fewer), (text!(census_more_cubes), more)],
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
