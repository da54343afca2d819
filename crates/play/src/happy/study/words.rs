//! Numbers as text, and the sentence under each page.

use super::statistics::{Cluster, order};
use super::{Components, Cube, Method, Page, Study, Survey};
use crate::Sentence;

/// A number with so many decimals. Formatting floats is large in WebAssembly.
pub fn decimal(value: f64, places: u32) -> String {
    let unit = 10_u32.pow(places);
    let scaled = (value.abs() * f64::from(unit)).round() as u32;
    let sign = if value < 0.0 && scaled > 0 { "−" } else { "" };
    match places as usize {
        0 => format!("{sign}{scaled}"),
        width => format!("{sign}{}.{:0width$}", scaled / unit, scaled % unit),
    }
}

/// Such as "62%".
pub fn percent(share: f64) -> String {
    decimal(100.0 * share, 0) + "%"
}

/// Such as "1:35".
pub fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Study {
    /// What the page shows.
    pub fn caption(&self) -> Sentence {
        let Some(survey) = self.survey().filter(|_| self.page() != Page::Times) else {
            return Sentence::headed("Repeat the study.").say(
                " Time each student on each cube, in a random order, after two cubes for practice. \
                 The table stays on this computer.",
            );
        };
        match self.page() {
            Page::Rankings => rankings(survey),
            Page::Cubes => Sentence::headed("Each cube’s indicators.").say(
                " For the paper’s cubes, c1 and cs1 are as it prints them. The rest follow our \
                 reading of its greedy tree.",
            ),
            Page::Components => self.on_components(),
            Page::Plot | Page::Times => self.on_agreement(survey),
        }
    }

    /// The page's figure, for those who cannot see it.
    pub fn figure_in_words(&self) -> String {
        let Some(survey) = self.survey() else { return String::new() };
        let name = |cube: usize| &*survey.cubes[cube].name;
        match (self.page(), &survey.clusters) {
            (Page::Rankings, Some(root)) => format!("A dendrogram: {}.", nested(root, survey)),
            (Page::Components, _) => {
                let Components { cubes, all, .. } = self.components();
                let along = all.first().map(|it| order(&it.scores)).unwrap_or_default();
                let names: Vec<&str> = along.into_iter().map(|at| name(cubes[at])).collect();
                format!("The cubes along the first component: {}.", names.join(", "))
            }
            _ => {
                let valued =
                    |cube: &Cube| Some(format!("{} {}", cube.name, self.measure().of(cube)?.1));
                let order = order(&survey.ranking(self.method).scores).into_iter();
                let values: Vec<String> =
                    order.filter_map(|at| valued(&survey.cubes[at])).collect();
                let current = valued(&self.current).map(|it| format!(" The open cube: {it}."));
                let (measure, current) = (self.measure().words().0, current.unwrap_or_default());
                format!("{measure}, from the easiest cube: {}.{current}", values.join(", "))
            }
        }
    }

    fn on_agreement(&self, survey: &Survey) -> Sentence {
        let (measure, ranking) = (self.measure(), survey.ranking(self.method));
        let (name, against) = (measure.words().0, ranking.method.words().1);
        let Some(agreement) = survey.agreement(measure, ranking) else {
            return Sentence::headed("There is nothing to compare.")
                .say(" That takes three cubes with indicators, which do not all tie.");
        };
        let verdict = match agreement.spearman {
            0.7.. => "agrees well with",
            0.4.. => "agrees in part with",
            ..=-0.4 => "runs against",
            _ => "says little about",
        };
        Sentence::headed(format!("{name} {verdict} {against}:")).say(format!(
            " Spearman {}, Kendall {}. Full agreement is 1, and the reverse order is −1. With {} \
             cubes, small differences mean little.",
            decimal(agreement.spearman, 2),
            decimal(agreement.kendall, 2),
            agreement.cubes
        ))
    }

    fn on_components(&self) -> Sentence {
        let components = self.components();
        let Some(first) = components.all.first() else {
            return Sentence::headed("There are no components:").say(" these cubes do not differ.");
        };
        let share = percent(first.share);
        Sentence::headed(format!("The first component explains {share} of the variance.")).say(
            match self.of_times() {
                true => " It is the one scale of the cubes that best fits every student’s times.",
                false => " It is the one scale that best fits all the indicators and rankings.",
            },
        )
    }
}

fn rankings(survey: &Survey) -> Sentence {
    let order = order(&survey.ranking(Method::Median).scores);
    let [easiest, hardest] = [0, order.len() - 1].map(|place| &survey.cubes[order[place]].name);
    let sentence = Sentence::new("By median time, ").stress(easiest).say(" is easiest and ");
    sentence.stress(hardest).say(match survey.clusters {
        Some(_) => " is hardest. The trimmed mean leaves out the fastest and the slowest tenth.",
        None => " is hardest.",
    })
}

fn nested(cluster: &Cluster, survey: &Survey) -> String {
    match &cluster.branches[..] {
        [first, second] => format!("({} with {})", nested(first, survey), nested(second, survey)),
        _ => survey.cubes[cluster.members[0]].name.clone(),
    }
}
