//! The graph method against the brute force, on seeded random towers.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::tower::{
    Arrows, Components, Counter, Fit, Map, Maps, Nearest, Reason, Solver, Stack, Tower, Verdict,
};
use tantalizer::{Budget, Listing, Resumable, Solid};

use crate::{brute_force, counts};

/// Half of the towers have evenly spread colours, since most random ones have no solution.
#[cfg(test)]
fn towers() -> impl Strategy<Value = Tower> {
    let solids = prop_oneof![Just(Solid::Cube), Just(Solid::Octahedron)];
    (solids, 1..=5_usize, 0..=1_usize).prop_flat_map(|(solid, blocks, spare)| {
        let (faces, colours) = (blocks * solid.faces(), blocks + spare);
        let even = Just((0..faces).map(|at| at % colours).collect::<Vec<_>>()).prop_shuffle();
        prop_oneof![even, prop::collection::vec(0..colours, faces)].prop_map(move |faces| {
            Tower::new(solid, faces.chunks(solid.faces()).map(<[_]>::to_vec).collect()).unwrap()
        })
    })
}

/// Whether some choice of directions lets the first `blocks` blocks follow the map.
fn some_directions_fit(tower: &Tower, map: &Map, blocks: usize) -> bool {
    let cycles: Vec<_> = (map.components().iter().enumerate())
        .flat_map(|(side, it)| it.cycles(tower).into_iter().map(move |cycle| (side, cycle)))
        .collect();
    (0..1_u32 << cycles.len()).any(|reversed| {
        let mut faces = vec![vec![0; tower.height()]; map.components().len()];
        for (at, (side, cycle)) in cycles.iter().enumerate() {
            for arrow in &cycle.arrows {
                let ends = [arrow.face, tower.solid().opposite(arrow.face)];
                faces[*side][arrow.block] = ends[(reversed >> at & 1) as usize];
            }
        }
        let arrows = Arrows { faces };
        (0..blocks).all(|block| arrows.placement(tower, block).is_some())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1947),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_match_the_brute_force(tower in towers()) {
        let solutions = brute_force::solutions(&tower);
        let components = brute_force::components(&tower);
        let sides = tower.solid().sides();
        let expected = [
            solutions.len() / (2 * sides),
            brute_force::distinct(&solutions),
            brute_force::disjoint_sets(&components, sides / 2),
        ];
        prop_assert_eq!(counts(&tower), expected.map(|count| count as u64));
        let listed = Components::new(&tower).items().map(|it| it.axes().to_vec());
        prop_assert_eq!(listed.collect::<BTreeSet<_>>(), components.into_iter().collect());
    }

    #[test]
    fn the_solver_finds_a_tower_or_a_true_reason(tower in towers()) {
        let sets = |size| brute_force::disjoint_sets(&brute_force::components(&tower), size);
        let answer = Solver::new(&tower).finish();
        prop_assert_eq!(answer.is_ok(), !brute_force::solutions(&tower).is_empty());
        match answer {
            Ok(stack) => prop_assert!(tower.faults(&stack).is_empty()),
            Err(Reason::NoComponent) => prop_assert_eq!(sets(1), 0),
            Err(Reason::ComponentsOverlap { most }) => {
                prop_assert!(sets(most) > 0 && sets(most + 1) == 0);
            }
            Err(Reason::NoMapFits) => prop_assert!(sets(3) > 0),
            Err(_) => prop_assert!(tower.colours().count() <= tower.height()),
        }
    }

    #[test]
    fn every_verdict_has_a_true_witness(tower in towers()) {
        for map in Maps::new(&tower).items().take(12) {
            let fit = Fit::new(&tower, &map);
            let arrows = fit.arrows(0);
            prop_assert_eq!(arrows.map(&tower), Some(map.clone()));
            match fit.verdict() {
                Verdict::Stacks(count) => for index in 0..count.to_u64().unwrap().min(8) {
                    let arrows = fit.arrows(index);
                    prop_assert_eq!(fit.index_of(&arrows), Some(index));
                    prop_assert!(tower.faults(&arrows.stack(&tower).unwrap()).is_empty());
                },
                Verdict::NotNeighbours { block, side } => {
                    let [face, next] = [side, side + 1].map(|at| arrows.faces[at][block]);
                    prop_assert!(!tower.solid().neighbours(face).contains(&next));
                    prop_assert!((0..block).all(|below| arrows.placement(&tower, below).is_some()));
                    prop_assert!(!some_directions_fit(&tower, &map, block + 1));
                }
                Verdict::UnevenTwists { classes: [plain, twisted] } => {
                    prop_assert!(plain.len().abs_diff(twisted.len()) > 1);
                    let stack = arrows.stack(&tower).unwrap();
                    prop_assert!(twisted.iter().all(|&block| stack.placements[block].twist == 1));
                }
                other => panic!("{other:?}"),
            }
        }
    }

    #[test]
    fn pausing_changes_nothing(tower in towers()) {
        let mut counter = Counter::new(&tower);
        let sliced = std::iter::repeat_with(|| counter.resume(&mut Budget::new(7))).flatten().next();
        prop_assert_eq!(sliced, Some(Counter::new(&tower).finish()));
    }

    #[test]
    fn the_nearest_solution_keeps_the_most_blocks(tower in towers(), seed: u64) {
        let from = Stack::as_written(&tower).scrambled(tower.solid(), seed);
        let blocks = 0..tower.height();
        let showing = |at: usize| (tower.sides(at, from.placements[at]), from.placements[at].twist);
        let twisted: usize = from.placements.iter().map(|it| it.twist).sum();
        let most_kept = brute_force::solutions(&tower)
            .into_iter()
            .filter(|all| all.iter().map(|it| it.1).sum::<usize>() == twisted)
            .map(|all| blocks.clone().filter(|&at| all[at] == showing(at)).count())
            .max();
        let nearest = Nearest::new(&tower, &from, None).finish();
        let kept = |to: &Stack| {
            let same = |&at: &usize| to.placements[at] == from.placements[at];
            blocks.clone().filter(same).filter(|&at| to.level(at) == from.level(at)).count()
        };
        prop_assert_eq!(nearest.as_ref().map(kept), most_kept);
        prop_assert!(nearest.iter().all(|to| tower.faults(to).is_empty()));
    }
}
