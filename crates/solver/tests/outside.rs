//! Builds from the commercial Happy Cubes, which are not ours to ship. To run these tests:
//!
//! `TANTALIZER_OUTSIDE_DATA=FOLDER cargo test -p tantalizer --test outside -- --ignored`
#![cfg(test)]

#[path = "builds/brute_force.rs"]
mod brute_force;
#[path = "builds/drawing.rs"]
mod drawing;

use brute_force::Model;
use tantalizer::Resumable;
use tantalizer::happy::Piece;
use tantalizer::happy::build::{Counter, Puzzle, Shape, Solver, Sorter};

/// The pieces of the sets that have these names, or of all twelve.
fn sets(names: &[&str]) -> Vec<Piece> {
    let folder = std::env::var("TANTALIZER_OUTSIDE_DATA").expect("TANTALIZER_OUTSIDE_DATA is set");
    let text = std::fs::read_to_string(format!("{folder}/happy-cubes.txt")).unwrap();
    let named = text.split("// ").filter_map(|set| set.split_once("\nhappy\n"));
    let chosen = named.filter(|(name, _)| names.is_empty() || names.contains(name));
    chosen.flat_map(|(_, rows)| drawing::pieces(rows)).collect()
}

/// Whether the solver finds a build. It is checked cell by cell.
fn is_built(puzzle: &Puzzle) -> bool {
    Solver::new(puzzle).finish().inspect(|it| Model::new(puzzle).check(puzzle, it)).is_some()
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn named_sets_have_their_counts() {
    let (cube, beam, flat) = (Ok(Shape::cube()), Shape::cuboid([1, 1, 2]), Shape::flat(3, 2));
    for (names, shape, expected) in [
        (&["Confusius"][..], &cube, 1),
        (&["Confusius"], &flat, 1063),
        (&["Albert Einstein"], &cube, 1),
        (&["Albert Einstein"], &flat, 36),
        (&["Confusius", "Da Vinci"], &cube, 89),
        (&["Confusius", "Da Vinci"], &beam, 6421),
        (&["Watt", "Newton"], &cube, 3),
        (&["Watt", "Newton"], &beam, 0),
        (&["Martin L. King", "Omar Khayyam"], &cube, 6),
        (&["Martin L. King", "Omar Khayyam"], &beam, 5),
    ] {
        let puzzle = Puzzle::new(shape.clone().unwrap(), sets(names)).unwrap();
        assert_eq!(puzzle.pieces().len(), 6 * names.len());
        assert_eq!(Counter::new(&puzzle).finish().to_u64(), Some(expected), "{names:?}");
        assert_eq!(is_built(&puzzle), expected > 0, "{names:?}");
        if expected < 10 {
            assert_eq!(Model::new(&puzzle).count(usize::MAX), Some(expected as usize), "{names:?}");
        }
    }
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn profi_and_marble_each_make_the_big_cube_and_the_star() {
    let all = sets(&[]);
    assert_eq!(all.len(), 72);
    for pieces in all.chunks(36) {
        for shape in [Shape::cuboid([2, 2, 2]).unwrap(), Shape::star()] {
            assert!(is_built(&Puzzle::new(shape, pieces.into()).unwrap()));
        }
    }
    assert!(is_built(&Puzzle::new(Shape::cuboid([3, 3, 3]).unwrap(), all).unwrap()));
}

#[test]
#[ignore = "needs TANTALIZER_OUTSIDE_DATA"]
fn a_heap_of_all_twelve_is_sorted() {
    let mut pieces = sets(&[]);
    pieces.sort_unstable();
    let heap = Sorter::of_sets(&Puzzle::new(Shape::cube(), pieces).unwrap(), &[]).finish();
    assert_eq!((heap.cubes.len(), heap.is_best), (12, true));
}
