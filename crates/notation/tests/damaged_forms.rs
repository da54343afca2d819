//! People's files, damaged at random: each is refused, or gives a puzzle that can be saved.
#![cfg(test)]

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tantalizer_notation::Reading;
use tantalizer_notation::reading::Options;
use tantalizer_words::Text;

/// Pieces that mean something to a reader.
const SCRAPS: &str =
    "|\n|\n\n| |,|,,|\t|:|[|]|\"|#|-|0|1|R|é|x|Cube 1|Side 2|Sides|Pair 1|top|north|Face 1|<a>|0b";

fn forms() -> Vec<String> {
    let folder = fs::read_dir("../cli/tests/forms").unwrap();
    let mut forms: Vec<_> =
        folder.filter_map(|it| fs::read_to_string(it.ok()?.path()).ok()).collect();
    forms.sort();
    forms
}

fn check(text: &str, options: &Options, may_ask: bool) {
    match Reading::with(text, options) {
        Ok(reading) => {
            let again = Reading::of(&reading.link().text(), None).map(|it| it.link());
            assert_eq!(again, Ok(reading.link()), "{text}");
        }
        Err(refusal) => {
            assert!(!Text::from(&refusal).is_empty() && refusal.line <= Some(text.lines().count()));
            for choice in refusal.choices().into_iter().filter(|_| may_ask) {
                let mut options = options.clone();
                choice.apply(&mut options);
                check(&choice.applied_to(text), &options, false);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1900), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused(
        form in select(forms()),
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, select(SCRAPS.split('|').collect::<Vec<_>>())), 1..6),
    ) {
        let mut text: Vec<char> = form.chars().collect();
        for (at, length, scrap) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + length), scrap.chars());
        }
        check(&String::from_iter(text), &Options::default(), true);
    }
}
