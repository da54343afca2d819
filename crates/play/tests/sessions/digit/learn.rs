//! The lesson, and what a challenge withholds of it.

use tantalizer_api::Status;
use tantalizer_notation::Family;
use tantalizer_notation::digit::link::DigitLink;
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_play::digit::{self, CubeView, Learn, Part, Play, looks};
use tantalizer_play::{Arrival, Command, Intent};

use super::{HOME, Harness, act, learn, play, ready, solve_enigma, typed};

#[test]
fn the_lesson_follows_the_riddle() {
    let mut harness = ready(0, Mode::Learn);
    assert!(learn(&mut harness, &[Learn::Flip(6)]).ends_with("It reads 9."));
    assert!(
        learn(&mut harness, &[Learn::Go(1)])
            .starts_with("The first number visits the front, top, back and bottom.")
    );
    assert!(learn(&mut harness, &[Learn::Next]).contains("cannot be 3, 4 or 7"));
    learn(&mut harness, &[Learn::Go(2)]);
    let left: Vec<u64> = (0..4).map(|it| harness.lesson.cubes_left.cubes(it)).collect();
    assert_eq!(left, [69, 2, 2, 2]);
}

#[test]
fn the_lessons_count_can_be_cancelled_and_started_again() {
    let mut harness = typed(&"fresh\nread any: look\n".repeat(6), Mode::Learn);
    let last_page = [Learn::Go(3), Learn::Back];
    assert_eq!(learn(&mut harness, &last_page), "Counting…");
    assert!(act(&mut harness, digit::Intent::Count, &[false]).contains("was stopped"));
    assert_eq!((harness.wanted(), harness.walkthrough.status), (vec![], Status::Working));
    assert_eq!(act(&mut harness, digit::Intent::Count, &[true]), "Counting…");
    assert_eq!(harness.wanted().len(), 1);
}

#[test]
fn the_lesson_knows_of_home_and_repeats() {
    let mut harness = typed(HOME, Mode::Learn);
    assert!(learn(&mut harness, &[Learn::Go(1)]).ends_with("two faces may have the same digit."));
    assert!(learn(&mut harness, &[Learn::Next]).starts_with("From one of 24 fresh starts"));
    assert!(
        learn(&mut harness, &[Learn::Next])
            .starts_with("The third number visits the front and right.")
    );
    // The first number's looks are known again, and the second's are not.
    let earlier = looks(&harness.puzzle().riddle, 4).into_iter().filter(|it| it.digit.is_none());
    assert!(earlier.map(|it| it.hold.front()).eq([0, 3, 1]));

    learn(&mut harness, &[Learn::Go(3)]);
    for (claim, said) in [
        ("441 1 44", "This cube gives those numbers."),
        ("441 1 41", "41 fails at its second digit. From here the right face already shows a 4."),
        ("121", "The first number fails. 121 is not a multiple of 7, and it must be."),
    ] {
        assert_eq!(learn(&mut harness, &[Learn::Claim(claim.into())]), said);
    }
}

#[test]
fn pictures_are_described_for_screen_readers() {
    let described = |harness: &Harness| harness.description().map(|it| it.to_string());
    let mut harness = ready(0, Mode::Learn);
    assert_eq!(described(&harness), None);
    let caption = learn(&mut harness, &[Learn::Go(1)]);
    assert_eq!(described(&harness), Some(caption));
    harness.send(Intent::Mode(Mode::Solve));
    assert!(
        described(&harness)
            .unwrap()
            .starts_with("The front face: a 7. The back face: a 2. The left face: an 8 with")
    );
}

/// Everything that a student can get the lesson to say and show. Nothing may be asked of the worker.
fn tour(harness: &mut Harness) -> Vec<(String, CubeView)> {
    let mut steps = vec![Learn::Go(0)];
    steps.extend(vec![Learn::Next; 20]);
    steps.extend([Learn::Go(2), Learn::Go(3), Learn::Claim("7921 5625".into())]);
    let mut seen = Vec::new();
    harness.send(Intent::Mode(Mode::Learn));
    for step in steps {
        harness.apply(digit::Intent::Learn(step));
        assert_eq!(harness.wanted(), []);
        seen.push((format!("{} {}", harness.summary(), harness.caption()), harness.cube_view()));
    }
    seen
}

#[test]
fn a_challenge_shows_the_same_whatever_its_solution() {
    let text = Family::Digit.first_puzzle().text();
    let challenge = |text: &str| Harness::at(typed(text, Mode::Play).here().into_challenge());
    let mut enigma = challenge(&text);
    enigma.send(Intent::Mode(Mode::Solve));
    assert!(enigma.hint(3).starts_with("Write a digit"));
    // The same steps, with other solutions and with none.
    for other in ["any", "equals-1521"] {
        assert_eq!(
            tour(&mut enigma),
            tour(&mut challenge(&text.replace("read square", &format!("read {other}"))))
        );
    }
    assert!(enigma.lesson.key().unwrap().to_string().ends_with("when you have solved the riddle."));
}

#[test]
fn no_link_opens_the_rest_of_a_challenges_lesson_but_solving_it_does() {
    let Link::Digit(bare) = Family::Digit.first_puzzle() else { panic!("another family") };
    let view = View { mode: Mode::Learn, challenge: true, page: [3, 0], ..View::default() };
    let link = Link::Digit(DigitLink { view, claim: Some("7921 5625 1568".into()), ..bare });
    let mut harness = ready(0, Mode::Learn);
    learn(&mut harness, &[Learn::Go(3), Learn::Claim("7921".into())]);
    harness.send(Intent::Follow(Box::new(link.clone()), Arrival::Open));
    for it in [&harness, &Harness::at(link)] {
        assert_eq!((it.lesson.part(), it.cube_view().cube), (Part::Runs, [None; 6]));
    }

    harness.send(Intent::Mode(Mode::Play));
    solve_enigma(&mut harness);
    harness.send(Intent::Mode(Mode::Learn));
    assert!(learn(&mut harness, &[Learn::Go(2)]).contains("leaves 69 cubes"));
    harness.send(Intent::Mode(Mode::Play));
    harness.command(Command::Reset);
    play(&mut harness, &[Play::Write(1)]);
    assert_eq!(harness.lesson.part(), Part::Runs);
}
