//! The paper's study of which cubes people find hard, and a class's own.

mod results;
mod tables;
mod times;

pub use results::results;
use tantalizer_play::happy::Intent;
use tantalizer_play::happy::study::{self, Change, Page};
use tantalizer_scene::happy::study::figure;
use tantalizer_scene::{Picture, Vec2};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::shell::canvas::{Canvas, Drawing};
use crate::shell::controls::{Button, panel, sending, switch};
use crate::shell::icon::Icon;
use crate::shell::report::report;
use crate::shell::view::{DialogKind, Shared};

/// The most cubes whose names fit down a figure of the usual height, on a phone.
const SHORT_FIGURE: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub study: Shared<study::Study>,
    pub dispatch: Callback<Intent>,
    /// Whether a class's own times can be entered.
    pub for_teacher: bool,
    pub show: Callback<Option<DialogKind>>,
}

/// It fills a mode's panels, and brings its own caption.
#[component]
pub fn Study(Props { study, dispatch, for_teacher, show }: &Props) -> Html {
    let change = dispatch.reform(Intent::Study);
    let drawn = |title: Text| {
        let canvas = html! { <Canvas<Figure> drawing={Figure(study.clone())} /> };
        let is_tall = study.survey().is_some_and(|it| it.cubes.len() > SHORT_FIGURE);
        panel(if is_tall { "figure tall" } else { "figure" }, true, title, Html::default(), canvas)
    };
    let panels = match (study.survey(), study.page()) {
        (None, _) | (_, Page::Times) => times::panels(&study.times, &change),
        (Some(survey), Page::Plot) => {
            let ranking = survey.ranking(study.method).method.name();
            let plot = drawn(text!(study_plot_title, measure = study.measure().name(), ranking));
            vec![plot, tables::agreements(study, survey, &change)]
        }
        (Some(survey), Page::Rankings) => {
            let dendrogram = survey.clusters.as_ref().map(|_| drawn(text!(study_clusters)));
            dendrogram.into_iter().chain([tables::rankings(survey)]).collect()
        }
        (Some(survey), Page::Cubes) => vec![tables::cubes(study, survey)],
        (Some(_), Page::Components) => {
            vec![drawn(text!(study_map_title)), tables::components(study, &change)]
        }
    };
    let sources = [(false, text!(study_papers_students)), (true, text!(study_your_class))];
    let pages: Vec<(Page, Text)> = study.pages().iter().map(|&page| (page, page.name())).collect();
    let pager = |_| switch(text!(study_pages), &pages, &study.page(), &change.reform(Change::Page));
    let whose = || {
        switch(text!(study_whose_times), &sources, &study.of_class, &change.reform(Change::OfClass))
    };
    // A link to a class's results must still lead back to the paper's.
    let source = (*for_teacher || study.of_class).then(whose);
    let keep = Button::new(text!(results_open), sending(show, Some(DialogKind::StudyResults)))
        .icon(Icon::SAVE)
        .class("terse")
        .enabled(study.survey().is_some());
    let switches = [
        html! { <div class="whose">{ source }{ for_teacher.then(|| keep.view()) }</div> },
        study.survey().map(pager).unwrap_or_default(),
    ];
    report("study", switches, panels, &study.caption())
}

#[derive(PartialEq)]
struct Figure(Shared<study::Study>);

impl Drawing for Figure {
    fn draw(&self, size: Vec2, _: Vec2) -> Picture {
        figure(&self.0, size)
    }

    fn describe(&self) -> Option<Text> {
        Some(self.0.figure_in_words())
    }
}
