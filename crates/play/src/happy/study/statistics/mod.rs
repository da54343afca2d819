//! Averages, ranks and correlations, clusters and principal components. None knows about cubes.

mod clusters;
mod components;

pub use clusters::Cluster;
pub use components::Component;
pub(crate) use components::principal_components;

/// The mean of at least one value.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The mean without the lowest tenth and the highest tenth, each rounded down to whole values.
pub(crate) fn trimmed_mean(values: &[f64]) -> f64 {
    middle(values, values.len() / 10)
}

/// The median of at least one value.
pub fn median(values: &[f64]) -> f64 {
    middle(values, (values.len() - 1) / 2)
}

fn middle(values: &[f64], cut: usize) -> f64 {
    let mut sorted = values.to_vec();
    tiny_sort::unstable::sort_by(&mut sorted, f64::total_cmp);
    mean(&sorted[cut..values.len() - cut])
}

/// Sums of decimals differ in their last bits, which must not break a tie.
fn sign(difference: f64) -> f64 {
    if difference.abs() < 1e-9 { 0.0 } else { difference.signum() }
}

/// The place of each value from the lowest, which is 1. Equal values share the mean of their places.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let lead = |value: f64| values.iter().map(|other| sign(value - other)).sum::<f64>();
    values.iter().map(|&value| f64::midpoint(values.len() as f64 + 1.0, lead(value))).collect()
}

/// The indices of a few values, lowest first. Equal ones keep their order.
pub fn order(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::new();
    for (at, value) in values.iter().enumerate() {
        order.insert(order.partition_point(|&earlier| sign(values[earlier] - value) <= 0.0), at);
    }
    order
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn cosine(a: &[f64], b: &[f64]) -> Option<f64> {
    let lengths = (dot(a, a) * dot(b, b)).sqrt();
    (lengths > 1e-9).then(|| dot(a, b) / lengths)
}

fn centred(values: &[f64]) -> Vec<f64> {
    let mean = mean(values);
    values.iter().map(|value| value - mean).collect()
}

/// Values with a mean of 0 and a variance of 1, unless they are all equal.
pub(crate) fn standardized(values: &[f64]) -> Option<Vec<f64>> {
    let centred = centred(values);
    let spread = (dot(&centred, &centred) / (values.len() as f64 - 1.0)).sqrt();
    (spread > 1e-9).then(|| centred.iter().map(|value| value / spread).collect())
}

/// Pearson's r. Like the others, it has no value if either list is constant.
pub(crate) fn pearson(a: &[f64], b: &[f64]) -> Option<f64> {
    cosine(&centred(a), &centred(b))
}

/// Spearman's ρ, with mean ranks for ties.
pub fn spearman(a: &[f64], b: &[f64]) -> Option<f64> {
    pearson(&ranks(a), &ranks(b))
}

/// Kendall's τ-b, which allows for ties.
pub fn kendall(a: &[f64], b: &[f64]) -> Option<f64> {
    let signs = |values: &[f64]| -> Vec<f64> {
        values.iter().flat_map(|one| values.iter().map(move |other| sign(one - other))).collect()
    };
    cosine(&signs(a), &signs(b))
}
