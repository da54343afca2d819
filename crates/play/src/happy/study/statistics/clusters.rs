//! Hierarchical clustering by average linkage.

use super::{mean, median, sign};

/// A branch of a dendrogram.
#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    /// Its series, in the order of the dendrogram.
    pub members: Vec<usize>,
    /// The mean distance between the members of its two branches.
    pub height: f64,
    /// None, or two: the one with the lower median first.
    pub branches: Vec<Self>,
    /// Whether its members' medians are all equal, so that their order means nothing.
    is_tie: bool,
}

impl Cluster {
    /// Joins the two nearest clusters until one is left. Each series needs at least one value.
    pub fn of(series: &[Vec<Option<f64>>]) -> Option<Self> {
        let row = |a: &Vec<_>| series.iter().map(|b| distance(a, b)).collect();
        let distances: Vec<Vec<f64>> = series.iter().map(row).collect();
        let linkage = |a: &Self, b: &Self| {
            let from = |&one: &usize| b.members.iter().map(|&it| distances[one][it]).sum::<f64>();
            a.members.iter().map(from).sum::<f64>() / (a.members.len() * b.members.len()) as f64
        };
        let median = |cluster: &Self| {
            let pooled = cluster.members.iter().flat_map(|&member| series[member].iter().flatten());
            median(&pooled.copied().collect::<Vec<_>>())
        };

        let leaf = |member| Self {
            members: vec![member],
            height: 0.0,
            branches: Vec::new(),
            is_tie: true,
        };
        let mut clusters: Vec<Self> = (0..series.len()).map(leaf).collect();
        loop {
            let pairs = (0..clusters.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            let linked = pairs.map(|(a, b)| (linkage(&clusters[a], &clusters[b]), a, b));
            let Some((height, a, b)) = linked.min_by(|x, y| x.0.total_cmp(&y.0)) else {
                return clusters.pop();
            };
            let second = clusters.remove(b);
            let mut branches = vec![clusters.remove(a), second];
            if median(&branches[1]) < median(&branches[0]) {
                branches.reverse();
            }
            let members = [&branches[0].members[..], &branches[1].members].concat();
            let is_level = sign(median(&branches[1]) - median(&branches[0])) == 0.0;
            let is_tie = is_level && branches.iter().all(|it| it.is_tie);
            clusters.insert(a, Self { members, height, branches, is_tie });
        }
    }

    /// Its members in order, with those that tie in one group.
    pub fn ties(&self) -> Vec<&[usize]> {
        if self.is_tie {
            vec![&self.members]
        } else {
            self.branches.iter().flat_map(Self::ties).collect()
        }
    }
}

/// The root mean square of the differences where both have a value. Without blanks, that is the
/// Euclidean distance to scale. Series that share no place are as far apart as their medians.
fn distance(a: &[Option<f64>], b: &[Option<f64>]) -> f64 {
    let squares: Vec<f64> =
        a.iter().zip(b).filter_map(|(&a, &b)| Some((a? - b?).powi(2))).collect();
    let median = |it: &[Option<f64>]| median(&it.iter().flatten().copied().collect::<Vec<_>>());
    if squares.is_empty() { (median(a) - median(b)).abs() } else { mean(&squares).sqrt() }
}
