//! Tests of a tower's session, driven as the app drives it: by intents, with jobs for its requests.
#![cfg(test)]

mod browsing;
mod editing;
mod hints;
mod lesson;
mod long_work;
mod properties;
mod solids;

use tantalizer_api::{Answer, Job, Report, Request, Status};
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_notation::tower::{Puzzle, library, text};
use tantalizer_play::tower::{Intent, Session};

/// Small enough that most jobs report several times before they are done.
const SLICE: u64 = 2_000;

fn ready(title: &str) -> Puzzle {
    library::all().iter().find(|it| it.puzzle.title == title).unwrap().puzzle.clone()
}

fn written(text: &str) -> Puzzle {
    text::read(text, None).unwrap().puzzle
}

fn start(puzzle: Puzzle, mode: Mode) -> Session {
    let mut session = Session::new(TowerLink { mode, ..TowerLink::new(puzzle) });
    answer(&mut session);
    session
}

/// Applies an intent, and answers the requests that it gives rise to.
fn send(session: &mut Session, intent: Intent) {
    let before = session.requests();
    session.apply(intent);
    if session.requests() != before {
        answer(session);
    }
}

/// Works as the worker does: a slice at a time, for as long as each request is wanted.
fn answer(session: &mut Session) {
    let mut taken = Vec::new();
    while let Some(request) = session.requests().into_iter().find(|it| !taken.contains(it)) {
        let mut job = Job::new(&Request::Tower(request.clone()));
        while job.report().status == Status::Working && session.requests().contains(&request) {
            job.run(SLICE);
            let Report { answer, status } = job.report();
            let Answer::Tower(answer) = answer else { panic!("{request:?} got {answer:?}") };
            session.apply(Intent::Answer(answer, status));
        }
        taken.push(request);
    }
}

/// The session of someone who is sent this one's link.
fn reopened(session: &Session) -> Session {
    let Link::Tower(link) = Link::open(&Link::Tower(session.link()).fragment()).unwrap() else {
        panic!("not a tower")
    };
    let mut session = Session::new(link);
    answer(&mut session);
    session
}
