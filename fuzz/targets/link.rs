//! Any link is refused, or opens in the app. What it holds can be linked to and written out again.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use tantalizer_notation::Reading;
use tantalizer_notation::link::Link;
use tantalizer_notation::talk::Talk;
use tantalizer_notation::text::normalize;
use tantalizer_play::store::Store;
use tantalizer_play::{AppState, Arrival};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    tantalizer_fuzz::mutate_link(data, size, most, seed)
});

fuzz_target!(|fragment: &[u8]| {
    let fragment = String::from_utf8_lossy(fragment);
    if let Ok((talk, place)) = Talk::open(&fragment) {
        assert_eq!(Talk::read(&talk.write()).as_ref(), Ok(&talk));
        assert_eq!(Talk::open(&talk.fragment(place)), Ok((talk, place)));
    }
    let Ok(link) = Link::open(&fragment) else { return };
    assert_eq!(Link::open(&link.fragment()).as_ref(), Ok(&link));

    let text = link.text();
    let again = Reading::of(&text, None).map(|reading| reading.link());
    if normalize(&text).as_ref() == Ok(&text) {
        assert_eq!(again.map(|it| it.text()), Ok(text));
    } else if let Ok(again) = again {
        // Reading composes a name's accents and drops its invisible marks, but the pieces stay.
        assert_eq!(again.identity(), link.clone().untouched().identity());
    }

    let session = AppState::new(link, &Arrival::Open, Store::default()).session;
    assert!(!session.summary().is_empty());
    let here = session.here();
    assert_eq!(Link::open(&here.fragment()), Ok(here), "from the address bar");
});
