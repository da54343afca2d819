//! Obstacles against the brute force, and on a course exercise.

use std::f64::consts::{E, PI};

use oorandom::Rand32;
use tantalizer::tower::{Obstacle, ObstacleFinder, Solver, Tower};
use tantalizer::{Budget, Resumable, Solid};

use crate::brute_force;

#[cfg(test)]
fn part(tower: &Tower, blocks: impl Iterator<Item = usize>) -> Tower {
    Tower::new(Solid::Cube, blocks.map(|at| tower.blocks()[at].clone()).collect()).unwrap()
}

fn assert_irreducible(tower: &Tower, obstacle: &Obstacle, stacks: impl Fn(&Tower) -> bool) {
    let blocks = || obstacle.blocks.iter().copied();
    assert!(!stacks(&part(tower, blocks())));
    assert!(blocks().all(|spared| stacks(&part(tower, blocks().filter(|&it| it != spared)))));
}

#[test]
fn no_subset_is_a_smaller_obstacle() {
    let stacks = |tower: &Tower| brute_force::disjoint_sets(&brute_force::components(tower), 2) > 0;
    let mut random = Rand32::new(1900);
    for round in 0..120_u32 {
        let (cubes, colours) = (3 + round as usize % 4, 3 + round % 4 + round / 4 % 2);
        // The lesser of two colours, so that some are crowded.
        let mut colour = || random.rand_range(0..colours).min(random.rand_range(0..2 * colours));
        let blocks = (0..cubes).map(|_| (0..6).map(|_| colour() as usize).collect()).collect();
        let tower = Tower::new(Solid::Cube, blocks).unwrap();
        let subset = |set: u32| part(&tower, (0..cubes).filter(|at| set >> at & 1 == 1));
        let least = (1..1 << cubes).filter(|&set| !stacks(&subset(set))).map(u32::count_ones).min();

        let mut finder = ObstacleFinder::new(&tower).unwrap();
        let found = loop {
            if let Some(found) = finder.resume(&mut Budget::new(300)) {
                break found;
            }
            match finder.so_far() {
                Some(best) if best.irreducible => assert_irreducible(&tower, best, stacks),
                Some(best) => assert!(!stacks(&part(&tower, best.blocks.iter().copied()))),
                None => {}
            }
        };
        assert_eq!(found.as_ref().map(|it| it.blocks.len() as u32), least, "{tower:?}");
        if let Some(found) = found {
            assert!(found.irreducible && found.smallest);
            assert_irreducible(&tower, &found, stacks);
        }
    }
}

#[test]
fn the_course_exercise_has_these_obstacles() {
    let search = |x: f64, enough: fn(&Obstacle) -> bool| {
        let faces: Vec<usize> = (1..=180).map(|face| (f64::from(face) * x) as usize % 30).collect();
        let tower = Tower::new(Solid::Cube, faces.chunks(6).map(<[_]>::to_vec).collect()).unwrap();
        let mut finder = ObstacleFinder::new(&tower).unwrap();
        while !finder.so_far().is_some_and(enough) {
            finder.resume(&mut Budget::new(100_000));
        }
        let found = finder.so_far().unwrap();
        if found.blocks.len() < tower.height() {
            assert_irreducible(&tower, found, |part| Solver::new(part).finish().is_ok());
        }
        found.blocks.len()
    };
    let smallest = [PI, 3_f64.sqrt(), 5_f64.sqrt()].map(|x| search(x, |it| it.smallest));
    assert_eq!(smallest, [30, 25, 30]);
    // To prove that none is smaller takes too long for a test.
    assert_eq!(search(E, |it| it.irreducible), 14);
}
