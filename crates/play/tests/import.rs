//! Bringing one's own puzzle.
#![cfg(test)]

use tantalizer_api::{Answer, Job, Report, Request};
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::reading::Choice;
use tantalizer_notation::tower::text::OrderSource;
use tantalizer_play::build::suits_box;
use tantalizer_play::import::{Intent, Outcome};
use tantalizer_play::store::{MemoryStorage, Store};
use tantalizer_play::{self as play, AppState, Arrival, OpeningFile, TextFile};
use tantalizer_words::Text;

fn start() -> AppState {
    start_with(&Store::default())
}

fn start_with(store: &Store) -> AppState {
    AppState::new(Family::Tower.first_puzzle(), &Arrival::Open, store.clone())
}

/// Import as it opens after a reload, or in another tab.
fn reopened(state: &AppState) -> AppState {
    let mut state = start_with(&state.store);
    state.apply(play::Intent::StoreChanged);
    assert!(!state.wanted().iter().any(|it| matches!(it, Request::Import(_))));
    act(&mut state, Intent::Show);
    state
}

/// Does something in Import, and lets the worker answer.
fn act(state: &mut AppState, intent: Intent) {
    state.apply(play::Intent::Import(intent));
    for request in state.wanted().iter().filter(|it| matches!(it, Request::Import(_))) {
        let mut job = Job::new(request);
        job.run(1);
        let Report { answer: answer @ Answer::Import(_), status } = job.report() else { panic!() };
        state.apply(play::Intent::Answer(answer, status));
    }
}

fn typed(text: &str) -> AppState {
    let mut state = start();
    act(&mut state, Intent::Type(text.into()));
    state
}

fn files(texts: &[&str]) -> Intent {
    let file = |text: &&str| TextFile { name: "cubes.txt".into(), text: (*text).into() };
    Intent::Open(Ok(texts.iter().map(file).collect()))
}

fn height(link: &Link) -> usize {
    let Link::Tower(link) = link else { panic!("no tower") };
    link.puzzle.tower.height()
}

fn order_source(state: &AppState) -> OrderSource {
    let Outcome::Read(_, assumptions) = &state.import.outcome else { panic!("not read") };
    assumptions.order.as_ref().unwrap().1
}

#[test]
fn the_puzzle_changes_only_when_it_is_accepted() {
    let mut state = typed("RGBWRG\nRGBWRB");
    assert_eq!(height(&state.session.here()), 4);
    act(&mut state, Intent::Accept);
    assert_eq!((height(&state.session.here()), state.import.text()), (2, ""));
}

#[test]
fn an_earlier_text_is_never_accepted() {
    let mut state = typed("RGBWRG");
    state.apply(play::Intent::Import(Intent::Type("RGBWRG\nRGB".into())));
    state.apply(play::Intent::Import(Intent::Accept));
    assert_eq!((height(&state.session.here()), state.import.text()), (4, "RGBWRG\nRGB"));
}

#[test]
fn what_was_typed_outlasts_getting_about() {
    let mut state = typed("RGBWRG");
    state.apply(play::Intent::Mode(Mode::Solve));
    state.apply(play::Intent::Follow(Box::new(Family::Happy.first_puzzle()), Arrival::Open));
    act(&mut state, Intent::Show);
    assert_eq!((state.import.text(), state.import.puzzle().map(height)), ("RGBWRG", Some(1)));
}

#[test]
fn what_was_typed_outlasts_a_reload_until_it_is_used_or_replaced() {
    let mut state = reopened(&typed("RGBWRG\nRGBWRB"));
    assert_eq!(state.import.puzzle().map(height), Some(2));
    act(&mut state, files(&["BBBBBB"]));
    assert_eq!(reopened(&state).import.text(), "RGBWRG\nRGBWRB");
    act(&mut state, Intent::Replace(true));
    assert_eq!((state.import.text(), reopened(&state).import.text()), ("BBBBBB", ""));
    act(&mut state, Intent::Type("BBBBBG".into()));
    assert_eq!(reopened(&state).import.text(), "BBBBBG");
    act(&mut state, Intent::Accept);
    assert!(state.store.keys("tantalizer.import").is_empty());
}

#[test]
fn two_tabs_share_the_text() {
    let mut one = typed("RGBWRG\n");
    let mut other = reopened(&one);
    act(&mut one, Intent::Type("RGBWRG\nBBBBBB\n".into()));
    act(&mut other, Intent::Type("RGBWRG\nGGGGGG\n".into()));
    one.apply(play::Intent::StoreChanged);
    assert_eq!([one.import.text(), other.import.text()], ["RGBWRG\nGGGGGG\nBBBBBB\n"; 2]);
}

#[test]
fn typing_in_one_tab_leaves_a_file_open_in_another() {
    let mut one = start();
    let mut other = reopened(&one);
    act(&mut other, files(&["RGBWRG"]));
    act(&mut one, Intent::Type("BBBBBB\n".into()));
    other.apply(play::Intent::StoreChanged);
    act(&mut other, Intent::Show);
    assert_eq!([other.import.text(), reopened(&one).import.text()], ["RGBWRG", "BBBBBB\n"]);
}

#[test]
fn text_that_cannot_be_stored_stays_and_says_so() {
    let mut blocked = MemoryStorage::default();
    blocked.refuses = true;
    let long = "R".repeat(tantalizer_notation::text::MAX_BYTES + 1);
    for (store, text) in [(Store::new(blocked), "RGBWRG"), (Store::default(), &long)] {
        let mut state = start_with(&store);
        act(&mut state, Intent::Type(text.into()));
        act(&mut state, Intent::Show);
        assert!(state.import.is_unsaved() && state.import.text() == text);
        assert!(!store.has_unsaved());
        act(&mut state, Intent::Type(String::new()));
        assert!(!state.import.is_unsaved() && !store.has_unsaved());
    }
}

#[test]
fn only_foam_pieces_that_break_no_rule_suit_my_box() {
    let suits = |text: &str| suits_box(typed(text).import.puzzle().unwrap());
    let cube = include_str!("../../notation/library/happy/amber.txt");
    let (bare, loose_corner) =
        (".....\n.###.\n.###.\n.###.\n.....", "#....\n.###.\n.###.\n.###.\n.....");
    let beam = |piece: &str| format!("happy\nshape: 1x1x2\n{piece}");
    assert!(suits(cube) && suits(&format!("{cube}shape: 1x1x2")));
    assert!(!suits(&cube.replacen(".###.", "####.", 1)));
    assert!(!suits(&beam(bare)) && !suits(&beam(loose_corner)) && !suits("RGBWRG"));
}

#[test]
fn a_chosen_order_outlasts_a_correction_but_not_another_puzzle() {
    let mut state = typed("red green blue white yellow orange");
    let order = "top left front right bottom back".parse().unwrap();
    act(&mut state, Intent::Choose(Choice::Order(order)));
    for (text, source) in [
        ("red green pink white yellow orange", OrderSource::Chosen),
        ("red green pink white yellow orange\nred red red red red red", OrderSource::Chosen),
        ("1 2 3 4 5 6", OrderSource::Assumed),
    ] {
        act(&mut state, Intent::Type(text.into()));
        assert_eq!(order_source(&state), source, "{text}");
    }
}

#[test]
fn each_answer_to_a_question_gives_the_puzzle_that_it_showed() {
    let text = "cat dog cow pig hen fox\nant bee yak bat elk owl\nelk owl ant bee yak bat";
    let Outcome::Refused(_, alternatives) = typed(text).import.outcome.clone() else { panic!() };
    assert!(alternatives.iter().map(|it| height(&it.1)).eq([3, 2]));
    for (choice, link) in alternatives {
        let mut state = typed(text);
        assert_eq!(state.import.puzzle(), None);
        act(&mut state, Intent::Choose(choice));
        assert_eq!(state.import.puzzle(), Some(&link));
        if state.import.has_chosen_kind() {
            act(&mut state, Intent::Reconsider);
            assert_eq!(state.import.outcome, typed(text).import.outcome);
        }
    }
}

#[test]
fn a_suggestion_mends_the_text() {
    let mut state = typed("red green green green gren red");
    let Outcome::Read(_, assumptions) = state.import.outcome.clone() else { panic!() };
    act(&mut state, Intent::Fix(assumptions.suggestions[0].clone()));
    assert_eq!(state.import.text(), "red green green green green red");
}

#[test]
fn several_files_are_one_puzzle_and_replace_typing_only_when_told_to() {
    let mut state = start();
    act(&mut state, files(&["cubes\ntitle: A\nRGBWRG", "cubes\r\ntitle: B\r\nRGBWRB\r\n"]));
    assert_eq!(state.import.puzzle().map(|it| (height(it), it.title())), Some((2, "A")));
    act(&mut state, files(&["RRRRRR"]));
    assert_eq!(state.import.text(), "RRRRRR");

    for (replace, text) in [(false, "GGGGGG"), (true, "BBBBBB")] {
        act(&mut state, Intent::Type("GGGGGG".into()));
        act(&mut state, files(&["BBBBBB"]));
        assert_eq!((state.import.text(), state.import.puzzle()), ("GGGGGG", None));
        act(&mut state, Intent::Replace(replace));
        assert_eq!((state.import.text(), state.import.puzzle().map(height)), (text, Some(1)));
    }
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_text() {
    let mut state = typed("RGBWRG");
    act(&mut state, Intent::Open(Err(Text::verbatim("No."))));
    assert_eq!(state.import.file, OpeningFile::Failed(Text::verbatim("No.")));
    assert_eq!((state.import.text(), state.import.puzzle()), ("RGBWRG", None));
    act(&mut state, Intent::Show);
    assert_eq!(state.import.puzzle().map(height), Some(1));
}
