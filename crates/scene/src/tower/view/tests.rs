use glam::{Vec2, vec2};
use tantalizer_notation::tower::library;
use tantalizer_play::store::Store;
use tantalizer_play::tower::{Intent, Play, Session, Turn};
use tantalizer_play::{AnySession, AppState, Arrival, Spot};

use super::TowerView;
use crate::picture::{Dash, Paint, Picture};

const PHONE: Vec2 = vec2(370.0, 560.0);

fn first_visit() -> Session {
    let cubes = library::all().iter().find(|it| it.puzzle.title == "Instant Insanity").unwrap();
    let app = AppState::new(cubes.puzzle.clone().into(), &Arrival::Open, Store::default());
    let AnySession::Tower(session) = app.session else { panic!("not a tower") };
    Session::clone(&session)
}

/// How many faces have the ring of one that is pointed at, in view and out of it.
fn rings(picture: &Picture) -> [usize; 2] {
    [Dash::Solid, Dash::Dotted].map(|dash| {
        let rings = picture.shapes.iter().filter(|it| it.fill.is_none() && it.dash == dash);
        rings.filter(|it| matches!(it.stroke, Some((Paint::Accent, _)))).count()
    })
}

#[test]
fn cards_stand_in_for_the_table_on_upright_phones_alone() {
    let session = first_visit();
    let view = TowerView::new(&session, true);
    let cards = view.cards(&session, PHONE).unwrap();
    assert!(cards.blocks.unit() > view.layout(&session, PHONE).blocks.unit());
    assert!(view.cards(&session, vec2(340.0, 370.0)).is_some());
    for size in [vec2(340.0, 200.0), vec2(430.0, 270.0), vec2(900.0, 1000.0)] {
        assert!(view.cards(&session, size).is_none(), "{size}");
    }
}

#[test]
fn a_side_that_is_pointed_at_is_lit_on_every_block_and_a_tap_brings_it_round() {
    let mut session = first_visit();
    session.apply(Intent::Play(Play::Turn(Turn::Up)));
    let mut view = TowerView::new(&session, false);
    assert_eq!(rings(&view.draw(&session, PHONE)), [0, 0]);
    let back = Some(Spot::Side(3));
    session.pointed = back;
    assert_eq!(rings(&view.draw(&session, PHONE)), [0, 4]);

    assert!(view.press(&session, PHONE, vec2(300.0, 520.0), back).is_none());
    assert!(view.release(&session, PHONE, false).is_none());
    (0..60).for_each(|_| view.tick(&session, 1.0 / 60.0));
    assert!(!view.is_moving(&session));
    assert_eq!(rings(&view.draw(&session, PHONE)), [4, 0]);
}

#[test]
fn the_swipe_is_shown_until_the_first_move_and_needs_no_frames() {
    let mut session = first_visit();
    let view = TowerView::new(&session, false);
    let has_hand = |it: &Session| view.draw(it, PHONE).shapes.iter().any(|shape| shape.swipes);
    assert!(has_hand(&session) && !view.is_moving(&session));
    session.apply(Intent::Play(Play::Turn(Turn::Up)));
    assert!(!has_hand(&session));
}
