//! The paper's study of which cubes people find hard, and a class's own.

mod tables;
mod times;

use tantalizer_play::happy::Intent;
use tantalizer_play::happy::study::{self, Change, Page};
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub study: Shared<study::Study>,
    pub dispatch: Callback<Intent>,
}

pub enum Message {
    Change(Change),
    File(File),
    /// A file's text, or why it has none.
    Read(Result<String, String>),
}

/// It fills a mode's panels, and brings its own caption.
pub struct Study {
    /// Why the last file could not be read.
    unreadable: Option<String>,
}

impl Component for Study {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let stored = Change::Recall(
            storage::read(TIMES),
            tantalizer_play::store::Store::new(storage::Local).shelf().unwrap_or_default(),
        );
        context.link().send_message(Message::Change(stored));
        Self { unreadable: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = context.props().dispatch.reform(Intent::Study);
        let was_unreadable = self.unreadable.take().is_some();
        match message {
            Message::Change(Change::Text(text)) | Message::Read(Ok(text)) => {
                send.emit(Change::Stored(storage::write(TIMES, &text)));
                send.emit(Change::Text(text));
            }
            Message::Change(change) => send.emit(change),
            Message::File(file) => {
                context.link().send_future(async { Message::Read(files::read(file).await) });
            }
            Message::Read(Err(cause)) => self.unreadable = Some(cause),
        }
        was_unreadable || self.unreadable.is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (study, send) = (&context.props().study, context.link().callback(|message| message));
        let change = send.reform(Message::Change);
        let sources = [(false, "The paper’s students"), (true, "Your class")];
        let pages = if study.of_class { &PAGES[..] } else { &PAGES[1..] };
        let drawn = |title: &str| {
            let canvas = html! { <Canvas<Figure> drawing={Figure(study.clone())} /> };
            panel("figure", true, title, Html::default(), canvas)
        };
        let panels = match (study.survey(), study.page()) {
            (None, _) | (_, Page::Times) => times::panels(study, self.unreadable.as_ref(), &send),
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
        let pager =
            |_| switch("Pages of the study", pages, &study.page(), &change.reform(Change::Page));
        let switches = [
            switch("Whose times", &sources, &study.of_class, &change.reform(Change::OfClass)),
            study.survey().map(pager).unwrap_or_default(),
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

    fn describe(&self) -> Option<tantalizer_words::Text> {
        Some(self.0.figure_in_words().into())
    }
}
