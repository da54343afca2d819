//! While answers are hidden, a lesson tells neither the solution nor whether there is one.

use tantalizer::Listing;
use tantalizer::tower::{Game, Maps};
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::{Stage, Work};
use tantalizer_notation::tower::{Puzzle, library};
use tantalizer_play::tower::{Intent, Learn};

use super::lesson::{learn, with_map};
use super::{Harness, ready};

fn challenge(puzzle: Puzzle, work: Work) -> Harness {
    let view = View { challenge: true, ..View::of(Mode::Learn) };
    Harness::at(Link::Tower(TowerLink { view, work, ..TowerLink::new(puzzle) }))
}

fn open_stages(session: &Harness) -> Vec<Stage> {
    let (lesson, tower) = (&session.lesson, &session.puzzle().tower);
    lesson.stages(tower).into_iter().filter(|&it| lesson.is_open(tower, it, false)).collect()
}

#[test]
fn the_race_is_the_same_for_every_ready_puzzle_of_a_solid_and_is_on_none_of_them() {
    let mut races = Vec::new();
    for puzzle in library::all().iter().map(|it| &it.puzzle) {
        let mut session = challenge(puzzle.clone(), Work { step: 99, ..Work::default() });
        let race = session.lesson.race.as_ref().unwrap().puzzle.clone();
        assert_eq!(race.tower.solid(), puzzle.tower.solid());
        assert_ne!(Game::of(&race.tower), Game::of(&puzzle.tower));
        assert!(session.caption().to_string().starts_with("A race on another puzzle"));
        if puzzle.tower.solid().has_few_maps() {
            session.settle();
            assert!(session.caption().to_string().starts_with("On this other puzzle, guessing"));
            races.push((race, session.caption()));
        }
    }
    races.sort_by_key(|it| it.0.tower.solid().faces());
    races.dedup();
    assert_eq!(races.len(), 2);
}

#[test]
fn a_solvable_and_an_impossible_set_get_the_same_replies() {
    let replies = |title: &str, stage: Stage| {
        let puzzle = ready(title);
        let edges = puzzle.tower.edges().collect();
        let mut session = challenge(puzzle, Work { stage, edges, ..Work::default() });
        let (history, proof) = (Learn::Go(Stage::History), Learn::Go(Stage::Proof));
        let steps = [Learn::Next, history, Learn::Back, Learn::Impossible, proof, Learn::Next];
        let intents = steps.map(Intent::Learn).into_iter().chain([Intent::Prove]);
        let reply = |intent| {
            session.act(intent);
            assert_eq!(session.wanted(), []);
            (session.lesson.work.stage, session.caption(), open_stages(&session))
        };
        intents.map(reply).collect::<Vec<_>>()
    };
    for stage in [Stage::Components, Stage::Proof, Stage::Search, Stage::Stack] {
        let impossible = replies("Fool's Errand", stage);
        assert_eq!(impossible, replies("Instant Insanity", stage));
        assert!(impossible.iter().all(|it| it.0 != Stage::Proof));
        assert!(impossible[3].1.to_string().starts_with("Can you prove it?"));
    }
}

#[test]
fn nothing_tells_the_result_of_the_tests_before_they_are_taken() {
    let puzzle = ready("Simoson's octahedra");
    let directed = |map| {
        let mut session = with_map(&puzzle, &map);
        learn(&mut session, &[Learn::Go(Stage::Tests)]);
        challenge(puzzle.clone(), session.lesson.work.clone())
    };
    let mut passed = 0;
    for mut session in Maps::new(&puzzle.tower).items().map(directed) {
        assert!(!open_stages(&session).contains(&Stage::Stack));
        learn(&mut session, &[Learn::Go(Stage::Stack), Learn::Go(Stage::History), Learn::Back]);
        assert_eq!((session.lesson.work.stage, session.lesson.work.step), (Stage::Tests, 0));

        learn(&mut session, &[Learn::Answer(true); 7]);
        let has_passed = session.lesson.is_complete(&puzzle.tower);
        learn(&mut session, &[Learn::Go(Stage::Graph)]);
        assert_eq!(open_stages(&session).contains(&Stage::Stack), has_passed);
        passed += usize::from(has_passed);
    }
    assert_eq!(passed, 1);
}

#[test]
fn a_challenge_does_not_inherit_the_proof_of_its_open_puzzle() {
    let mut session = Harness::start(ready("Fool's Errand"), Mode::Learn);
    learn(&mut session, &[Learn::Impossible]);
    assert!(session.lesson.proof.is_some());
    let link = Link::from(ready("Fool's Errand")).into_challenge();
    session.send(tantalizer_play::Intent::Follow(Box::new(link), tantalizer_play::Arrival::Open));
    session.send(tantalizer_play::Intent::Mode(Mode::Learn));
    assert_ne!(session.lesson.work.stage, Stage::Proof);
    learn(&mut session, &[Learn::Go(Stage::History), Learn::Back]);
    assert_eq!(session.lesson.work.stage, Stage::Graph);
}
