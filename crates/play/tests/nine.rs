//! Tests of a nine-colour session on the desk, driven as the app drives it.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::nine::{PIECES, Shape};
use tantalizer_api::Job;
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::nine::{self, Browse, Edit, Filter, Learn, Play, Sorting, findings};
use tantalizer_play::{Desk, Intent, Session, Spot};

fn desk(ready: usize, mode: Mode) -> Desk {
    let mut desk = Desk::new(Family::Nine.library().swap_remove(ready).0);
    send(&mut desk, Intent::Mode(mode));
    desk
}

fn send(desk: &mut Desk, intent: Intent) {
    desk.apply(intent);
    for request in desk.session.wanted() {
        let mut job = Job::new(&request);
        let status = job.run(1);
        desk.apply(Intent::Answer(job.report().answer, status));
    }
}

fn session(desk: &Desk) -> &nine::Session {
    let Session::Nine(session) = &desk.session else { panic!("not nine colours") };
    session
}

/// Does something, and returns what the app says then.
fn act(desk: &mut Desk, intent: nine::Intent) -> String {
    send(desk, Intent::Nine(intent));
    session(desk).caption().to_string()
}

fn play(desk: &mut Desk, plays: &[Play]) -> String {
    plays
        .iter()
        .map(|&play| act(desk, nine::Intent::Play(play)))
        .fold(String::new(), |_, said| said)
}

fn put(piece: usize, cells: &[usize]) -> Vec<Play> {
    [Spot::Block(piece)]
        .into_iter()
        .chain(cells.iter().map(|&it| Spot::Cell(it)))
        .map(Play::Pick)
        .collect()
}

#[test]
fn a_piece_is_placed_by_its_cells_or_by_turning() {
    let mut desk = desk(0, Mode::Play);
    play(&mut desk, &put(0, &[0, 9]));
    assert_eq!(session(&desk).game.board().cells(0), [0, 9, 18]);

    // Dicube 1 is colours 1 and 2, which the tricube has in cells 0 and 9.
    play(&mut desk, &put(1, &[13]));
    let set = session(&desk).set().unwrap();
    assert_eq!(session(&desk).game.offered(&set), [4, 22]);
    play(&mut desk, &[Play::Turn, Play::Place]);
    assert_eq!(session(&desk).game.board().cells(1), [13, 22]);
    assert!(play(&mut desk, &put(2, &[1, 2])).starts_with("Two cubes of colour 1 share a plane"));
    play(&mut desk, &[Play::Undo, Play::Pick(Spot::Cell(22))]);
    assert_eq!(
        (session(&desk).game.hand, session(&desk).game.board().cells(1)),
        (Some(1), &[][..])
    );
}

#[test]
fn hints_tell_a_dead_end_and_lead_to_a_solution() {
    for (ready, middle_of_a_face) in [(0, &[1, 10][..]), (1, &[1, 0, 3]), (3, &[1, 10])] {
        let mut desk = desk(ready, Mode::Play);
        assert_eq!(play(&mut desk, &[Play::Hint]), "This position can still be finished.");
        play(&mut desk, &put(0, middle_of_a_face));
        assert!(play(&mut desk, &[Play::Hint]).starts_with("This position cannot be finished."));
        play(&mut desk, &[Play::Hint; 2]);
        assert!(play(&mut desk, &[Play::Hint; 3 * PIECES]).starts_with("Solved in 15 moves!"));
    }
    assert!(play(&mut desk(4, Mode::Play), &[Play::Hint]).starts_with("This set is impossible."));
}

#[test]
fn filters_narrow_the_list() {
    let listed = |ready: usize, filter: Filter| {
        let mut desk = desk(ready, Mode::Solve);
        act(&mut desk, nine::Intent::Browse(Browse::Filter(filter)));
        session(&desk).gallery.entries.clone()
    };
    let at = |place| Filter { place: Some(place), ..Filter::default() };
    assert_eq!(["Edge", "Centre"].map(|it| listed(0, at(it)).len()), [182, 8]);
    assert_eq!(["Corner", "Edge", "Centre"].map(|it| listed(1, at(it)).len()), [138, 16, 24]);
    let figure_4 = listed(0, Filter { identifier: "149".into(), ..Filter::default() });
    assert!(!figure_4.is_empty() && figure_4.iter().all(|it| it.summary.ends_with("149")));
}

#[test]
fn every_solution_assembles_from_above_and_its_transformations_stay_joined() {
    for ready in [0, 1] {
        let mut desk = desk(ready, Mode::Solve);
        for row in (0..178).step_by(3) {
            act(&mut desk, nine::Intent::Browse(Browse::Row(row)));
            let gallery = session(&desk).gallery.clone();
            let (board, order) = (gallery.shown.as_ref().unwrap(), gallery.assembly());
            let turn =
                |cell| order.iter().position(|&it| it == board.occupant(cell).unwrap().0).unwrap();
            assert!((9..27).all(|cell| turn(cell - 9) <= turn(cell)));
            if let Some(step) = gallery.steps.first() {
                act(&mut desk, nine::Intent::Browse(Browse::Transform(0)));
                let reached = session(&desk).gallery.row().unwrap();
                assert!(step.label.ends_with(&format!("solution {}", reached + 1)));
                assert!(gallery.entries[reached].joined);
            }
        }
    }
}

#[test]
fn the_lesson_finds_the_papers_positions_and_counts() {
    for (ready, places) in
        [(0, "there are 3 places, and only 2"), (1, "there are 6 places, and only 3")]
    {
        let mut desk = desk(ready, Mode::Learn);
        let said: String =
            (0..30).map(|_| act(&mut desk, nine::Intent::Learn(Learn::Next))).collect();
        for expected in [places, "1,251,677,700", "133,105", "10,691", ": 148."] {
            assert!(said.contains(expected), "{expected}");
        }
    }
}

#[test]
fn the_table_sorts_and_opens_its_puzzles() {
    let mut desk = desk(0, Mode::Learn);
    let table = session(&desk).table.clone().unwrap();
    assert_eq!(Sorting::default().by(Some(2)).order(&table)[0] + 1, 7);
    assert_eq!(Sorting::default().by(None).order(&table)[0] + 1, 148);
    assert!(findings(&table).contains("7 of the 7 whose graph falls into parts, and 0 of the 141"));
    act(&mut desk, nine::Intent::OpenClass(85));
    send(&mut desk, Intent::Mode(Mode::Solve));
    assert!(desk.session.summary().ends_with("class 86 of 148 · 1 solution"));
}

#[test]
fn a_broken_set_is_kept_in_the_link_and_a_bad_name_changes_nothing() {
    let mut desk = desk(0, Mode::Edit);
    assert!(
        act(&mut desk, nine::Intent::Edit(Edit::Paint(1, 1)))
            .contains("dicube 1–1 has colour 1 twice")
    );
    let broken = session(&desk).puzzle().clone();
    assert!(
        act(&mut desk, nine::Intent::Edit(Edit::Name("oops".into())))
            .starts_with("Not changed: a name has 6")
    );
    let reopened = Desk::new(Link::open(&desk.session.here().fragment()).unwrap());
    assert_eq!(session(&reopened).puzzle(), &broken);
}

#[test]
fn undoing_a_stray_edit_brings_the_game_back() {
    let mut desk = desk(0, Mode::Play);
    play(&mut desk, &put(3, &[0, 1]));
    act(&mut desk, nine::Intent::Edit(Edit::Paint(1, 1)));
    assert_eq!(session(&desk).game.moves(), 0);
    act(&mut desk, nine::Intent::UndoEdit);
    assert_eq!(session(&desk).game.board().cells(3), [0, 1]);
}

#[test]
fn each_family_is_found_as_it_was_left() {
    let mut desk = desk(1, Mode::Play);
    play(&mut desk, &put(3, &[0, 1]));
    let (left, visits) = (desk.session.here(), desk.visits());
    desk.apply(Intent::Family(Family::Tower));
    assert_eq!(desk.session.outline().name, "Instant Insanity");
    desk.apply(Intent::Family(Family::Nine));
    assert_eq!((desk.session.here(), desk.visits()), (left, visits + 2));
}

fn intents() -> impl Strategy<Value = Intent> {
    let plays = vec![
        Play::NextPiece,
        Play::Turn,
        Play::Place,
        Play::Undo,
        Play::Hint,
        Play::Cursor(-1, 1),
        Play::PickAtCursor,
    ];
    let own = prop_oneof![
        4 => prop::sample::select(plays).prop_map(nine::Intent::Play),
        5 => (0..28_usize).prop_map(|it| nine::Intent::Play(Play::Pick(Spot::Cell(it)))),
        2 => (0..14_usize).prop_map(|it| nine::Intent::Play(Play::Pick(Spot::Block(it)))),
        1 => (0..200_usize).prop_map(|it| nine::Intent::Browse(Browse::Row(it))),
        1 => (0..3_usize).prop_map(|it| nine::Intent::Browse(Browse::Transform(it))),
        1 => (0..14_usize, 0..3_usize).prop_map(|(piece, cube)| nine::Intent::Edit(Edit::Paint(piece, cube))),
        1 => Just(nine::Intent::Edit(Edit::Shape(Shape::Bent))),
        2 => Just(nine::Intent::UndoEdit),
        2 => prop::sample::select(vec![Learn::Next, Learn::Back, Learn::Answer(true), Learn::Go(9)]).prop_map(nine::Intent::Learn),
    ];
    let modes = prop::sample::select(vec![Mode::Play, Mode::Solve, Mode::Learn, Mode::Edit]);
    prop_oneof![9 => own.prop_map(Intent::Nine), 1 => modes.prop_map(Intent::Mode)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(27),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_anything_the_link_opens_as_it_was(ready in 0..5_usize, intents in prop::collection::vec(intents(), 0..60)) {
        let mut desk = desk(ready, Mode::Play);
        for intent in intents {
            send(&mut desk, intent);
            prop_assert!(!session(&desk).caption().to_string().is_empty());
        }
        let link = Link::open(&desk.session.here().fragment()).unwrap();
        prop_assert_eq!(Desk::new(link).session.here(), desk.session.here());
    }
}
