use std::collections::BTreeSet;

use tantalizer::tower::{Edge, Move};
use tantalizer_notation::link::{Assignment, Link, Mode, Scheme, Task};
use tantalizer_notation::tower::library;
use tantalizer_play::Command;
use tantalizer_play::tower::{Intent, Play, ShownEdges};

use super::{Harness, ready, written};

fn show(session: &mut Harness, block: usize, axis: usize, pair: usize) {
    session.apply(Intent::Play(Play::ShowEdge { edge: Edge { block, axis }, pair }));
}

fn shown(session: &Harness) -> ShownEdges<'_> {
    ShownEdges::of(session.puzzle(), session.game.position())
}

#[test]
fn choosing_an_edge_shows_it_choosing_it_again_reverses_it_and_each_is_a_move_to_undo() {
    for ready in library::all().iter().filter(|it| it.puzzle.tower.solid().has_opposite_faces()) {
        let mut session = Harness::start(ready.puzzle.clone(), Mode::Play);
        let (solid, start) = (ready.puzzle.tower.solid(), session.game.position().clone());
        for (pair, axis) in (0..solid.sides() / 2)
            .flat_map(|it| (0..solid.axes().len()).map(move |axis| (it, axis)))
        {
            show(&mut session, 1, axis, pair);
            let face = shown(&session).arrows.faces[pair][1];
            show(&mut session, 1, axis, pair);
            assert_eq!(solid.axis_of(face), axis);
            assert_eq!(shown(&session).arrows.faces[pair][1], solid.opposite(face));
            assert_eq!((session.game.moves(), session.game.selected), (2, 1));
            (0..2).for_each(|_| session.command(Command::Undo));
            assert_eq!(*session.game.position(), start);
        }
    }
}

#[test]
fn under_the_graph_the_first_caption_asks_for_a_line_and_later_ones_are_the_games() {
    let mut session = Harness::start(library::all()[0].puzzle.clone(), Mode::Play);
    assert!(session.caption().to_string().starts_with("Swipe a block"));
    assert!(session.caption_under_graph().to_string().starts_with("Pick a line"));
    show(&mut session, 1, 0, 0);
    assert_eq!(session.caption_under_graph(), session.caption());
}

#[test]
fn a_cube_keeps_its_other_arrow_and_reaches_every_orientation() {
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Play);
    let solid = session.puzzle().tower.solid();
    let mut reached = BTreeSet::from([0]);
    for _ in 0..4 {
        for (rotation, choice) in
            reached.clone().into_iter().flat_map(|it| (0..6).map(move |choice| (it, choice)))
        {
            let (axis, pair) = (choice / 2, choice % 2);
            session.apply(Intent::Play(Play::Move(Move::Turn { block: 0, rotation })));
            let other = shown(&session).arrows.faces[1 - pair][0];
            show(&mut session, 0, axis, pair);
            assert!(
                solid.axis_of(other) == axis || shown(&session).arrows.faces[1 - pair][0] == other
            );
            reached.insert(session.game.position().placements[0].rotation);
        }
    }
    assert_eq!(reached.len(), 24);
}

#[test]
fn an_edge_that_is_not_there_turns_nothing() {
    let mut session = Harness::start(ready("Instant Insanity"), Mode::Play);
    for [block, axis, pair] in [[4, 0, 0], [0, 3, 0], [0, 0, 2]] {
        show(&mut session, block, axis, pair);
    }
    assert_eq!(session.game.moves(), 0);
}

#[test]
fn the_graph_marks_too_many_edges_and_then_asks_for_arrows_that_follow_one_another() {
    let mut session = Harness::start(written("RGRGRR\nRGRGRR"), Mode::Play);
    let tower = session.puzzle().tower.clone();
    let mut legends = BTreeSet::new();
    for rotations in (0..24 * 24).map(|it| [it / 24, it % 24]) {
        for (block, rotation) in rotations.into_iter().enumerate() {
            session.apply(Intent::Play(Play::Move(Move::Turn { block, rotation })));
        }
        let sides = [0, 1].map(|it| tower.sides(it, session.game.position().placements[it]));
        let reds = |pair: usize| {
            sides.iter().flat_map(|it| [it[pair], it[pair + 2]]).filter(|&it| it == 0).count()
        };
        let crowded: Vec<usize> = (0..2).filter(|&pair| reds(pair) > 2).collect();
        assert_eq!(shown(&session).crowding(0), crowded);
        let legend = shown(&session).legend().to_string();
        assert_eq!(legend.contains("no side repeats"), session.game.is_solved());
        legends.insert(legend);
    }
    assert_eq!(legends.len(), 3);
}

#[test]
fn a_challenge_has_the_live_graph_but_homework_and_tetrahedra_have_none() {
    let offered = |title, task| {
        let mut link = Link::from(ready(title));
        link.set_task(task);
        Harness::idle(link).offers_live_graph()
    };
    assert!(offered("Instant Insanity", Task::Challenge));
    assert!(!offered(
        "Instant Insanity",
        Task::Homework(Assignment { set: 1, student: 1, scheme: Scheme::DrawnGraph })
    ));
    assert!(!offered("Six Pyramids", Task::Free));
}
