//! It is plain which edge each label names.

use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Layout;
use crate::area::Area;

/// Checks that no label touches another, or a vertex, or any edge but its own.
pub(crate) fn assert_unambiguous(layout: &Layout, name: &str) {
    let radius = layout.label_radius;
    let labels = layout.labels.iter().enumerate().filter_map(|(edge, at)| Some((edge, (*at)?)));
    let trace = |curve: &super::Curve| -> Vec<Vec2> {
        (0..=200_u8).map(|step| curve.at(f32::from(step) / 200.0)).collect()
    };
    let traces: Vec<_> = layout.curves.iter().map(trace).collect();
    for (edge, at) in labels {
        assert!(layout.room_round(edge) >= 2.0 * radius, "{name}: label {edge} is on another");
        let clear = |it: &Vec2| it.distance(at) >= radius + layout.vertex_radius;
        assert!(layout.vertices.iter().all(clear), "{name}: label {edge} is on a vertex");
        for (other, points) in traces.iter().enumerate() {
            let touches = points.iter().any(|it| it.distance_squared(at) < radius * radius);
            assert_eq!(touches, other == edge, "{name}: label {edge} and edge {other}");
        }
    }
}

fn check(vertices: usize, edges: &[[usize; 2]], size: Vec2) -> Layout {
    let layout = Layout::new(vertices, edges, Area::of(size), &|_| true);
    assert!(layout.labels.iter().all(|at| at.is_some_and(|at| Area::of(size).contains(at))));
    assert_unambiguous(&layout, "");
    layout
}

#[test]
fn the_most_lopsided_graphs_of_eight_octahedra_stay_legible() {
    let apart: Vec<_> = (0..32).map(|at| [2 * at, 2 * at + 1]).collect();
    for (vertices, edges) in [
        (1, vec![[0, 0]; 32]),
        (2, vec![[0, 1]; 32]),
        (8, vec![[0, 1]; 32]),
        (8, vec![[3, 3]; 32]),
        (64, apart),
    ] {
        let radius = check(vertices, &edges, vec2(560.0, 440.0)).label_radius;
        assert!(radius >= 3.0, "{vertices} vertices: {radius}");
    }
}

#[test]
fn a_graph_too_dense_to_label_fully_gains_labels_as_it_grows() {
    let edges: Vec<_> = (0..120).map(|at| [at % 40, (at * 7 + at / 40 + 1) % 40]).collect();
    let [small, large] = [560.0, 2800.0].map(|span| {
        let layout = Layout::new(40, &edges, Area::of(Vec2::splat(span)), &|_| true);
        assert_unambiguous(&layout, "");
        layout.labels.iter().flatten().count()
    });
    assert!(0 < small && small < large && large == edges.len(), "{small}, {large}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_edge_of_any_small_graph_has_a_label_of_its_own(
        (vertices, edges) in (1..=12_usize).prop_flat_map(|vertices| {
            (Just(vertices), prop::collection::vec([0..vertices, 0..vertices], 3..=32))
        }),
        size in prop::sample::select(vec![vec2(340.0, 300.0), vec2(400.0, 380.0), vec2(760.0, 600.0)]),
    ) {
        let layout = check(vertices, &edges, size);
        prop_assert!(layout.label_radius >= 4.5, "{}", layout.label_radius);
    }
}
