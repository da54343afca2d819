//! The messages about nine-colour sets and Happy Cubes reach the other side whole.
#![cfg(test)]

mod common;

use common::reply;
use tantalizer::happy::Difficulty;
use tantalizer_api::{Answer, Fragment, Refusal, Request, happy, nine};
use tantalizer_notation::link::Link;

#[test]
fn a_new_nine_colour_set_and_its_solutions_arrive() {
    let generate = Request::Nine(nine::Request::Generate { seed: 7 });
    let Answer::Nine(nine::Answer::Generate { puzzle }) = reply(&generate) else {
        panic!("refused")
    };
    let set = puzzle.open().unwrap().set().unwrap();
    let Answer::Nine(nine::Answer::Solutions { solutions, .. }) =
        reply(&Request::Nine(nine::Request::Solutions { puzzle }))
    else {
        panic!("refused")
    };
    let boards = solutions.iter().map(|it| it.board(set.pieces().shape).unwrap());
    assert!(boards.eq(set.solutions().into_iter().map(|(_, board)| board)));
}

#[test]
fn a_new_happy_cube_and_its_analysis_arrive() {
    let generate = |side| happy::Request::Generate { side, difficulty: Difficulty::Hard, seed: 1 };
    let Answer::Happy(happy::Answer::Generate { puzzle }) = reply(&Request::Happy(generate(5)))
    else {
        panic!("refused")
    };
    let analysis = puzzle.open().unwrap().set().unwrap().analyse();
    let Answer::Happy(happy::Answer::Analyse(data)) =
        reply(&Request::Happy(happy::Request::Analyse { puzzle }))
    else {
        panic!("refused")
    };
    assert_eq!(data.analysis(), Some(analysis));
    let refusal = Refusal::OutOfRange { fewest: 4, most: 8 };
    assert_eq!(reply(&Request::Happy(generate(9))), Answer::Refused(refusal));
}

#[test]
fn a_puzzle_travels_as_a_link_of_its_own_family() {
    let puzzle = tantalizer_notation::nine::Puzzle::generate(7);
    let sent = postcard::to_allocvec(&Fragment::of(&puzzle)).unwrap();
    assert_eq!(postcard::from_bytes(&sent), Ok(Link::from(puzzle).fragment()));
    let puzzle = postcard::from_bytes(&sent).unwrap();
    let misdirected = Request::Happy(happy::Request::Analyse { puzzle });
    assert_eq!(reply(&misdirected), Answer::Refused(Refusal::BadPuzzle));
}
