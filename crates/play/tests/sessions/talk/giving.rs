use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::talk::{Place, Scene, Talk};
use tantalizer_notation::tower::work::Stage;
use tantalizer_play::store::MemoryStorage;
use tantalizer_play::tower::{self, Learn};
use tantalizer_play::{Arrival, Command, Intent, Spot, talk};

use super::{Harness, tab};

const GRAPH: usize = 2;
const COMPONENTS: usize = 3;

fn lesson() -> &'static Talk {
    &Talk::ready()[0]
}

fn shown(app: &Harness) -> (Place, Link) {
    (app.place(), app.app.session.here())
}

/// Everything that is shown until a clicker's key does nothing more.
fn click_through(app: &mut Harness, on: bool) -> Vec<(Place, Link)> {
    let mut seen = vec![shown(app)];
    while app.click(on) != seen.last().unwrap().0 {
        seen.push(shown(app));
        assert!(seen.len() < 300, "the talk does not end");
    }
    seen
}

#[test]
fn a_clicker_goes_through_each_ready_talk_and_back_by_the_same_views() {
    for talk in Talk::ready() {
        let mut app = tab(&MemoryStorage::default());
        app.give(talk, Place::default());
        let there = click_through(&mut app, true);
        let mut back = click_through(&mut app, false);
        back.reverse();
        assert_eq!(there.len(), back.len(), "{}", talk.title);
        for (there, back) in there.iter().zip(&back) {
            assert_eq!(there, back, "{}", talk.title);
        }
        for (at, scene) in talk.scenes.iter().enumerate() {
            let views = there.iter().filter(|it| it.0.scene == at).count();
            assert!(
                views > usize::from(scene.link.view().mode == Mode::Solve),
                "{}",
                scene.heading
            );
        }
    }
}

#[test]
fn the_scenes_end_as_their_headings_say() {
    for (talk, heading, ending) in [
        (0, "Find two components", "That is a treasure map"),
        (0, "Follow the arrows", "Solved"),
        (0, "A failed search is not a proof", "So no tower exists."),
        (1, "The graph solves the cubes", "Solved"),
        (1, "A map that fails", "neighbours"),
        (1, "The one that stacks", "Solved"),
    ] {
        let (talk, mut app) = (&Talk::ready()[talk], tab(&MemoryStorage::default()));
        app.give(
            talk,
            Place::end_of(talk.scenes.iter().position(|it| it.heading == heading).unwrap()),
        );
        let caption = app.caption().to_string();
        assert!(caption.contains(ending), "{heading}: {caption}");
    }
}

#[test]
fn a_reload_at_any_step_keeps_the_place() {
    let (mut app, mut last) = (tab(&MemoryStorage::default()), None);
    app.give(&Talk::ready()[1], Place::default());
    while last.replace(app.place()) != Some(app.place()) {
        let again = app.reloaded();
        assert_eq!((shown(&again), again.caption()), (shown(&app), app.caption()));
        app.click(true);
    }
}

#[test]
fn a_talk_neither_sees_nor_changes_the_teachers_work() {
    let talk = Talk {
        scenes: [Scene::of(Family::Tower.first_puzzle())]
            .into_iter()
            .chain(lesson().scenes[..6].iter().cloned())
            .collect(),
        ..Talk::default()
    };
    let mut newcomer = tab(&MemoryStorage::default());
    newcomer.give(&talk, Place::default());
    let expected = click_through(&mut newcomer, true);

    let mut teacher = tab(&MemoryStorage::default());
    teacher.hint(3);
    teacher.act(tower::Intent::Play(tower::Play::Turn(tower::Turn::Up)));
    teacher.send(Intent::Mode(Mode::Learn));
    teacher.act(tower::Intent::Learn(Learn::Go(Stage::Directions)));
    let own = (teacher.entry(), teacher.app.store.backup());
    for _ in 0..2 {
        teacher.give(&talk, Place::default());
        (0..20).for_each(|_| teacher.command(Command::Hint));
        assert!(teacher.game.is_solved());
        teacher.click(true);
        teacher.click(false);
        assert_eq!(click_through(&mut teacher, true), expected);
        teacher.talk(talk::Intent::End);
        assert_eq!((teacher.entry(), teacher.app.store.backup()), own);
    }
}

#[test]
fn a_press_waits_for_the_worker_and_a_second_leaves_the_scene() {
    let waiting = || {
        let mut app = tab(&MemoryStorage::default());
        let start = talk::Intent::Give(Box::new(lesson().clone()), Place::start_of(COMPONENTS));
        for intent in [start, talk::Intent::Click(true)] {
            app.app.apply(Intent::Talk(intent));
        }
        assert!(app.app.presentation().unwrap().is_waiting());
        app
    };
    let mut app = waiting();
    app.answer();
    assert_eq!((app.place().step, app.lesson.work.picks.len()), (1, 1));
    assert_eq!(waiting().click(true), Place::start_of(COMPONENTS + 1));
}

#[test]
fn the_clicker_goes_back_past_work_that_was_done_by_hand() {
    let mut app = tab(&MemoryStorage::default());
    app.give(lesson(), Place { step: 2, ..Place::start_of(GRAPH) });
    for face in [0, 1] {
        app.act(tower::Intent::Learn(Learn::Pick(Spot::Face(3, face))));
    }
    assert_eq!(app.lesson.work.edges.len(), 3);
    assert_eq!((app.click(false).step, app.lesson.work.edges.len()), (1, 1));
}

#[test]
fn following_a_puzzles_link_ends_the_talk() {
    let mut app = tab(&MemoryStorage::default());
    app.give(lesson(), Place::start_of(GRAPH));
    let link = Family::Nine.first_puzzle();
    app.app.apply(Intent::Follow(Box::new(link.clone()), Arrival::Open));
    assert_eq!((app.app.presentation(), app.app.fragment()), (None, link.fragment()));
}
