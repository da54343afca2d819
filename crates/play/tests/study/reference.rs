//! Values from `scipy` 1.17 and `numpy` 2.4: `trim_mean`, `spearmanr`, `kendalltau`, `linkage` with
//! the average method, and `svd`.

use tantalizer_play::happy::study::statistics::Cluster;
use tantalizer_play::happy::study::{Components, Measure, Study, Survey};

use crate::with_times;

/// A row for each measure: Spearman with the four rankings, and then Kendall.
const PAPER: [[f64; 8]; 13] = [
    [0.2083, 0.3592, 0.3843, -0.4777, 0.1645, 0.2632, 0.3290, -0.3619],
    [0.3612, 0.6032, 0.5165, -0.5201, 0.2010, 0.4355, 0.4020, -0.3015],
    [0.3640, 0.5795, 0.5689, -0.4735, 0.2994, 0.5201, 0.4255, -0.3310],
    [0.3312, 0.4585, 0.4840, -0.5168, 0.2680, 0.4355, 0.4020, -0.3685],
    [0.1627, 0.2878, 0.3295, -0.4004, 0.1821, 0.3035, 0.3035, -0.3440],
    [0.4804, 0.4804, 0.3057, -0.1310, 0.4082, 0.4082, 0.2598, -0.1113],
    [0.4225, 0.6197, 0.6092, -0.4859, 0.2814, 0.4690, 0.4690, -0.3127],
    [0.3894, 0.6231, 0.6160, -0.4708, 0.2860, 0.5085, 0.4767, -0.3178],
    [0.3088, 0.4807, 0.5474, -0.3930, 0.2462, 0.4308, 0.4308, -0.2462],
    [0.6062, 0.5527, 0.5705, -0.3887, 0.4647, 0.3686, 0.4327, -0.2404],
    [0.4211, 0.6140, 0.6386, -0.4561, 0.3077, 0.4924, 0.4924, -0.3077],
    [0.5725, 0.7668, 0.7103, -0.4559, 0.4255, 0.6146, 0.5201, -0.2364],
    [-0.6434, -0.6923, -0.4545, 1.0000, -0.5152, -0.4848, -0.3636, 1.0000],
];
const CLASS: [[f64; 8]; 13] = [
    [0.3700, 0.3700, 0.3376, 0.3484, 0.2961, 0.2961, 0.2632, 0.2632],
    [0.5960, 0.5960, 0.5743, 0.5707, 0.4020, 0.4020, 0.3685, 0.3685],
    [0.5654, 0.5654, 0.5442, 0.5760, 0.4886, 0.4886, 0.4570, 0.5201],
    [0.4731, 0.4731, 0.4585, 0.4476, 0.4355, 0.4355, 0.4020, 0.4020],
    [0.2878, 0.2878, 0.2878, 0.2878, 0.3035, 0.3035, 0.3035, 0.3035],
    [0.4804, 0.4804, 0.4804, 0.4804, 0.4082, 0.4082, 0.4082, 0.4082],
    [0.6233, 0.6233, 0.6127, 0.6127, 0.4690, 0.4690, 0.4377, 0.4377],
    [0.6089, 0.6089, 0.5912, 0.6089, 0.4767, 0.4767, 0.4449, 0.4767],
    [0.4842, 0.4842, 0.4772, 0.4737, 0.4308, 0.4308, 0.4000, 0.4000],
    [0.6418, 0.6418, 0.6490, 0.5883, 0.4327, 0.4327, 0.4647, 0.4006],
    [0.6175, 0.6175, 0.6105, 0.6070, 0.4924, 0.4924, 0.4616, 0.4616],
    [0.7704, 0.7704, 0.7633, 0.7598, 0.6146, 0.6146, 0.5831, 0.5831],
    [-0.7133, -0.7133, -0.6573, -0.7063, -0.5758, -0.5758, -0.5455, -0.5455],
];

fn class() -> Survey {
    with_times(include_str!("made-up-times.csv")).survey().expect("a table").clone()
}

#[track_caller]
fn close(ours: impl IntoIterator<Item = f64>, theirs: &[f64]) {
    let ours: Vec<f64> = ours.into_iter().collect();
    let agree =
        ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 6e-5);
    assert!(agree, "{ours:?} is not {theirs:?}");
}

fn check_agreements(survey: &Survey, expected: &[[f64; 8]]) {
    for (measure, row) in Measure::ALL.into_iter().zip(expected) {
        let found = || survey.rankings.iter().filter_map(|it| survey.agreement(measure, it));
        close(found().map(|it| it.spearman).chain(found().map(|it| it.kendall)), row);
    }
}

#[track_caller]
fn check_components(components: &Components, shares: &[f64], first_scores: &[f64]) {
    close(components.all.iter().take(4).map(|it| it.share), shares);
    close([components.all.iter().map(|it| it.share).sum()], &[1.0]);
    close(components.all[0].scores.clone(), first_scores);
}

#[test]
fn the_papers_study() {
    let study = Study::default();
    check_agreements(study.survey().unwrap(), &PAPER);
    let components = study.components();
    check_components(
        &components,
        &[0.63899, 0.21945, 0.06729, 0.02983],
        &[
            1.6020, 4.8038, 3.2493, 3.3137, -3.2051, -3.1719, -2.9298, 0.1185, 0.8072, -0.9325,
            -1.7005, -1.9548,
        ],
    );
    close(
        components.loadings.iter().map(|it| it.1[0]),
        &[
            0.8967, 0.8985, 0.8618, 0.7052, -0.0135, 0.9648, 0.7283, 0.9637, 0.9302, 0.6172,
            0.7718, 0.7644,
        ],
    );
}

#[test]
fn three_averages() {
    let scores = |ranking: usize| class().rankings[ranking].scores.clone();
    close(
        scores(0),
        &[
            292.2273, 411.9091, 364.8182, 322.1818, 217.3043, 198.7273, 140.5217, 123.8696,
            277.0000, 261.1739, 148.3636, 133.7143,
        ],
    );
    close(
        scores(1),
        &[
            286.9444, 395.8333, 360.0556, 311.0000, 216.5789, 183.5556, 136.7368, 115.7895,
            279.1111, 234.1053, 144.9444, 128.9412,
        ],
    );
    close(
        scores(2),
        &[
            283.0000, 417.5000, 362.5000, 305.0000, 218.0000, 169.5000, 130.0000, 117.0000,
            297.0000, 227.0000, 142.5000, 124.0000,
        ],
    );
}

#[test]
fn clusters() {
    fn heights(cluster: &Cluster) -> Vec<f64> {
        let own = (!cluster.branches.is_empty()).then_some(cluster.height);
        cluster.branches.iter().flat_map(heights).chain(own).collect()
    }
    let root = class().clusters.unwrap();
    assert_eq!(root.members, [7, 11, 6, 10, 5, 4, 8, 9, 0, 3, 2, 1]);
    let mut heights = heights(&root);
    heights.sort_by(f64::total_cmp);
    close(
        heights,
        &[
            55.9243, 71.1108, 74.6117, 97.2501, 118.5342, 123.1046, 142.1686, 146.5608, 173.9976,
            207.7784, 226.7519,
        ],
    );
}

#[test]
fn a_classs_correlations_and_components() {
    let class = class();
    check_agreements(&class, &CLASS);
    let of_ranks = class.components_of_ranks();
    check_components(
        &of_ranks,
        &[0.66468, 0.22683, 0.06069, 0.01834],
        &[
            1.9203, 5.0707, 3.6142, 3.7004, -2.9538, -3.2232, -2.9477, -0.8816, 0.7777, -0.8559,
            -1.9237, -2.2974,
        ],
    );
    close(
        of_ranks.loadings.iter().map(|it| it.1[0]),
        &[
            0.8805, 0.8640, 0.8117, 0.6438, 0.0944, 0.9356, 0.7448, 0.9294, 0.9399, 0.8515, 0.8515,
            0.8417, 0.8374,
        ],
    );
    check_components(
        &class.components_of_times(),
        &[0.58480, 0.16886, 0.06826, 0.04679],
        &[
            230.2190, 942.4277, 583.8718, 352.8883, -121.1998, -194.2148, -506.2798, -555.9873,
            138.5210, 149.1798, -457.5953, -561.8306,
        ],
    );
}
