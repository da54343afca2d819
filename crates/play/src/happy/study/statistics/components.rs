//! Principal components, from the eigenvectors of the observations' inner products. That matrix
//! stays small however many variables there are.

use super::{centred, dot, order};

/// Jacobi's method converges quadratically, and needs fewer than ten at these sizes.
const SWEEPS: usize = 16;

/// A direction in which the observations vary.
#[derive(Clone, Debug, PartialEq)]
pub struct Component {
    /// The part of all the variance that it explains.
    pub share: f64,
    /// Where each observation lies along it.
    pub scores: Vec<f64>,
}

/// The components that explain anything, the greatest first. Each variable has a value for each
/// observation. A component's sign is free, so it is chosen to rise with the variables' sum.
pub(crate) fn principal_components(variables: &[Vec<f64>]) -> Vec<Component> {
    let variables: Vec<Vec<f64>> = variables.iter().map(|it| centred(it)).collect();
    let count = variables.first().map_or(0, Vec::len);
    let observation = |at: usize| variables.iter().map(|variable| variable[at]).collect();
    let observations: Vec<Vec<f64>> = (0..count).map(observation).collect();
    let products = |a: &Vec<f64>| observations.iter().map(|b| dot(a, b)).collect();
    let (values, vectors) = eigen(observations.iter().map(products).collect());

    let total: f64 = values.iter().sum();
    let sums: Vec<f64> = observations.iter().map(|it| it.iter().sum()).collect();
    let component = |at: usize| {
        let length = values[at].sqrt().copysign(dot(&vectors[at], &sums));
        let scores = vectors[at].iter().map(|it| it * length).collect();
        Component { share: values[at] / total, scores }
    };
    let explains = |&at: &usize| values[at] > 1e-9 * total.max(1.0);
    order(&values).into_iter().rev().filter(explains).map(component).collect()
}

/// The eigenvalues of a symmetric matrix, each with its unit vector, by Jacobi's rotations.
fn eigen(mut matrix: Vec<Vec<f64>>) -> (Vec<f64>, Vec<Vec<f64>>) {
    let size = matrix.len();
    let unit = |row: usize| (0..size).map(|column| f64::from(row == column)).collect();
    let mut vectors: Vec<Vec<f64>> = (0..size).map(unit).collect();
    for (p, q) in (0..SWEEPS).flat_map(|_| (0..size).flat_map(|q| (0..q).map(move |p| (p, q)))) {
        if matrix[p][q] == 0.0 {
            continue;
        }
        // The smaller of the two angles that clear this entry.
        let cotangent = (matrix[q][q] - matrix[p][p]) / (2.0 * matrix[p][q]);
        let tangent = cotangent.signum() / (cotangent.abs() + (cotangent.powi(2) + 1.0).sqrt());
        let cosine = 1.0 / (tangent.powi(2) + 1.0).sqrt();
        let turn = |a: f64, b: f64| (cosine * (a - tangent * b), cosine * (tangent * a + b));
        for row in &mut matrix {
            (row[p], row[q]) = turn(row[p], row[q]);
        }
        for rows in [&mut matrix, &mut vectors] {
            let (before, after) = rows.split_at_mut(q);
            for (a, b) in before[p].iter_mut().zip(&mut after[0]) {
                (*a, *b) = turn(*a, *b);
            }
        }
    }
    ((0..size).map(|at| matrix[at][at]).collect(), vectors)
}
