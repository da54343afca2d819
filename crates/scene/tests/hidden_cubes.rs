//! In a challenge, nothing about a nine-colour set or a Happy Cube changes when the solution is known.
#![cfg(test)]

use tantalizer_api::{Job, Report, Request};
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::store::Store;
use tantalizer_play::{AnySession, AppState, Arrival, Intent, SessionPicture, happy, nine};
use tantalizer_scene::figure::Figure;
use tantalizer_scene::{Picture, Vec2, figures, vec2};
use tantalizer_words::Text;

const SIZE: Vec2 = vec2(800.0, 600.0);

fn answer(app: &mut AppState, requests: Vec<Request>) {
    for request in requests {
        let mut job = Job::new(&request);
        job.run(1);
        let Report { answer, status } = job.report();
        app.apply(Intent::Answer(answer, status));
    }
}

/// Every picture, saved picture, description and caption that is on show.
fn seen(session: &AnySession) -> (Vec<Picture>, Vec<Figure>, Vec<Text>) {
    let mut pictures = Vec::new();
    let mut words = vec![session.caption(), session.summary()];
    match session {
        AnySession::Nine(it) => {
            for kind in [nine::PictureKind::Cube, nine::PictureKind::Graph] {
                pictures.push(tantalizer_scene::nine::draw(kind, it, SIZE, Vec2::ZERO));
                words.extend(kind.describe(it));
            }
        }
        AnySession::Happy(it) => {
            for kind in [happy::PictureKind::Flat, happy::PictureKind::Cube] {
                pictures.push(tantalizer_scene::happy::draw(kind, it, SIZE, Vec2::ZERO));
                words.extend(kind.describe(it));
            }
        }
        _ => panic!("another family"),
    }
    (pictures, figures(session).one_of_each(), words)
}

/// Takes a newcomer, and someone who has just seen the answer in Solve, through a challenge.
fn compare(link: &Link, next_page: &Intent) {
    let challenge = link.clone().into_challenge();
    let mut newcomer = AppState::new(challenge.clone(), &Arrival::Open, Store::default());
    let mut informed = AppState::new(link.clone(), &Arrival::Open, Store::default());
    informed.apply(Intent::Mode(Mode::Solve));
    let solving = informed.wanted();
    answer(&mut informed, solving.clone());
    informed.apply(Intent::Follow(Box::new(challenge), Arrival::Open));

    let modes = [Mode::Solve, Mode::Edit, Mode::Learn].map(Intent::Mode);
    for intent in modes.into_iter().chain(std::iter::repeat_n(next_page.clone(), 26)) {
        for app in [&mut newcomer, &mut informed] {
            app.apply(intent.clone());
            assert!(solving.iter().all(|it| !app.wanted().contains(it)), "{}", link.title());
        }
        assert!(seen(&newcomer.session) == seen(&informed.session), "{}", link.title());
        // An answer that was on its way when the challenge opened must change nothing either.
        if intent == Intent::Mode(Mode::Solve) {
            answer(&mut informed, solving.clone());
        }
    }
}

#[test]
fn a_nine_colour_challenge_looks_the_same_whatever_is_known() {
    for link in Family::Nine.library().iter().step_by(2) {
        compare(link, &Intent::Nine(nine::Intent::Learn(nine::Learn::Next)));
    }
}

#[test]
fn a_happy_cube_challenge_looks_the_same_whatever_is_known() {
    for link in Family::Happy.library().iter().step_by(5) {
        compare(link, &Intent::Happy(happy::Intent::Learn(happy::Learn::Next)));
    }
}
