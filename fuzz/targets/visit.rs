//! Follows a link further than the `link` target does: the worker answers, time passes, and each
//! mode is tried. It is far slower, so it starts from that target's corpus.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use tantalizer_api::{Job, Report, Request, nine};
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::store::Store;
use tantalizer_play::{AppState, Arrival, Intent};

/// Enough to finish small puzzles. Larger ones get a partial answer, which must also do.
const STEPS: u64 = 20_000;

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    tantalizer_fuzz::mutate_link(data, size, most, seed)
});

fuzz_target!(|fragment: &[u8]| {
    let Ok(link) = Link::open(&String::from_utf8_lossy(fragment)) else { return };
    let mut app = AppState::new(link, &Arrival::Open, Store::default());
    linger(&mut app);
    for mode in [Mode::Play, Mode::Solve, Mode::Learn, Mode::Edit] {
        app.apply(Intent::Mode(mode));
        linger(&mut app);
    }
});

fn linger(app: &mut AppState) {
    // These take seconds here, and do not depend on the link.
    let fixed =
        |it: &_| matches!(it, Request::Nine(nine::Request::Table | nine::Request::SetCounts));
    for request in app.wanted().iter().filter(|it| !fixed(it)) {
        let mut job = Job::new(request);
        job.run(STEPS);
        let Report { answer, status } = job.report();
        app.apply(Intent::Answer(answer, status));
    }
    app.pass_time(1.0, false);
    assert!(!app.session.summary().is_empty());
    let here = app.session.here();
    assert_eq!(Link::open(&here.fragment()), Ok(here), "from the address bar");
}
