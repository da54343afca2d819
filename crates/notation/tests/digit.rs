//! Digit riddles as text and as links.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::digit::{Hold, Kind, Line, Mark, Property, Riddle, Rules, Step, Twist};
use tantalizer_notation::Reading;
use tantalizer_notation::digit::keywords::{MAX_NUMBER, kinds};
use tantalizer_notation::digit::link::DigitLink;
use tantalizer_notation::digit::{Puzzle, text};
use tantalizer_notation::link::{Link, LinkError, Mode, Part, View};

const SAMPLE: &str = include_str!("samples/digit-1.txt");
const HOME_SAMPLE: &str = include_str!("samples/digit-home-repeats-1.txt");

fn read(text: &str) -> Result<Puzzle, String> {
    match Reading::of(text, None)
        .map_err(|error| tantalizer_words::Text::from(&error).to_string())?
    {
        Reading::Digit(reading) => Ok(reading.puzzle),
        _ => Err("another family".into()),
    }
}

fn sample() -> Puzzle {
    let [left, right, top, _] = Twist::ALL.map(Step::Twist);
    let property = Property { kind: Kind::MultipleOf(7), negated: true };
    let lines = vec![
        Line::Read { property, asked: false, run: vec![left, Step::Look, top, Step::Look] },
        Line::Twist(vec![Twist::Right, Twist::Bottom]),
        Line::Fresh,
        Line::Read {
            property: Kind::Equals(12).into(),
            asked: true,
            run: vec![Step::Look, left, Step::Look, right],
        },
    ];
    let riddle =
        Riddle::new(lines, Rules::default().with_six_as_nine(true).with_zero_sideways(true))
            .unwrap();
    Puzzle { title: "A bit of everything".into(), riddle }
}

#[test]
fn stored_text_and_links_keep_their_meaning() {
    assert_eq!(read(SAMPLE), Ok(sample()));
    assert_eq!(text::write(&sample()), SAMPLE);
    let link = Link::Digit(DigitLink {
        view: View { mode: Mode::Learn, moves: 2, page: [3, 0], ..View::default() },
        position: [
            Some(Mark { digit: 9, turns: 3 }),
            None,
            None,
            None,
            None,
            Some(Mark { digit: 0, turns: 1 }),
        ],
        hold: Hold::new(2, 5).unwrap(),
        claim: Some("15 12".into()),
        ..DigitLink::new(sample())
    });
    let stored =
        "1xjxa45cgjf7lusqrnhiqjamjuxiidpmyqgk5tfoj4xi2djnztsnrasmthba6kxfiytkibrgiabibrg7s";
    assert_eq!(link.fragment(), stored);
    assert_eq!(Link::open(stored), Ok(link));
}

#[test]
fn stored_text_and_links_with_home_repeats_and_several_properties_keep_their_meaning() {
    let (look, left) = (Step::Look, Step::Twist(Twist::Left));
    let not = |kind| Property { kind, negated: true };
    let first = vec![Kind::Square.into(), Kind::MultipleOf(7).into(), not(Kind::Equals(196))];
    let lines = vec![
        Line::read(first, false, vec![look, left, look, left, look]),
        Line::Fresh,
        Line::read(vec![Kind::Cube.into()], false, vec![look]),
        Line::Home,
        Line::read(vec![Kind::Palindrome.into(), not(Kind::Prime)], true, vec![look, left, look]),
    ];
    let riddle = Riddle::new(lines, Rules::default().with_repeats_allowed(true)).unwrap();
    let puzzle = Puzzle { title: "Home again".into(), riddle };
    assert_eq!(read(HOME_SAMPLE).as_ref(), Ok(&puzzle));
    assert_eq!(text::write(&puzzle), HOME_SAMPLE);

    // This cube has two 4s, so it fits only once the later fields have been read.
    let solution = [Some(4), Some(1), None, Some(4), None, None]
        .map(|it| it.map(|digit| Mark { digit, turns: 0 }));
    let link = Link::Digit(DigitLink { solution: Some(solution), ..DigitLink::new(puzzle) });
    let stored = "1pbriaurdbbgvgiuusin5wwkidbm5qws3vs6idhped2iw2jxsrm2qrcqaabldho4r";
    assert_eq!(link.fragment(), stored);
    assert_eq!(Link::open(stored), Ok(link));
}

#[test]
fn several_properties_are_read_as_people_type_them() {
    let expected = read("ask square not-multiple-of-7: look").unwrap();
    assert_eq!(expected.riddle.lines()[0].properties().len(), 2);
    for loose in ["ask Square, not multiple of 7 look", "ask: square and not-multiple-of-7: look"] {
        assert_eq!(read(loose).as_ref(), Ok(&expected));
    }
    for (text, cause) in [
        ("ask square multple-of-7: look", "Line 1: “multple” is not a property."),
        ("ask square: lok look", "Line 1: “lok” is not a step."),
        ("ask square multiple-of: look", "Line 1: “multiple-of” needs a number"),
        ("ask square: look prime", "Line 1: “prime” is not a step."),
        (
            &format!("ask {}: look", "any ".repeat(11)),
            "Line 1: a number may have at most 10 properties.",
        ),
        ("home again\nask any: look", "Line 1: “home” stands alone."),
        (
            "repeats: yes\nask any: look",
            "Line 1: “yes” is not a setting of this switch. Write allowed or forbidden.",
        ),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn the_longest_riddle_fits_in_a_link() {
    let line = format!("read {}: look\n", "not-multiple-of-999999 ".repeat(Riddle::MAX_PROPERTIES));
    let link = Link::from(read(&line.repeat(Riddle::MAX_STEPS)).unwrap());
    assert_eq!(Link::open(&link.fragment()), Ok(link));
}

#[test]
fn text_is_read_as_people_type_it() {
    let loose = "Title: A bit of everything\r\nSix-Nine: Same\r\nzero: sideways\r\n# a comment\r\n\
        READ not multiple of 7 – left, look, top, look\r\n\r\n  twist right, bottom // and another\r\n\
        \"fresh\",,\r\nask\tequals_12:\tlook left look right";
    assert_eq!(read(loose), Ok(sample()));
}

#[test]
fn an_unknown_word_names_its_line_and_the_words_allowed() {
    for (from, to, expected) in [
        (
            "top look",
            "up look",
            "Line 6: “up” is not a step. Write look, left, right, top or bottom.",
        ),
        (
            "right bottom",
            "right look",
            "Line 7: “look” is not a twist. Write left, right, top or bottom.",
        ),
        (
            "equals-12",
            "sqare",
            "Line 9: “sqare” is not a property. Write square, twice-square, cube,",
        ),
        (
            "fresh",
            "again",
            "Line 8: “again” is not a way to start a line. Write read, ask, twist, fresh,",
        ),
        (
            "same",
            "equal",
            "Line 4: “equal” is not a setting of this switch. Write same or different.",
        ),
        ("of-7", "of-0", "Line 6: “multiple-of” needs a number from 1 to 999999"),
        ("equals-12", "equals-99999999999", "Line 9: “equals” needs a number from 0 to 999999"),
        (
            "look top",
            "look look look look look look",
            "Line 6: a number needs 1 to 6 looks, and this has 7.",
        ),
        ("right bottom", "", "Line 7: a line of twists needs at least one twist."),
        ("fresh", "zero: upright", "Line 8: “zero:” is already on line 5."),
    ] {
        let error = read(&SAMPLE.replacen(from, to, 1)).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    assert!(read("digits").unwrap_err().starts_with("No number is read."));
}

#[test]
fn more_than_200_steps_are_refused_at_the_line_that_passes_the_limit() {
    let script = |twists: usize| format!("ask any: look\n{}", "twist: top\n".repeat(twists));
    assert_eq!(read(&script(199)).unwrap().riddle.lines().len(), 200);
    for twists in [200, 50_000] {
        assert!(
            read(&script(twists))
                .unwrap_err()
                .starts_with("Line 201: a script may have at most 200 steps")
        );
    }
}

#[test]
fn of_several_questions_the_last_counts() {
    let reading = text::read("ask any: look\nask any: left look").unwrap();
    assert!(reading.puzzle.riddle.lines().iter().map(Line::is_asked).eq([false, true]));
    assert_eq!(reading.notes.len(), 1);
}

#[test]
fn a_link_cannot_pass_off_a_wrong_cube_as_a_solution() {
    let link = Link::Digit(DigitLink { solution: Some([None; 6]), ..DigitLink::new(sample()) });
    assert_eq!(Link::open(&link.fragment()), Err(LinkError::Invalid { part: Part::Position }));
}

fn any_line() -> impl Strategy<Value = Line> {
    let twist = || prop::sample::select(&Twist::ALL[..]);
    let step = prop::option::of(twist()).prop_map(|it| it.map_or(Step::Look, Step::Twist));
    let property = (0..9_usize, 1..=MAX_NUMBER, any::<bool>())
        .prop_map(|(place, number, negated)| Property { kind: kinds(number)[place], negated });
    let number = (prop::collection::vec(property, 1..4), prop::collection::vec(step, 0..6));
    prop_oneof![
        Just(Line::Fresh),
        Just(Line::Home),
        prop::collection::vec(twist(), 1..4).prop_map(Line::Twist),
        number.prop_map(|(properties, mut run)| {
            run.push(Step::Look);
            Line::read(properties, false, run)
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(362),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_riddle_survives_text_and_links(lines in prop::collection::vec(any_line(), 0..12), switches: [bool; 3]) {
        let rules = Rules::default().with_six_as_nine(switches[0]).with_zero_sideways(switches[1]).with_repeats_allowed(switches[2]);
        let riddle = Riddle::new([&lines, sample().riddle.lines()].concat(), rules).unwrap();
        let puzzle = Puzzle { riddle, ..sample() };
        prop_assert_eq!(read(&text::write(&puzzle)), Ok(puzzle.clone()));
        let link = Link::from(puzzle);
        prop_assert_eq!(Link::open(&link.fragment()), Ok(link));
    }

    #[test]
    fn damaged_text_is_refused_or_is_a_riddle(at in 0..160_usize, cut in 0..6_usize, junk in "[-/:, \n\"a-z0-9é–]{0,4}") {
        let mut text: Vec<char> = SAMPLE.chars().collect();
        text.splice(at..at + cut, junk.chars());
        if let Ok(puzzle) = read(&text.into_iter().collect::<String>()) {
            prop_assert_eq!(read(&text::write(&puzzle)), Ok(puzzle));
        }
    }
}
