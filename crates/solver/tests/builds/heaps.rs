//! Sorting a heap, one piece from each set, and sets that suit a box.

use tantalizer::Resumable;
use tantalizer::happy::build::{Heap, Puzzle, Shape, Solver, Sorter, frame_for, generate_sets};
use tantalizer::happy::{Difficulty, Piece, Set, generate};

use crate::brute_force::Model;
use crate::{ell, solve};

fn mixed(sets: u64, seed: u64) -> Vec<Piece> {
    let set = |at| *generate(5, Difficulty::Medium, 100 * seed + at).unwrap().pieces();
    let mut pieces: Vec<Piece> = (0..sets).flat_map(set).collect();
    pieces.sort_unstable();
    pieces
}

fn sorted(pieces: &[Piece]) -> Heap {
    let puzzle = Puzzle::new(Shape::cube(), pieces.into()).unwrap();
    let (heap, model) = (Sorter::of_sets(&puzzle, &[]).finish(), Model::new(&puzzle));
    let mut every = heap.left_over.clone();
    for cube in &heap.cubes {
        model.check(&puzzle, cube);
        every.extend(cube.placements().iter().map(|it| it.piece));
    }
    every.sort_unstable();
    assert!(every.into_iter().eq(0..pieces.len()));
    heap
}

/// The sixes that make a cube, by the solver of single sets.
fn cubes_among(pieces: &[Piece]) -> Vec<u32> {
    let makes_cube = |six: &u32| {
        let mut chosen = (0..pieces.len()).filter(|at| six >> at & 1 == 1).map(|at| pieces[at]);
        Set::new([(); 6].map(|()| chosen.next().unwrap()))
            .is_ok_and(|it| !it.solutions().is_empty())
    };
    (0..1_u32 << pieces.len()).filter(|it| it.count_ones() == 6).filter(makes_cube).collect()
}

#[test]
fn whole_sets_are_parted_again() {
    for sets in [1, 2, 6, 12, 50] {
        let heap = sorted(&mixed(sets, sets));
        assert_eq!((heap.cubes.len() as u64, heap.is_best), (sets, true));
    }
    assert_eq!(sorted(&mixed(1, 0).repeat(4)).cubes.len(), 4);
}

#[test]
fn a_heap_with_pieces_missing_makes_as_many_cubes_as_it_can() {
    let mut counts = [0; 3];
    for seed in 0..24 {
        let mut pieces = mixed(3, seed);
        for lost in 0..4 + seed as usize % 3 {
            pieces.remove((seed as usize + 5 * lost) % pieces.len());
        }
        let cubes = cubes_among(&pieces);
        let has_two = cubes.iter().any(|one| cubes.iter().any(|other| one & other == 0));
        let (heap, most) = (sorted(&pieces), usize::from(!cubes.is_empty()) + usize::from(has_two));
        assert_eq!((heap.cubes.len(), heap.is_best), (most, true), "seed {seed}");
        counts[most] += 1;
    }
    assert!(counts[0] > 0 && counts[1] > 0, "{counts:?}");
}

#[test]
fn whole_sets_are_not_broken_up_for_nothing() {
    let set = |seed| *generate(5, Difficulty::Hard, seed).unwrap().pieces();
    let pieces = [&set(1)[..3], &set(2), &set(3), &set(4)[..3]].concat();
    let puzzle = Puzzle::new(Shape::cube(), pieces).unwrap();
    let heap = Sorter::of_sets(&puzzle, &[3, 6, 6, 3]).finish();
    heap.cubes.iter().for_each(|cube| Model::new(&puzzle).check(&puzzle, cube));
    assert_eq!(heap.left_over, [0, 1, 2, 15, 16, 17]);
    assert!((3..9).all(|piece| heap.cubes[0].of(piece).is_some()));
}

#[test]
fn every_generated_set_has_a_frame() {
    for seed in 0..90 {
        let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][seed % 3];
        let set = generate(4 + seed % 5, difficulty, seed as u64).unwrap();
        let (framed, layout) = frame_for(&set).unwrap();
        Model::new(&framed).check(&framed, &layout);
    }
}

#[test]
fn a_cube_takes_one_piece_from_each_set() {
    let mut answers = [0; 2];
    for seed in 0..20 {
        let pieces = &mixed(2, seed)[..];
        let sets: Vec<usize> =
            (0..12).map(|at| at * (1 + 4 * (seed as usize % 2)) % 12 / 2).collect();
        let puzzle = Puzzle::new(Shape::cube(), pieces.into()).unwrap();
        let sets_of = |six: u32| {
            (0..12).filter(|at| six >> at & 1 == 1).fold(0, |all, at| all | 1 << sets[at])
        };
        let expected = cubes_among(pieces).into_iter().any(|six| sets_of(six) == 63);
        let build = Solver::one_from_each(&puzzle, &sets).finish();
        assert_eq!(build.is_some(), expected, "seed {seed}");
        if let Some(build) = build {
            Model::new(&puzzle).check(&puzzle, &build);
            assert_eq!(sets_of(build.placements().iter().map(|it| 1 << it.piece).sum()), 63);
        }
        answers[usize::from(expected)] += 1;
    }
    assert!(!answers.contains(&0), "{answers:?}");
}

#[test]
fn generated_sets_make_cubes_frames_and_shapes() {
    let shapes = [ell(), Shape::cuboid([2, 2, 2]).unwrap(), Shape::star()];
    let sets = generate_sets(5, 6, &shapes, 1).unwrap();
    for set in &sets {
        assert_eq!(set.solutions().len(), 1);
        let (framed, layout) = frame_for(set).unwrap();
        Model::new(&framed).check(&framed, &layout);
        assert!(framed.shape().frame().is_some() && solve(&framed).is_some());
    }
    for shape in shapes {
        let pieces = sets.iter().flat_map(|set| *set.pieces()).collect();
        assert!(solve(&Puzzle::new(shape, pieces).unwrap()).is_some());
    }
}
