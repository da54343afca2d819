//! The study's numbers.

use tantalizer_play::happy::study::statistics::{order, ranks};
use tantalizer_play::happy::study::{
    Change, Cube, Measure, Method, Ranking, Study, Survey, clock, decimal, percent,
};
use yew::prelude::*;

use crate::shell::controls::switch;
use crate::shell::report::{Row, row, table};

const CREDIT: &str = "Rankings by 120 students, from “Which is harder?” by Szilárd András, Kinga \
    Sipos and Anna Soós.";
const MOST_COMPONENTS: usize = 4;

fn with_small(main: &str, small: &str) -> Html {
    html! { <>{ main }{ " " }<small>{ small }</small></> }
}

fn ranking_columns(first: &'static str, survey: &Survey) -> Vec<&'static str> {
    [first].into_iter().chain(survey.rankings.iter().map(|it| it.method.words().0)).collect()
}

/// Every measure against every ranking. Choosing a number plots it.
pub fn agreements(study: &Study, survey: &Survey, change: &Callback<Change>) -> Html {
    let cell = |measure: Measure, ranking: &Ranking| {
        let agreement = survey.agreement(measure, ranking);
        let value = agreement.map(|it| if study.kendall { it.kendall } else { it.spearman });
        let (method, text) = (ranking.method, value.map_or("–".into(), |it| decimal(it, 2)));
        let chosen = measure == study.measure() && method == survey.ranking(study.method).method;
        let class = match value {
            Some(0.7..) => "strong",
            Some(0.4..) => "fair",
            _ => "",
        };
        html! {
            <button
                type="button"
                {class}
                aria-label={format!("{} and {}: {text}", measure.words().0, method.words().1)}
                aria-pressed={if chosen { "true" } else { "false" }}
                onclick={change.reform(move |_| Change::Plot(measure, method))}
            >
                { text }
            </button>
        }
    };
    let of = |measure: Measure| {
        let (name, meaning) = measure.words();
        let cells = survey.rankings.iter().map(|it| cell(measure, it));
        Row { class: "coefficients", ..row(with_small(name, meaning), cells) }
    };
    let coefficients = [(false, "Spearman"), (true, "Kendall")];
    let tools =
        switch("Coefficient", &coefficients, &study.kendall, &change.reform(Change::Kendall));
    let key = if study.of_class { "Choose a number to plot it." } else { CREDIT };
    let rows = survey.measures().map(of).collect();
    table("Agreement", tools, &ranking_columns("Indicator", survey), rows, key)
}

/// Each cube's place in each ranking.
pub fn rankings(survey: &Survey) -> Html {
    let timed = survey.students() > 0;
    let places: Vec<Vec<f64>> = survey.rankings.iter().map(|it| ranks(&it.scores)).collect();
    let of = |cube: usize| {
        let cell = |(ranking, places): (&Ranking, &Vec<f64>)| {
            let place = decimal(places[cube], 1);
            let time = (timed && ranking.method != Method::Clusters).then(|| ranking.scores[cube]);
            let time = time.map(|it| format!("({})", clock(it))).unwrap_or_default();
            with_small(place.trim_end_matches(".0"), &time)
        };
        row(&*survey.cubes[cube].name, survey.rankings.iter().zip(&places).map(cell))
    };
    let rows = order(&survey.ranking(Method::Median).scores).into_iter().map(of).collect();
    let key = if timed { "Cubes that tie share their places. Times are m:ss." } else { CREDIT };
    table("Places, from easiest", Html::default(), &ranking_columns("Cube", survey), rows, key)
}

/// Each cube's indicators, and the open cube's.
pub fn cubes(study: &Study, survey: &Survey) -> Html {
    let measures = || Measure::ALL.into_iter().filter(|&it| it != Measure::Maker);
    let of = |cube: &Cube| {
        let value = |measure: Measure| measure.of(cube).map_or("–".into(), |it| it.1).into();
        row(&*cube.name, measures().map(value))
    };
    let current = study.current.indicators.map(|_| Row { class: "current", ..of(&study.current) });
    let columns: Vec<&str> =
        ["Cube"].into_iter().chain(measures().map(|it| it.words().0)).collect();
    let key = "cs1 to cs5 count the nodes on each level of the greedy tree, and cs6 its dead ends.";
    let rows = current.into_iter().chain(survey.cubes.iter().map(of)).collect();
    table("Indicators", Html::default(), &columns, rows, key)
}

/// The variance that each component explains, and what it is made of.
pub fn components(study: &Study, change: &Callback<Change>) -> Html {
    let components = study.components();
    let shown = &components.all[..components.all.len().min(MOST_COMPONENTS)];
    let so_far =
        (1..=shown.len()).map(|end| percent(shown[..end].iter().map(|it| it.share).sum()).into());
    let mut rows = vec![
        Row {
            class: "current",
            ..row("Variance", shown.iter().map(|it| percent(it.share).into()))
        },
        row("So far", so_far),
    ];
    for (name, loadings) in &components.loadings {
        rows.push(row(*name, loadings[..shown.len()].iter().map(|&it| decimal(it, 2).into())));
    }
    let can_choose = study.of_class && study.survey().is_some_and(|it| it.measures().count() > 0);
    let choices = [(false, "Ranks"), (true, "Times")];
    let choice =
        switch("Components of", &choices, &study.of_times(), &change.reform(Change::OfTimes));
    let columns = &["Component", "First", "Second", "Third", "Fourth"][..=shown.len()];
    let key = "Under the variance is each row’s correlation with the component.";
    table(
        "Principal components",
        if can_choose { choice } else { Html::default() },
        columns,
        rows,
        key,
    )
}
