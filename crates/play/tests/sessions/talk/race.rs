use tantalizer_notation::Family;
use tantalizer_notation::link::Link;
use tantalizer_notation::talk::{Place, Scene, Talk};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_play::store::MemoryStorage;
use tantalizer_play::talk::{self, Race};
use tantalizer_play::tower::{self, Play};
use tantalizer_play::{Arrival, Intent};

use super::{Harness, tab};

fn race(app: &Harness) -> Option<Race> {
    app.app.presentation().unwrap().race()
}

fn after(app: &mut Harness, seconds: usize) -> Race {
    (0..seconds).for_each(|_| app.talk(talk::Intent::Second));
    race(app).unwrap()
}

#[test]
fn a_clicker_starts_the_countdown_and_stops_the_clock() {
    let mut app = tab(&MemoryStorage::default());
    app.give(&Talk::ready()[0], Place::default());
    assert_eq!(after(&mut app, 9), Race::Waiting);
    app.click(true);
    assert_eq!(
        [0, 2, 1, 65].map(|seconds| after(&mut app, seconds)),
        [Race::Countdown(3), Race::Countdown(1), Race::Running(0), Race::Running(65)]
    );
    assert_eq!(race(&app.reloaded()), Some(Race::Running(65)));
    app.click(true);
    assert_eq!(after(&mut app, 9), Race::Stopped(65));
    let states = [true, false, false, false, true].map(|on| {
        app.click(on);
        race(&app)
    });
    let back = [Race::Stopped(65), Race::Running(65), Race::Waiting, Race::Countdown(3)].map(Some);
    assert_eq!((states[0], &states[1..]), (None, &back[..]));
}

#[test]
fn a_finisher_has_a_card_and_starts_the_next_race_afresh() {
    let link = Scene::race(Family::Tower.first_puzzle()).link;
    let mut solver = Harness::at(link.clone().untouched());
    solver.hint(20);
    let Link::Tower(TowerLink { position: Some(solution), .. }) = solver.here() else { panic!() };

    let mut phone = Harness::at(link.clone());
    for (block, placement) in solution.placements.iter().enumerate() {
        let turn = tantalizer::tower::Move::Turn { block, rotation: placement.rotation };
        phone.act(tower::Intent::Play(Play::Move(turn)));
    }
    phone.revisit(&phone.entry());
    assert!(phone.outcome().unwrap().is_race);
    assert!(!phone.challenge().view().race);

    phone.send(Intent::Follow(Box::new(link.clone()), Arrival::Open));
    assert_eq!((phone.outcome(), phone.here()), (None, link));
}
