//! The other messages reach the other side whole too. Their format has no names of fields, so an
//! attribute of serde's that skips or flattens one would break it.
#![cfg(test)]

mod common;

use common::reply;
use tantalizer::Solid;
use tantalizer::tower::{Difficulty, Recipe};
use tantalizer_api::homework::{self, Plan};
use tantalizer_api::{Answer, Fragment, Request, digit, import, times, tower};
use tantalizer_notation::entry::{Entry, Form, PartValue, palette};

fn assert_answered(request: &Request) {
    assert!(!matches!(reply(request), Answer::Refused(_)), "{request:?}");
}

#[test]
fn towers_and_riddles_arrive() {
    for ready in tantalizer_notation::tower::library::all().iter().take(6) {
        let puzzle = Fragment::of(&ready.puzzle);
        assert_answered(&Request::Tower(tower::Request::Count { puzzle: puzzle.clone() }));
        assert_answered(&Request::Tower(tower::Request::Maps { puzzle, pages: 1 }));
    }
    let Answer::Digit(digit::Answer::Generate { riddle }) =
        reply(&Request::Digit(digit::Request::Generate { seed: u64::MAX }))
    else {
        panic!("refused")
    };
    assert_answered(&Request::Digit(digit::Request::Count { riddle }));
}

#[test]
fn a_teachers_and_an_owners_requests_arrive() {
    let recipe = Recipe::new(Solid::Cube, 4, Difficulty::Easy, u64::MAX);
    let plan = Plan::Towers { recipe, impossible_quarters: 2 };
    assert_answered(&Request::Homework(homework::Request::Make { plan, set: 7, count: 4 }));
    assert_answered(&Request::Census { blocks: 2 });
    let blank = Entry::blank(Form::Tower(Solid::Cube), 4, palette()[..4].to_vec()).unwrap();
    let faces: Vec<_> =
        (0..24).map(|at| PartValue { piece: at / 6, part: at % 6, value: at % 4 }).collect();
    assert_answered(&Request::Slips(blank.with(&faces)));
}

#[test]
fn what_each_reader_makes_of_each_text_arrives() {
    for text in [
        include_str!("../../notation/tests/samples/tower-ordered-1.txt"),
        include_str!("../../notation/tests/samples/nine-named-1.txt"),
        include_str!("../../notation/tests/samples/times-1.csv"),
        include_str!("../../notation/tests/samples/plan-links-1.txt"),
        "Name,Email\nAda,ada@example.org\n",
        "R G B\n",
        "",
    ] {
        let text = || text.to_owned();
        assert_answered(&Request::Import(import::Request { text: text(), ..Default::default() }));
        assert_answered(&Request::Times(times::Request { text: text(), titles: Vec::new() }));
        assert_answered(&Request::Homework(homework::Request::FindLinks { text: text() }));
        assert_answered(&Request::Homework(homework::Request::ReadList {
            text: text(),
            layout: None,
        }));
    }
}
