//! The sentence under each page, and each figure in words.

use tantalizer_words::{Text, text};

use super::measure::Cube;
use super::numbers::{decimal, percent};
use super::state::{Page, Study};
use super::statistics::{Cluster, order};
use super::survey::{Components, Method, Survey};

impl Study {
    /// What the page shows.
    pub fn caption(&self) -> Text {
        match (self.survey(), self.page()) {
            (None, _) | (_, Page::Times) => text!(study_repeat),
            (Some(survey), Page::Plot) => self.on_agreement(survey),
            (Some(survey), Page::Rankings) => on_rankings(survey),
            (_, Page::Cubes) => text!(study_on_cubes),
            (_, Page::Components) => self.on_components(),
        }
    }

    /// The page's figure, for those who cannot see it.
    pub fn figure_in_words(&self) -> Text {
        let Some(survey) = self.survey() else { return Text::default() };
        match (self.page(), &survey.clusters) {
            (Page::Rankings, Some(root)) => text!(study_dendrogram, tree = nested(root, survey)),
            (Page::Components, _) => {
                let Components { cubes, all, .. } = self.components();
                let along = all.first().map(|it| order(&it.scores)).unwrap_or_default();
                text!(
                    study_along_component,
                    names = Text::commas(along.into_iter().map(|at| survey.name(cubes[at])))
                )
            }
            _ => {
                let valued = |name: Text, cube: &Cube| {
                    let value = Text::verbatim(self.measure().of(cube)?.1);
                    Some(text!(study_named_value, name, value))
                };
                let order = order(&survey.ranking(self.method).scores).into_iter();
                let values =
                    Text::commas(order.filter_map(|at| valued(survey.name(at), &survey.cubes[at])));
                let current = valued(self.current_name(), &self.current)
                    .map(|value| text!(study_plot_open_cube, value));
                Text::sentences([
                    text!(study_plot, measure = self.measure().name(), values),
                    current.unwrap_or_default(),
                ])
            }
        }
    }

    fn on_agreement(&self, survey: &Survey) -> Text {
        let (measure, ranking) = (self.measure(), survey.ranking(self.method));
        let Some(agreement) = survey.agreement(measure, ranking) else {
            return text!(study_nothing_to_compare);
        };
        let verdict = match agreement.spearman {
            0.7.. => "well",
            0.4.. => "partly",
            ..=-0.4 => "against",
            _ => "little",
        };
        text!(
            study_agreement,
            verdict = Text::verbatim(verdict),
            measure = measure.name(),
            ranking = ranking.method.name(),
            spearman = Text::verbatim(decimal(agreement.spearman, 2)),
            kendall = Text::verbatim(decimal(agreement.kendall, 2)),
            cubes = agreement.cubes,
        )
    }

    fn on_components(&self) -> Text {
        match self.components().all.first().map(|it| Text::verbatim(percent(it.share))) {
            None => text!(study_no_components),
            Some(share) if self.of_times() => text!(study_component_of_times, share),
            Some(share) => text!(study_component_of_ranks, share),
        }
    }
}

fn on_rankings(survey: &Survey) -> Text {
    let names = |cubes: &[usize]| Text::all_of(cubes.iter().map(|&cube| survey.name(cube)));
    let groups = survey.ranking(Method::Median).groups();
    let extremes = if let [easiest, .., hardest] = &groups[..] {
        text!(
            study_extremes,
            easiest = names(easiest),
            easiest_count = easiest.len(),
            hardest = names(hardest),
            hardest_count = hardest.len(),
        )
    } else {
        text!(study_all_tie)
    };
    Text::sentences(
        [extremes].into_iter().chain(survey.clusters.is_some().then(|| text!(study_on_trimming))),
    )
}

fn nested(cluster: &Cluster, survey: &Survey) -> Text {
    match &cluster.branches[..] {
        [first, second] => {
            text!(study_branches, first = nested(first, survey), second = nested(second, survey))
        }
        _ => survey.name(cluster.members[0]),
    }
}
