//! The lesson's pictures give nothing away.

use glam::{Vec2, vec2};
use tantalizer::{Placement, Solid};
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::tower::work::Stage;
use tantalizer_notation::tower::{Puzzle, library, text};
use tantalizer_play::store::Store;
use tantalizer_play::tower::{Intent, Learn, Towers};
use tantalizer_play::{AnySession, AppState, Arrival, Rules};

use super::LessonPicture;
use crate::Picture;
use crate::solid::net::Net;

const SIZE: Vec2 = vec2(480.0, 560.0);

fn challenge_after(puzzle: &Puzzle, steps: &[Learn]) -> AppState {
    let link = Link::from(puzzle.clone()).into_challenge();
    let mut app = AppState::new(link, &Arrival::Open, Store::default());
    app.apply(tantalizer_play::Intent::Mode(Mode::Learn));
    for &step in steps {
        app.apply(tantalizer_play::Intent::Tower(Intent::Learn(step)));
    }
    app
}

fn pictures(app: &AppState) -> [Picture; 2] {
    let AnySession::Tower(session) = &app.session else { panic!("not a tower") };
    [LessonPicture::Main, LessonPicture::Method].map(|it| it.draw(session, SIZE))
}

#[test]
fn every_frame_of_the_race_is_the_same_for_a_solvable_and_an_impossible_set() {
    let [solvable, impossible] = ["Instant Insanity", "Fool's Errand"].map(|title| {
        let ready = library::all().iter().find(|it| it.puzzle.title == title).unwrap();
        let mut app = challenge_after(&ready.puzzle, &[Learn::Next; 5]);
        let mut frames = Vec::new();
        while app.session.outline().moving {
            app.pass_time(0.5, false);
            frames.push((pictures(&app), app.session.caption()));
        }
        frames
    });
    assert!(solvable.len() > 5 && solvable == impossible);
}

#[test]
fn a_block_that_is_written_solved_is_shown_turned() {
    let puzzle = text::read("RGBWRG\nGBWRBW\nBWRGGB\nWRGBWR", None).unwrap().puzzle;
    let [picture, _] = pictures(&challenge_after(&puzzle, &[Learn::Go(Stage::Graph)]));
    let names: Vec<String> = picture.shapes.into_iter().filter_map(|it| it.button).collect();
    let shows = |standing: Placement| {
        (0..4).all(|side| {
            let colour = &puzzle.colour_of(0, Solid::Cube.face_on(standing, side)).name;
            let place = format!("Block 1, {}", Solid::Cube.side_name(side));
            names.iter().any(|name| name.starts_with(&place) && name.ends_with(colour))
        })
    };
    assert!(shows(Towers::start(&puzzle).placements[0]), "{names:?}");
    assert!(!shows(Placement::default()), "{names:?}");
}

#[test]
fn a_net_is_whole_and_unrolled_however_its_block_is_turned() {
    for &solid in Solid::ALL {
        let usual = Net::new(solid).bounds().size;
        for rotation in 0..solid.rotations() {
            let net = Net::turned(solid, rotation);
            assert!(net.faces.iter().all(|corners| !corners.is_empty()));
            assert!(net.bounds().size.x > 0.8 * usual.x, "{solid:?}, {rotation}");
        }
    }
}
