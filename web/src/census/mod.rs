//! Harary's census: a formula for the number of games, and a plot of them all.

mod formula;
mod plot;

use std::cell::Cell;
use std::rc::Rc;

use tantalizer_notation::tower::Puzzle;
use tantalizer_play::Sentence;
use tantalizer_play::census::{self, Change, counted};
use yew::prelude::*;

use crate::shell::controls::{Button, group, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::report::report;
use crate::worker::{Client, News};

thread_local! {
    /// The census waits here while an example is being played.
    static PUT_AWAY: Cell<Option<Rc<census::Census>>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Is given an example to play.
    pub open: Callback<Puzzle>,
}

pub enum Message {
    Change(Change),
    Worker(News),
}

/// It fills a mode's panels, and brings its own caption.
pub struct Census {
    state: Rc<census::Census>,
    /// It runs only while games are being solved, and dropping it cancels that.
    worker: Option<Client>,
}

impl Census {
    fn keep_worker_in_step(&mut self, context: &Context<Self>) {
        let start = || Client::start(&context.link().callback(Message::Worker));
        match self.state.request() {
            Some(request) => self.worker.get_or_insert_with(start).want(vec![request]),
            None => self.worker = None,
        }
    }
}

impl Component for Census {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut census = Self { state: PUT_AWAY.take().unwrap_or_default(), worker: None };
        census.keep_worker_in_step(context);
        census
    }

    fn destroy(&mut self, _: &Context<Self>) {
        PUT_AWAY.set(Some(self.state.clone()));
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let state = Rc::make_mut(&mut self.state);
        match message {
            Message::Change(change) => state.apply(change),
            Message::Worker(news) => {
                if let Some(report) = self.worker.as_mut().and_then(|it| it.receive(news)) {
                    state.receive(report);
                }
            }
        }
        self.keep_worker_in_step(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (census, change) = (&self.state, context.link().callback(Message::Change));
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
            true => plot::panels(census, &change, &context.props().open),
            false => formula::panels(census),
        };
        let sentence = match self.worker.as_ref().is_some_and(Client::is_stuck) {
            true => Sentence::headed("The games could not be solved:")
                .say(" the worker stopped. Go to the formula and back to try again."),
            false => census.caption(),
        };
        report("census", switches, panels, &sentence)
    }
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
