//! A talk's file and link. Add samples freely, but never change one.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer_notation::link::{Link, LinkError, Mode, Part};
use tantalizer_notation::talk::{Place, Scene, Talk, TalkError};
use tantalizer_notation::{Family, MAX_TITLE, clipped};

const FILE: &str = include_str!("samples/talk-1.txt");
/// The same talk at `PLACE`, and then the start of each ready talk.
const LINKS: &str = include_str!("samples/talk-links-1.txt");
const PLACE: Place = Place { scene: 2, step: 1, seconds: 75 };

#[test]
fn the_sample_file_opens_whole() {
    let talk = Talk::read(FILE).unwrap();
    let scenes = talk
        .scenes
        .iter()
        .map(|it| (&*it.heading, it.link.family(), it.link.view().mode, it.is_race()));
    assert_eq!(talk.title, "Würfel für den Klub 🎲");
    assert_eq!(
        scenes.collect::<Vec<_>>(),
        [
            ("Los!", Family::Tower, Mode::Play, true),
            ("", Family::Nine, Mode::Learn, false),
            ("title: <b>#1</b> // & more", Family::Happy, Mode::Solve, false),
            ("Ziffern", Family::Digit, Mode::Play, false),
        ]
    );
    assert_eq!(talk.write(), FILE);
}

#[test]
fn the_sample_links_open_whole() {
    let mut opened = LINKS.lines().map(|it| Talk::open(it).unwrap());
    assert_eq!(opened.next(), Some((Talk::read(FILE).unwrap(), PLACE)));
    let titles: Vec<_> = opened.map(|(talk, _)| talk.title).collect();
    assert_eq!(titles, ["Cracking Instant Insanity", "A Greater Tantalizer", "Three more cubes"]);
    assert!(LINKS.lines().all(|it| Link::open(it) == Err(LinkError::Talk)));
}

#[test]
fn the_docs_link_to_each_ready_talk() {
    let docs = include_str!("../../../docs/teaching.md");
    for talk in Talk::ready() {
        assert!(docs.contains(&format!("#{}", talk.fragment(Place::default()))), "{}", talk.title);
    }
}

#[test]
fn a_file_may_be_written_by_hand() {
    let link = Family::Tower.first_puzzle();
    let url = link.url("https://example.org/");
    let file = format!("\u{feff}// Mine\r\ntantalizer talk 1\r\n\r\n  {url}\tFirst   scene \r\n");
    assert_eq!(Talk::read(&file).unwrap().scenes, [Scene { heading: "First scene".into(), link }]);
}

#[test]
fn what_is_not_a_talk_is_refused_with_its_cause() {
    let scene = Family::Tower.first_puzzle().fragment();
    let talk_link = LINKS.lines().last().unwrap();
    for (file, error) in [
        (String::new(), TalkError::NotATalk),
        ("tantalizer homework 1".into(), TalkError::NotATalk),
        (FILE.replace("talk 1", "talk 2"), TalkError::Newer),
        (format!("{FILE}\nhello"), TalkError::Link { line: 8, cause: LinkError::NotOurs }),
        (format!("{FILE}{talk_link}"), TalkError::Link { line: 7, cause: LinkError::Talk }),
        (format!("{FILE}{scene} {}", "é".repeat(121)), TalkError::LongHeading { line: 7 }),
        (FILE.to_owned() + &format!("{scene}\n").repeat(97), TalkError::TooManyScenes),
        (FILE.to_owned() + &" ".repeat(Talk::MAX_BYTES), TalkError::TooLarge),
    ] {
        assert_eq!(Talk::read(&file), Err(error));
    }
    let past_the_end = Talk::read(FILE).unwrap().fragment(Place::start_of(4));
    for fragment in [past_the_end, Talk::default().fragment(Place::default()), scene] {
        assert_eq!(Talk::open(&fragment), Err(LinkError::Invalid { part: Part::Talk }));
    }
}

fn words() -> impl Strategy<Value = String> {
    "(title:|// )?(?s:.){0,130}".prop_map(|it| clipped(&it, MAX_TITLE))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(18),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_talk_survives_its_file_and_its_link(
        title in words(),
        scenes in prop::collection::vec((words(), 0..3_usize, 0..8_usize), 1..6),
    ) {
        let scene = |(heading, talk, at): (String, usize, usize)| Scene { heading, ..Talk::ready()[talk].scenes[at].clone() };
        let talk = Talk { title, scenes: scenes.into_iter().map(scene).collect() };
        let place = Place::end_of(talk.scenes.len() - 1);
        prop_assert_eq!(&Talk::read(&talk.write()).unwrap(), &talk);
        prop_assert_eq!(Talk::open(&talk.fragment(place)), Ok((talk, place)));
    }
}
