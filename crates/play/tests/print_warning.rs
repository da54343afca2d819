//! A puzzle that cannot be finished says so before it is printed.
#![cfg(test)]

use tantalizer_notation::link::Link;
use tantalizer_notation::{Family, Reading};
use tantalizer_play::store::Store;
use tantalizer_play::{AppState, Arrival};

fn warning(link: Link) -> String {
    let session = AppState::new(link, &Arrival::Open, Store::default()).session;
    session.print_warning().unwrap_or_default().to_string()
}

fn typed(text: &str) -> Link {
    Reading::of(text, None).unwrap().link()
}

#[test]
fn a_sound_puzzle_has_no_warning() {
    assert_eq!(Family::ALL.map(|it| warning(it.first_puzzle())), [""; 4]);
}

#[test]
fn a_broken_rule_is_named_even_in_a_challenge() {
    let Link::Nine(mut nine) = Family::Nine.first_puzzle() else { panic!("another family") };
    nine.puzzle.pieces.dicubes[0] = [4, 4];
    let Link::Happy(mut happy) = Family::Happy.first_puzzle() else { panic!("another family") };
    let side = happy.puzzle.side();
    happy.puzzle.pieces.fill(tantalizer::happy::Piece::new(side, |_, _| true).unwrap());
    for (link, start) in [(Link::Nine(nine), "Not a set"), (Link::Happy(happy), "Not a cube")] {
        assert!(warning(link.clone()).starts_with(start));
        assert!(warning(link.into_challenge()).starts_with(start));
    }
}

#[test]
fn that_there_is_no_solution_is_kept_from_a_challenge() {
    let tower = typed("RRRRRR\nRRRRRG");
    let nine = typed(include_str!("../../notation/library/nine/nothing.txt"));
    let riddle = typed("digits\nask square prime: look");
    for link in [tower, nine, riddle] {
        assert!(warning(link.clone()).to_lowercase().contains("no solution"), "{}", link.text());
        assert_eq!(warning(link.into_challenge()), "");
    }
}
