//! The messages about builds reach the other side whole, and say what is so.
#![cfg(test)]

mod common;

use tantalizer::happy::build::{Build, Placement, Shape, cut};
use tantalizer::happy::{Difficulty, Pose, generate};
use tantalizer_api::build::{Answer, Request, Target, Verdict};
use tantalizer_api::{Count, Fragment, Refusal};
use tantalizer_notation::build::Puzzle;

fn reply(request: Request) -> tantalizer_api::Answer {
    common::reply(&tantalizer_api::Request::Build(request))
}

fn ask(request: Request) -> Answer {
    let tantalizer_api::Answer::Build(answer) = reply(request) else { panic!("refused") };
    answer
}

fn beam(seed: u64) -> Puzzle {
    let shape = Shape::cuboid([1, 1, 2]).unwrap();
    let cut = cut(&shape, 5, seed).unwrap();
    Puzzle::of_pieces(String::new(), shape, cut.pieces())
}

fn solution(puzzle: &Puzzle) -> Build {
    let Answer::Solve(verdict) = ask(Request::Solve { puzzle: Fragment::of(puzzle) }) else {
        panic!("another answer")
    };
    verdict.build().unwrap()
}

fn nearest(puzzle: &Puzzle, position: &Build) -> (Option<Build>, bool) {
    match ask(Request::Nearest { puzzle: Fragment::of(puzzle), position: position.into() }) {
        Answer::Nearest { verdict, is_dead_end } => (verdict.build(), is_dead_end),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_build_and_its_count_arrive() {
    let puzzle = beam(1);
    assert!(puzzle.checked().unwrap().is_solved(&solution(&puzzle)));
    let star = Fragment::of(&Puzzle { shape: Shape::star(), ..puzzle });
    assert_eq!(ask(Request::Solve { puzzle: star.clone() }), Answer::Solve(Verdict::Impossible));
    assert_eq!(ask(Request::Count { puzzle: star }), Answer::Count(Count::exactly(0)));
}

#[test]
fn the_nearest_build_keeps_what_it_can() {
    let mut dead_ends = 0;
    for seed in 0..20 {
        let puzzle = beam(seed);
        let (checked, solved) = (puzzle.checked().unwrap(), solution(&puzzle));
        let half: Build = solved.placements().iter().copied().step_by(2).collect();
        let (build, is_dead_end) = nearest(&puzzle, &half);
        let build = build.unwrap();
        assert!(checked.is_solved(&build) && !is_dead_end);
        assert!(half.placements().iter().all(|it| build.placements().contains(it)));

        let last = solved.on(*puzzle.shape.assembly_order().last().unwrap()).unwrap();
        let spoilt = solved.with(Placement { pose: last.pose.then(Pose::TURN), ..last });
        let (build, is_dead_end) = nearest(&puzzle, &spoilt);
        let build = build.unwrap();
        assert!(checked.is_solved(&build) && is_dead_end != checked.is_solved(&spoilt));
        assert_eq!(build.without(last.piece), solved.without(last.piece));
        dead_ends += usize::from(is_dead_end);
    }
    assert!(dead_ends > 10);
}

#[test]
fn a_position_of_another_puzzle_is_refused() {
    let stray = Build::default().with(Placement { piece: 10, plate: 0, pose: Pose::TURN });
    let request = Request::Nearest { puzzle: Fragment::of(&beam(1)), position: (&stray).into() };
    assert_eq!(reply(request), tantalizer_api::Answer::Refused(Refusal::BadPosition));
}

#[test]
fn a_gallery_and_a_heap_are_answered() {
    let sets = [1, 2].map(|seed| *generate(5, Difficulty::Hard, seed).unwrap().pieces());
    let puzzle = Puzzle::of_pieces(String::new(), Shape::cube(), sets.as_flattened());
    let target = |one_from_each| Target { puzzle: Fragment::of(&puzzle), one_from_each };
    let Answer::Gallery(verdicts) =
        ask(Request::Gallery { targets: vec![target(false), target(true)] })
    else {
        panic!("another answer")
    };
    assert!(matches!(verdicts[..], [Verdict::Possible(_), Verdict::Impossible]));
    let Answer::Heap(Some(sorted)) = ask(Request::Heap { puzzle: Fragment::of(&puzzle) }) else {
        panic!("not sorted")
    };
    assert_eq!(sorted.cubes, [[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11]]);
    assert!(sorted.is_best && sorted.left_over.is_empty());
}
