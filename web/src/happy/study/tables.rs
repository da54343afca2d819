//! The study's numbers.

use tantalizer_play::happy::study::{
    Change, Cube, Measure, Method, Ranking, Study, Survey, clock, decimal, percent,
};
use tantalizer_words::{Text, text};
use yew::prelude::*;

use crate::shell::controls::{switch, words};
use crate::shell::report::{Row, row, table};

const MOST_COMPONENTS: usize = 4;

fn with_small(main: Text, small: Text) -> Html {
    html! { <>{ words(main) }{ " " }<small>{ words(small) }</small></> }
}

/// Every measure against every ranking. Choosing a number plots it.
pub fn agreements(study: &Study, survey: &Survey, change: &Callback<Change>) -> Html {
    let cell = |measure: Measure, ranking: &Ranking| {
        let agreement = survey.agreement(measure, ranking);
        let value = agreement.map(|it| if study.kendall { it.kendall } else { it.spearman });
        let (method, shown) = (ranking.method, value.map_or("–".into(), |it| decimal(it, 2)));
        let chosen = measure == study.measure() && method == survey.ranking(study.method).method;
        let class = match value {
            Some(0.7..) => "strong",
            Some(0.4..) => "fair",
            _ => "",
        };
        let label = text!(
            study_agreement_cell,
            measure = measure.name(),
            ranking = method.name(),
            value = Text::verbatim(&shown)
        );
        html! {
            <button
                type="button"
                {class}
                aria-label={words(label)}
                aria-pressed={if chosen { "true" } else { "false" }}
                onclick={change.reform(move |_| Change::Plot(measure, method))}
            >
                { shown }
            </button>
        }
    };
    let of = |measure: Measure| {
        row(
            with_small(measure.name(), measure.detail()),
            survey.rankings.iter().map(|it| cell(measure, it)),
        )
    };
    let coefficients = [(false, text!(study_spearman)), (true, text!(study_kendall))];
    let tools = switch(
        text!(study_coefficient),
        &coefficients,
        &study.kendall,
        &change.reform(Change::Kendall),
    );
    let key = if study.of_class { text!(study_agreement_key) } else { text!(study_credit) };
    let (columns, rows) =
        (survey.ranking_headings(text!(study_indicator)), survey.measures().map(of).collect());
    table(text!(study_agreement_title), tools, &columns, rows, key)
}

/// Each cube's place in each ranking, and how many students those rest on.
pub fn rankings(survey: &Survey) -> Html {
    let timed = survey.students() > 0;
    let of = |cube: usize| {
        let cell = |ranking: &Ranking| {
            let time = (timed && ranking.method != Method::Clusters).then(|| ranking.scores[cube]);
            let time = time.map(|it| Text::verbatim(format!("({})", clock(it))));
            with_small(ranking.place(cube), time.unwrap_or_default())
        };
        let solvers = timed.then(|| survey.solvers(cube).into());
        row(words(survey.name(cube)), survey.rankings.iter().map(cell).chain(solvers))
    };
    let rows = survey.ranking(Method::Median).groups().concat().into_iter().map(of).collect();
    let mut columns = survey.ranking_headings(text!(study_cube));
    columns.extend(timed.then(|| text!(study_solvers)));
    let key = if timed { text!(study_places_key) } else { text!(study_credit) };
    table(text!(study_places_title), Html::default(), &columns, rows, key)
}

/// Each cube's indicators, and the open cube's.
pub fn cubes(study: &Study, survey: &Survey) -> Html {
    let measures = || Measure::ALL.into_iter().filter(|&it| it != Measure::Maker);
    let of = |name: Text, cube: &Cube| {
        let value = |measure: Measure| measure.of(cube).map_or("–".into(), |it| it.1).into();
        row(words(name), measures().map(value))
    };
    let current = study
        .current
        .indicators
        .map(|_| Row { class: "current", ..of(study.current_name(), &study.current) });
    let others = survey.cubes.iter().enumerate().map(|(at, cube)| of(survey.name(at), cube));
    let columns: Vec<Text> =
        [text!(study_cube)].into_iter().chain(measures().map(Measure::name)).collect();
    let rows = current.into_iter().chain(others).collect();
    table(
        text!(study_indicators_title),
        Html::default(),
        &columns,
        rows,
        text!(study_indicators_key),
    )
}

/// The variance that each component explains, and what it is made of.
pub fn components(study: &Study, change: &Callback<Change>) -> Html {
    let components = study.components();
    let shown = &components.all[..components.all.len().min(MOST_COMPONENTS)];
    let so_far =
        (1..=shown.len()).map(|end| percent(shown[..end].iter().map(|it| it.share).sum()).into());
    let variance =
        row(words(text!(study_variance)), shown.iter().map(|it| percent(it.share).into()));
    let mut rows =
        vec![Row { class: "current", ..variance }, row(words(text!(study_so_far)), so_far)];
    for (name, loadings) in &components.loadings {
        rows.push(row(
            words(name),
            loadings[..shown.len()].iter().map(|&it| decimal(it, 2).into()),
        ));
    }
    let can_choose = study.of_class && study.survey().is_some_and(|it| it.measures().count() > 0);
    let choices = [(false, text!(study_ranks)), (true, text!(study_times))];
    let choice = || {
        switch(
            text!(study_components_of),
            &choices,
            &study.of_times(),
            &change.reform(Change::OfTimes),
        )
    };
    let columns = [
        text!(study_component),
        text!(study_first),
        text!(study_second),
        text!(study_third),
        text!(study_fourth),
    ];
    let tools = if can_choose { choice() } else { Html::default() };
    table(
        text!(study_components_title),
        tools,
        &columns[..=shown.len()],
        rows,
        text!(study_components_key),
    )
}
