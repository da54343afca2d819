//! The paper's study of which cubes people find hard, and a class's own.

mod tables;
mod times;

use std::cell::Cell;
use std::rc::Rc;

use tantalizer::happy::Indicators;
use tantalizer_play::happy::study::{self, Catalogue, Change, Page};
use tantalizer_scene::happy::study::figure;
use tantalizer_scene::{Picture, Vec2};
use web_sys::File;
use yew::prelude::*;

use crate::browser::{files, storage};
use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::controls::{panel, switch};
use crate::shell::report::report;
use crate::shell::view::Shared;

/// The table of times, as it was pasted.
const TIMES: &str = "tantalizer.times.1";
const PAGES: [(Page, &str); 5] = [
    (Page::Times, "Times"),
    (Page::Plot, "Plot"),
    (Page::Rankings, "Rankings"),
    (Page::Cubes, "Cubes"),
    (Page::Components, "Components"),
];

thread_local! {
    /// The study waits here while another page is shown, even if the browser stores nothing.
    static PUT_AWAY: Cell<Option<(Rc<study::Study>, bool)>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The open cube's name.
    pub name: AttrValue,
    /// Its indicators, if they are known.
    pub indicators: Option<Indicators>,
}

pub enum Message {
    Change(Change),
    File(File),
    /// A file's text, or why it has none.
    Read(Result<String, String>),
}

/// It fills a mode's panels, and brings its own caption.
pub struct Study {
    state: Rc<study::Study>,
    /// Whether the browser refused to store the table.
    unstored: bool,
    unreadable: Option<String>,
}

impl Study {
    fn place(&mut self, Props { name, indicators }: &Props) {
        let catalogue = Catalogue::with_ready(&storage::shelf().unwrap_or_default());
        Rc::make_mut(&mut self.state).place(name, *indicators, catalogue);
    }

    fn apply(&mut self, change: Change) {
        if let Change::Text(text) = &change {
            self.unstored = !storage::write(TIMES, text);
        }
        Rc::make_mut(&mut self.state).apply(change);
    }
}

impl Component for Study {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (mut state, unstored) = PUT_AWAY.take().unwrap_or_default();
        if let Some(text) = storage::read(TIMES).filter(|_| !unstored) {
            Rc::make_mut(&mut state).text = text;
        }
        let mut study = Self { state, unstored, unreadable: None };
        study.place(context.props());
        study
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.place(context.props());
        true
    }

    fn destroy(&mut self, _: &Context<Self>) {
        PUT_AWAY.set(Some((self.state.clone(), self.unstored)));
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.unreadable = None;
        match message {
            Message::Change(change) => self.apply(change),
            Message::File(file) => {
                context.link().send_future(async { Message::Read(files::read(file).await) });
            }
            Message::Read(Ok(text)) => self.apply(Change::Text(text)),
            Message::Read(Err(cause)) => self.unreadable = Some(cause),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (study, send) = (&*self.state, context.link().callback(|message| message));
        let change = send.reform(Message::Change);
        let sources = [(false, "The paper’s students"), (true, "Your class")];
        let pages = match (study.of_class, study.survey()) {
            (true, Some(_)) => &PAGES[..],
            (true, None) => &PAGES[..1],
            (false, _) => &PAGES[1..],
        };
        let drawn = |title: &str| {
            let canvas = html! { <Canvas<Figure> drawing={Figure(Shared(self.state.clone()))} /> };
            panel("figure", true, title, Html::default(), canvas)
        };
        let panels = match (study.survey(), study.page()) {
            (None, _) | (_, Page::Times) => times::panels(self, &send),
            (Some(survey), Page::Plot) => {
                let against = survey.ranking(study.method).method.words().1;
                let plot = drawn(&format!("{} and {against}", study.measure().words().0));
                vec![plot, tables::agreements(study, survey, &change)]
            }
            (Some(survey), Page::Rankings) => {
                let dendrogram = survey.clusters.as_ref().map(|_| drawn("Clusters"));
                dendrogram.into_iter().chain([tables::rankings(survey)]).collect()
            }
            (Some(survey), Page::Cubes) => vec![tables::cubes(study, survey)],
            (Some(_), Page::Components) => {
                vec![drawn("The cubes, mapped"), tables::components(study, &change)]
            }
        };
        let switches = [
            switch("Whose times", &sources, &study.of_class, &change.reform(Change::OfClass)),
            switch("Pages of the study", pages, &study.page(), &change.reform(Change::Page)),
        ];
        report("study", switches, panels, &study.caption())
    }
}

#[derive(PartialEq)]
struct Figure(Shared<study::Study>);

impl Drawing for Figure {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        figure(&self.0, size)
    }

    fn describe(&self) -> Option<String> {
        Some(self.0.figure_in_words())
    }
}
