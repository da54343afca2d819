//! No way of getting about a lesson loses work.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::tower::{Edge, Move};
use tantalizer_notation::link::{Assignment, Link, Mode, Scheme, View};
use tantalizer_notation::tower::Puzzle;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::work::{Stage, Work};
use tantalizer_play::tower::{Learn, Play, Turn, marks};
use tantalizer_play::{Command, Spot};

use super::lesson::{click_through, learn, pick};
use super::{Harness, ready, written};

const CUBES: &str = "Instant Insanity";
const OCTAHEDRA: &str = "Simoson's octahedra";

/// The work, wherever the student is looking.
fn work_of(session: &Harness) -> Work {
    Work { stage: Stage::Guessing, step: 0, ..session.lesson.work.clone() }
}

fn marks_of(session: &Harness) -> [bool; 4] {
    marks(&session.puzzle().tower, &session.lesson.work)
}

fn finished_work(title: &str) -> Work {
    static ALL: LazyLock<[(&str, Work); 2]> = LazyLock::new(|| {
        [CUBES, OCTAHEDRA].map(|title| {
            let mut session = Harness::start(ready(title), Mode::Learn);
            click_through(&mut session);
            (title, Work { stage: Stage::Stack, ..work_of(&session) })
        })
    });
    ALL.iter().find(|it| it.0 == title).unwrap().1.clone()
}

fn with_work(puzzle: Puzzle, work: Work, assignment: Option<Assignment>) -> Harness {
    let view = View { assignment, challenge: assignment.is_some(), ..View::of(Mode::Learn) };
    Harness::at(Link::Tower(TowerLink { view, work, ..TowerLink::new(puzzle) }))
}

fn finished_homework(title: &str) -> Harness {
    let assignment = Assignment { set: 7, student: 1, scheme: Scheme::PickedGraph };
    with_work(ready(title), finished_work(title), Some(assignment))
}

fn ways_about() -> impl Strategy<Value = Learn> {
    use Stage::{Census, Components, Directions, Graph, Guessing, History, Proof, Stack, Tests};
    let stages =
        vec![Guessing, Graph, Components, Directions, Tests, Stack, Proof, History, Census];
    prop_oneof![
        Just(Learn::Next),
        Just(Learn::Back),
        prop::sample::select(stages).prop_map(Learn::Go)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn getting_about_never_changes_finished_homework(
        title in prop::sample::select(vec![CUBES, OCTAHEDRA]),
        steps in prop::collection::vec(ways_about(), 1..40),
    ) {
        let mut session = finished_homework(title);
        let work = work_of(&session);
        for step in steps {
            learn(&mut session, &[step]);
            prop_assert_eq!((marks_of(&session), &work_of(&session)), ([true; 4], &work));
        }
        prop_assert_eq!(session.can_undo_and_redo(), (false, false));
        prop_assert_eq!(work_of(&session.reopened()), work);
    }
}

#[test]
fn two_keys_go_both_ways_through_finished_work_and_change_none_of_it() {
    for title in [CUBES, OCTAHEDRA] {
        let ordinary = with_work(ready(title), finished_work(title), None);
        for mut session in [finished_homework(title), ordinary] {
            let work = work_of(&session);
            learn(&mut session, &[Learn::Back; 40]);
            assert_eq!(session.lesson.work, work);
            click_through(&mut session);
            assert_eq!(work_of(&session), work);
        }
    }
}

#[test]
fn back_takes_back_what_was_shown_and_stops_at_the_students_own_work() {
    let mut session = Harness::start(ready(CUBES), Mode::Learn);
    let face = |face| Learn::Pick(Spot::Face(3, face));
    learn(&mut session, &[Learn::Go(Stage::Graph), Learn::Next, face(0), face(1)]);
    let own = work_of(&session);
    learn(&mut session, &[Learn::Next, Learn::Next, Learn::Back]);
    assert_eq!(session.lesson.work.edges.len(), 3);
    learn(&mut session, &[Learn::Back; 12]);
    assert_eq!(session.lesson.work, own);
}

#[test]
fn back_restores_a_pick_that_show_me_took_out() {
    let mut session = Harness::start(ready(CUBES), Mode::Learn);
    learn(&mut session, &[Learn::Go(Stage::Components), pick(Edge { block: 0, axis: 2 })]);
    let own = session.lesson.work.clone();
    assert!(learn(&mut session, &[Learn::Next]).starts_with("Take block 1’s edge back"));
    learn(&mut session, &[Learn::Back]);
    assert_eq!(session.lesson.work, own);
}

#[test]
fn tapping_an_edge_or_an_arrow_twice_leaves_the_later_stages_as_they_were() {
    for title in [CUBES, OCTAHEDRA] {
        let mut session = finished_homework(title);
        let work = work_of(&session);
        for (_, edge) in work.picks.clone() {
            learn(&mut session, &[Learn::Go(Stage::Components), pick(edge)]);
            assert_eq!(marks_of(&session), [true, false, false, true]);
            learn(&mut session, &[pick(edge)]);
            assert_eq!((&session.lesson.work.flips, marks_of(&session)), (&work.flips, [true; 4]));
        }
        for (_, edge) in work.picks.clone() {
            learn(&mut session, &[Learn::Go(Stage::Directions), pick(edge), pick(edge)]);
            assert_eq!(marks_of(&session), [true; 4]);
        }
        assert!(learn(&mut session, &[Learn::Go(Stage::Stack)]).starts_with("Solved"));
        assert_eq!(session.lesson.work.stack, work.stack);
    }
}

#[test]
fn a_finished_components_edge_comes_out_when_it_is_picked_again() {
    let mut session = finished_homework(CUBES);
    let picks = session.lesson.work.picks.clone();
    let (first, last) = (picks[0].1, picks[7].1);
    let said = learn(&mut session, &[Learn::Go(Stage::Components), pick(last), pick(first)]);
    assert!(said.ends_with("Pick it again to take it out."), "{said}");
    learn(&mut session, &[pick(first)]);
    assert_eq!(session.lesson.work.picks, picks[1..7]);
}

#[test]
fn show_me_and_jumping_ahead_can_be_undone_and_redone() {
    let mut session = Harness::start(ready(OCTAHEDRA), Mode::Learn);
    learn(&mut session, &[Learn::Go(Stage::Graph), Learn::Next]);
    let one_edge = session.lesson.work.clone();
    learn(&mut session, &[Learn::Go(Stage::Stack)]);
    let jumped = work_of(&session);
    session.command(Command::Undo);
    assert_eq!(session.lesson.work, one_edge);
    session.command(Command::Undo);
    assert_eq!(work_of(&session), Work::default());
    session.command(Command::Redo);
    session.command(Command::Redo);
    assert_eq!(work_of(&session), jumped);
}

#[test]
fn starting_a_stage_again_clears_it_alone_and_can_be_undone() {
    let mut session = finished_homework(CUBES);
    let (work, tower) = (work_of(&session), session.puzzle().tower.clone());
    for (stage, left) in [
        (Stage::Graph, Work { edges: Vec::new(), ..work.clone() }),
        (Stage::Components, Work { picks: Vec::new(), ..work.clone() }),
        (Stage::Directions, Work { flips: Vec::new(), ..work.clone() }),
        (Stage::Stack, Work { stack: None, ..work.clone() }),
    ] {
        learn(&mut session, &[Learn::Go(stage)]);
        assert!(session.lesson.can_restart_stage(&tower));
        learn(&mut session, &[Learn::RestartStage]);
        assert_eq!(session.lesson.work, Work { stage, ..left });
        assert!(!session.lesson.can_restart_stage(&tower));
        session.command(Command::Undo);
        assert_eq!(session.lesson.work, Work { stage, ..work.clone() });
    }
}

#[test]
fn undoing_a_turn_puts_the_block_back_on_show() {
    let mut session = finished_homework(CUBES);
    let solved = session.lesson.game.position().clone();
    learn(&mut session, &[Play::Select(2), Play::Turn(Turn::Up), Play::Select(0)].map(Learn::Play));
    assert!(!marks_of(&session)[3]);
    session.command(Command::Undo);
    assert_eq!((session.lesson.game.position(), session.lesson.game.selected), (&solved, 2));
}

#[test]
fn blocks_that_are_written_solved_earn_no_mark_until_they_are_turned() {
    let puzzle = written("RRRRGB\nGGGGBR\nBBBBRG");
    let mut session = Harness::start(puzzle, Mode::Learn);
    learn(&mut session, &[Learn::Go(Stage::Stack), Learn::Play(Play::Select(1))]);
    assert_eq!((session.lesson.work.stage, &session.lesson.work.stack), (Stage::Stack, &None));
    assert!(!session.lesson.game.is_solved());
    learn(&mut session, &[Learn::Play(Play::Move(Move::Turn { block: 0, rotation: 0 }))]);
    assert_eq!(marks_of(&session), [true; 4]);
}

#[test]
fn released_links_open_with_their_marks() {
    let stacking = "#1xqaiiqmaiweheannznenxikes3ttorqw45bajfxhgylonf2hsjrsucjacjcwrgwn4eqwvycjzbvjyd4qgbihaafa7md72";
    let finished = "#1xqaiiqmaiweheannznenxikes3ttorqw45bajfxhgylonf2hsjrs4cjacjcwrgwn4eqwvycjzbvjyd4qfrc6yabbrtmfo";
    for (link, earned) in [(stacking, [true, true, true, false]), (finished, [true; 4])] {
        let mut session = Harness::at(Link::open(link).unwrap());
        assert_eq!(marks_of(&session), earned);
        learn(&mut session, &[Learn::Back; 8]);
        assert_eq!(marks_of(&session), earned);
    }
}
