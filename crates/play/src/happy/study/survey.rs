//! Some cubes, and how people ranked them.

use tantalizer_words::{Text, text};

use super::measure::{Cube, Measure};
use super::statistics::{self, Cluster, Component, principal_components};

/// Two cubes always agree or disagree completely.
const FEWEST_TO_COMPARE: usize = 3;

/// A way to rank cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The paper's ranking a.
    Mean,
    /// Its ranking b.
    TrimmedMean,
    /// Its ranking c.
    Median,
    /// Its ranking d.
    Clusters,
    /// The order of the boxes.
    Maker,
}

impl Method {
    /// What heads its column.
    pub fn heading(self) -> Text {
        match self {
            Self::Mean => text!(study_mean),
            Self::TrimmedMean => text!(study_trimmed),
            Self::Median => text!(study_median),
            Self::Clusters => text!(study_clusters),
            Self::Maker => text!(study_maker),
        }
    }

    /// Its name in full.
    pub fn name(self) -> Text {
        match self {
            Self::Mean => text!(study_mean_name),
            Self::TrimmedMean => text!(study_trimmed_name),
            Self::Median => text!(study_median_name),
            Self::Clusters => text!(study_clusters_name),
            Self::Maker => text!(study_maker_name),
        }
    }
}

/// One ranking.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// How it was made.
    pub method: Method,
    /// For each cube, its seconds or its place. Higher is harder.
    pub scores: Vec<f64>,
}

impl Ranking {
    /// The cubes from easiest to hardest, with those that tie in one group.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let (order, ranks) = (statistics::order(&self.scores), statistics::ranks(&self.scores));
        order.chunk_by(|&a, &b| ranks[a].total_cmp(&ranks[b]).is_eq()).map(Vec::from).collect()
    }

    /// A cube's place, such as "2", or "2=" if it shares it.
    pub fn place(&self, cube: usize) -> Text {
        let groups = self.groups();
        let place =
            1 + groups.iter().take_while(|it| !it.contains(&cube)).map(Vec::len).sum::<usize>();
        if groups.contains(&vec![cube]) { place.into() } else { text!(study_tied_place, place) }
    }
}

/// How well a measure agrees with a ranking: from 1, for wholly, to −1, for the reverse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agreement {
    /// Spearman's ρ.
    pub spearman: f64,
    /// Kendall's τ-b.
    pub kendall: f64,
    /// How many cubes were compared.
    pub cubes: usize,
}

/// Principal components, with what is needed to read them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Components {
    /// The cubes that have scores.
    pub cubes: Vec<usize>,
    /// The greatest first.
    pub all: Vec<Component>,
    /// Each named variable's correlation with each component.
    pub loadings: Vec<(Text, Vec<f64>)>,
}

/// The paper's study, or a class's.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// At least two.
    pub cubes: Vec<Cube>,
    /// Four of them.
    pub rankings: Vec<Ranking>,
    /// The dendrogram, if the times are known.
    pub clusters: Option<Cluster>,
    /// Each cube's time for each student. The paper prints none.
    pub times: Vec<Vec<Option<f64>>>,
}

impl Survey {
    /// Ranks cubes in the paper's four ways. Each has at least one time.
    pub fn new(cubes: Vec<Cube>, times: Vec<Vec<Option<f64>>>) -> Self {
        let by = |method, average: fn(&[f64]) -> f64| Ranking {
            method,
            scores: times.iter().map(|it| average(&solved(it))).collect(),
        };
        let clusters = Cluster::of(&times);
        let mut places = vec![0.0; cubes.len()];
        for (tied, place) in clusters.iter().flat_map(Cluster::ties).zip(1..) {
            for &cube in tied {
                places[cube] = f64::from(place);
            }
        }
        let rankings = vec![
            by(Method::Mean, statistics::mean),
            by(Method::TrimmedMean, statistics::trimmed_mean),
            by(Method::Median, statistics::median),
            Ranking { method: Method::Clusters, scores: places },
        ];
        Self { cubes, rankings, clusters, times }
    }

    /// The ranking by a method, or else by the median, which every survey has.
    pub fn ranking(&self, method: Method) -> &Ranking {
        let by = |method| self.rankings.iter().find(|it| it.method == method);
        by(method).or(by(Method::Median)).unwrap_or(&self.rankings[0])
    }

    /// The headings of a table that has a `first` column, and then one for each ranking.
    pub fn ranking_headings(&self, first: Text) -> Vec<Text> {
        [first].into_iter().chain(self.rankings.iter().map(|it| it.method.heading())).collect()
    }

    /// The measures that are known for enough cubes to compare.
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        let known = |measure: &Measure| self.cubes.iter().filter_map(|it| measure.of(it)).count();
        Measure::ALL.into_iter().filter(move |it| known(it) >= FEWEST_TO_COMPARE)
    }

    /// Over the cubes for which the measure is known. `None` if they are too few, or all tie.
    pub fn agreement(&self, measure: Measure, ranking: &Ranking) -> Option<Agreement> {
        let pair = |(cube, &score): (&Cube, &f64)| Some((measure.hardness(cube)?, score));
        let (ours, theirs): (Vec<f64>, Vec<f64>) =
            self.cubes.iter().zip(&ranking.scores).filter_map(pair).unzip();
        Some(Agreement {
            cubes: Some(ours.len()).filter(|&count| count >= FEWEST_TO_COMPARE)?,
            spearman: statistics::spearman(&ours, &theirs)?,
            kendall: statistics::kendall(&ours, &theirs)?,
        })
    }

    /// The components of the paper's nine indicators and the students' rankings, all as ranks.
    pub fn components_of_ranks(&self) -> Components {
        let cubes: Vec<usize> =
            (0..self.cubes.len()).filter(|&at| self.cubes[at].indicators.is_some()).collect();
        if cubes.len() < FEWEST_TO_COMPARE {
            return Components::default();
        }
        let (mut names, mut variables) = (Vec::new(), Vec::new());
        let mut add = |name: Text, value: &dyn Fn(usize) -> Option<f64>| {
            let values: Vec<f64> = cubes.iter().filter_map(|&at| value(at)).collect();
            if let Some(variable) = statistics::standardized(&statistics::ranks(&values)) {
                names.push(name);
                variables.push(variable);
            }
        };
        for measure in Measure::ALL.into_iter().filter(|it| it.is_of_the_nine()) {
            add(measure.name(), &|at| measure.hardness(&self.cubes[at]));
        }
        for ranking in self.rankings.iter().filter(|it| it.method != Method::Maker) {
            add(ranking.method.heading(), &|at| Some(ranking.scores[at]));
        }
        let all = principal_components(&variables);
        let loadings = names.into_iter().zip(&variables).map(|it| loading(it, &all)).collect();
        Components { cubes, all, loadings }
    }

    /// The components of the times alone, a student being a variable. A blank counts as its
    /// cube's median.
    pub fn components_of_times(&self) -> Components {
        let medians = &self.ranking(Method::Median).scores;
        let student = |at: usize| {
            self.times.iter().zip(medians).map(|(it, &median)| it[at].unwrap_or(median)).collect()
        };
        let students: Vec<Vec<f64>> = (0..self.students()).map(student).collect();
        let all = principal_components(&students);
        let loadings = self
            .rankings
            .iter()
            .map(|it| loading((it.method.heading(), &it.scores), &all))
            .collect();
        Components { cubes: (0..self.times.len()).collect(), all, loadings }
    }

    /// What a cube is called.
    pub fn name(&self, cube: usize) -> Text {
        match &*self.cubes[cube].name {
            "" => text!(study_unnamed_cube, number = cube + 1),
            name => Text::verbatim(name),
        }
    }

    /// How many students a cube's places rest on.
    pub fn solvers(&self, cube: usize) -> usize {
        self.times.get(cube).map_or(0, |times| times.iter().flatten().count())
    }

    /// How many students' times are known.
    pub fn students(&self) -> usize {
        self.times.first().map_or(0, Vec::len)
    }
}

fn solved(times: &[Option<f64>]) -> Vec<f64> {
    times.iter().flatten().copied().collect()
}

fn loading((name, variable): (Text, &Vec<f64>), components: &[Component]) -> (Text, Vec<f64>) {
    let with = |it: &Component| statistics::pearson(variable, &it.scores).unwrap_or(0.0);
    (name, components.iter().map(with).collect())
}
