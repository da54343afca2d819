//! Any file is refused, or read as a puzzle that comes back the same from its text and its link.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tantalizer_notation::Reading;
use tantalizer_notation::link::Link;
use tantalizer_notation::reading::Options;
use tantalizer_notation::text::decode;

fuzz_target!(|file: &[u8]| {
    // Pasted text is not decoded, so it may hold what no file does.
    let Ok(text) = str::from_utf8(file).map(String::from).or_else(|_| decode(file)) else { return };
    match Reading::of(&text, None) {
        Ok(reading) => comes_back(&reading.link()),
        Err(refusal) => {
            assert!(refusal.line != Some(0), "{refusal:?}");
            for choice in refusal.choices() {
                let mut options = Options::default();
                choice.apply(&mut options);
                if let Ok(reading) = Reading::with(&choice.applied_to(&text), &options) {
                    comes_back(&reading.link());
                }
            }
        }
    }
});

fn comes_back(link: &Link) {
    let text = link.text();
    let again = Reading::of(&text, None).map(|reading| reading.link());
    assert_eq!(again.as_ref(), Ok(link), "from its text:\n{text}");
    assert_eq!(Link::open(&link.fragment()).as_ref(), Ok(link), "from its link");
}
