//! A study's results as plain tables, to save or to print.

use tantalizer_notation::homework::csv::{Cell, Table};
use tantalizer_words::{Text, text};

use super::measure::Measure;
use super::numbers::with_point;
use super::state::Study;
use super::statistics::ranks;
use super::survey::{Agreement, Components, Method, Survey};

/// The components after these explain next to nothing.
const MOST_COMPONENTS: usize = 4;

/// One table of results. Its first column heads the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultTable {
    /// What it shows.
    pub title: Text,
    /// What heads its columns.
    pub headings: Vec<Text>,
    /// Its cells.
    pub rows: Vec<Vec<Cell>>,
}

/// A number with at most so many decimals.
fn number(value: Option<f64>, places: u32) -> Cell {
    let written =
        |it: f64| with_point(it, if it.fract() == 0.0 { 0 } else { places }).replace('−', "-");
    Cell::Number(value.map(written).unwrap_or_default())
}

fn row(heading: &Text, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    [Cell::words(heading)].into_iter().chain(cells).collect()
}

impl Study {
    /// Every table of the study that is shown.
    pub fn results(&self) -> Vec<ResultTable> {
        let Some(survey) = self.survey() else { return Vec::new() };
        let mut tables = vec![places(survey)];
        tables.extend((survey.students() > 0).then(|| times(survey)));
        tables.push(agreements(survey, text!(results_spearman), |it| it.spearman));
        tables.push(agreements(survey, text!(results_kendall), |it| it.kendall));
        tables.extend([indicators(survey), components(&self.components())]);
        tables.retain(|it| !it.rows.is_empty());
        tables
    }

    /// The same for a spreadsheet, one under another.
    pub fn results_in_one_table(&self) -> Table {
        let rows = |ResultTable { title, headings, rows }| {
            let top = [vec![Cell::words(title)], headings.iter().map(Cell::words).collect()];
            top.into_iter().chain(rows).chain([vec![Cell::whole(None); 2]])
        };
        Table(self.results().into_iter().flat_map(rows).collect())
    }
}

fn from_easiest(survey: &Survey) -> impl Iterator<Item = usize> {
    survey.ranking(Method::Median).groups().concat().into_iter()
}

fn places(survey: &Survey) -> ResultTable {
    let ranks: Vec<Vec<f64>> = survey.rankings.iter().map(|it| ranks(&it.scores)).collect();
    let of = |cube| row(&survey.name(cube), ranks.iter().map(|it| number(Some(it[cube]), 1)));
    let (title, headings) = (text!(study_places_title), survey.ranking_headings(text!(study_cube)));
    ResultTable { title, headings, rows: from_easiest(survey).map(of).collect() }
}

fn times(survey: &Survey) -> ResultTable {
    let methods = [Method::Mean, Method::TrimmedMean, Method::Median];
    let of = |cube| {
        let averages = methods.map(|it| number(Some(survey.ranking(it).scores[cube]), 1));
        row(
            &survey.name(cube),
            averages.into_iter().chain([Cell::whole(Some(survey.solvers(cube)))]),
        )
    };
    let headings =
        [&[text!(study_cube)][..], &methods.map(Method::heading), &[text!(study_solvers)]];
    let (title, headings) = (text!(results_seconds), headings.concat());
    ResultTable { title, headings, rows: from_easiest(survey).map(of).collect() }
}

fn agreements(survey: &Survey, title: Text, coefficient: fn(Agreement) -> f64) -> ResultTable {
    let of = |measure: Measure| {
        let values =
            survey.rankings.iter().map(|it| survey.agreement(measure, it).map(coefficient));
        row(&measure.name(), values.map(|it| number(it, 2)))
    };
    let headings = survey.ranking_headings(text!(study_indicator));
    ResultTable { title, headings, rows: survey.measures().map(of).collect() }
}

fn indicators(survey: &Survey) -> ResultTable {
    let measures = || Measure::ALL.into_iter().filter(|&it| it != Measure::Maker);
    let of = |cube: usize| {
        let value = |measure: Measure| measure.of(&survey.cubes[cube]).map(|it| it.0);
        row(&survey.name(cube), measures().map(|it| number(value(it), 3)))
    };
    let known = from_easiest(survey).filter(|&it| survey.cubes[it].indicators.is_some());
    let headings = [text!(study_cube)].into_iter().chain(measures().map(Measure::name)).collect();
    ResultTable { title: text!(study_indicators_title), headings, rows: known.map(of).collect() }
}

fn components(Components { all, loadings, .. }: &Components) -> ResultTable {
    let shown = all.len().min(MOST_COMPONENTS);
    let numbers =
        |name: &Text, values: &[f64]| row(name, values.iter().map(|&it| number(Some(it), 2)));
    let shares: Vec<f64> = all[..shown].iter().map(|it| it.share).collect();
    let variance = (shown > 0).then(|| numbers(&text!(results_share_of_variance), &shares));
    let loadings =
        loadings.iter().filter(|_| shown > 0).map(|(name, it)| numbers(name, &it[..shown]));
    ResultTable {
        title: text!(study_components_title),
        headings: [text!(study_component)].into_iter().chain((1..=shown).map(Text::from)).collect(),
        rows: variance.into_iter().chain(loadings).collect(),
    }
}
