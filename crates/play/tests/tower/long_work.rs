//! Work that is stopped and started again, and the answer to "Why not?".

use tantalizer_api::tower::Request;
use tantalizer_api::{self as api, Job, Report};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::link::TowerLink;
use tantalizer_play::tower::{Browse, Intent, Play, Session};

use crate::{answer, ready, reopened, send, start, written};

/// Gives each request one slice of work.
fn work_a_little(session: &mut Session, steps: u64) {
    for request in session.requests() {
        let mut job = Job::new(&api::Request::Tower(request));
        job.run(steps);
        let Report { answer: api::Answer::Tower(answer), status, .. } = job.report() else {
            panic!()
        };
        session.apply(Intent::Answer(answer, status));
    }
}

#[test]
fn a_stopped_search_drops_its_jobs_and_claims_nothing() {
    let link = TowerLink { mode: Mode::Solve, ..TowerLink::new(ready("Simoson's octahedra")) };
    let mut session = Session::new(link);
    work_a_little(&mut session, 1);
    assert_eq!(session.awaited(), Some("Searching"));
    session.apply(Intent::Stop);
    assert_eq!((session.requests(), session.awaited(), session.can_resume()), (vec![], None, true));
    assert!(session.caption().to_string().contains("does not show that there is no solution"));
    assert!(session.summary().ends_with("arrangements"));

    send(&mut session, Intent::Resume);
    assert_eq!((session.awaited(), session.can_resume()), (None, false));
    assert!(session.summary().contains("· 1 solution in"));
}

#[test]
fn a_stopped_count_stays_a_lower_bound() {
    let cube = |at: usize| {
        (0..6).map(|face| ((at + face * face) % 30).to_string()).collect::<Vec<_>>().join(" ")
    };
    let text = format!("cubes\n{}", (0..24).map(cube).collect::<Vec<_>>().join("\n"));
    let mut session =
        Session::new(TowerLink { mode: Mode::Solve, ..TowerLink::new(written(&text)) });
    work_a_little(&mut session, 400_000);
    session.apply(Intent::Stop);
    assert!(!session.requests().iter().any(|it| matches!(it, Request::Count { .. })));
    assert!(session.summary().contains("at least"), "{}", session.summary());
}

#[test]
fn a_stopped_hint_can_be_asked_for_again() {
    let mut session = start(ready("Instant Insanity"), Mode::Play);
    session.apply(Intent::Play(Play::Hint));
    session.apply(Intent::Stop);
    assert_eq!((session.requests(), session.awaited()), (vec![], None));
    session.apply(Intent::Play(Play::Hint));
    answer(&mut session);
    assert!(session.caption().to_string().contains("wrong"));
}

#[test]
fn why_not_names_the_smallest_obstacle_and_is_linked() {
    // Cubes 2 and 4 have nothing but red.
    let mut session = start(written("RGBYWR\nRRRRRR\nGBYWGB\nRRRRRR\nYWGBYW"), Mode::Solve);
    assert!(session.walkthrough.offers_why_not(&session.puzzle().tower));
    send(&mut session, Intent::Browse(Browse::WhyNot(true)));
    let caption = session.caption().to_string();
    assert!(
        caption.starts_with("Cubes 2 and 4 cannot") && caption.ends_with("no obstacle is smaller.")
    );
    assert_eq!(reopened(&session).caption(), session.caption());
}
