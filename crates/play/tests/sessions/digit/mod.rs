mod edit;
mod learn;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::digit::Twist::{self, Bottom, Left, Top};
use tantalizer::digit::{Hold, Kind, Line, Step};
use tantalizer_api::Status;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::{Family, Reading};
use tantalizer_play::digit::{self, Drag, Edit, Learn, Play, PropertyEdit};
use tantalizer_play::{Command, Cue, Intent};
use tantalizer_words::digit as words;

type Harness = crate::harness::Harness<digit::Session>;

/// Its first number is 196, 441 or 784.
const HOME: &str = "repeats: allowed\nread square multiple-of-7: look left look left look\n\
    fresh\nread equals-1: look\nhome\nask any: look left look";

fn ready(index: usize, mode: Mode) -> Harness {
    Harness::start(Family::Digit.library().swap_remove(index), mode)
}

fn typed(text: &str, mode: Mode) -> Harness {
    Harness::start(Reading::of(text, None).unwrap().link(), mode)
}

/// Does some things, and returns what the app says then.
fn act<T: Clone>(harness: &mut Harness, kind: fn(T) -> digit::Intent, actions: &[T]) -> String {
    for action in actions {
        harness.act(kind(action.clone()));
        harness.settle();
    }
    harness.caption().to_string()
}

fn play(harness: &mut Harness, plays: &[Play]) -> String {
    act(harness, digit::Intent::Play, plays)
}

fn edit(harness: &mut Harness, edits: &[Edit]) -> String {
    act(harness, digit::Intent::Edit, edits)
}

fn learn(harness: &mut Harness, steps: &[Learn]) -> String {
    act(harness, digit::Intent::Learn, steps)
}

fn scrub(harness: &mut Harness, to: f32) -> String {
    harness.send(Intent::Cue(Cue::Scrub(to)));
    harness.caption().to_string()
}

/// Writes the first number of Enigma 362 as a reader would, a bottom twist after each digit.
fn write_round(harness: &mut Harness, digits: [u8; 4]) {
    play(harness, &digits.map(|digit| [Play::Write(digit), Play::Twist(Bottom)]).concat());
}

fn solve_enigma(harness: &mut Harness) {
    write_round(harness, [7, 9, 2, 1]);
    for (twist, digit) in [(Left, 5), (Twist::Right, 8)] {
        play(harness, &[Play::Twist(twist), Play::Write(digit), Play::Turn, Play::Home]);
    }
    assert!(play(harness, &[Play::Check]).starts_with("Solved!"));
}

#[test]
fn enigma_362_is_told_in_words() {
    let harness = ready(0, Mode::Play);
    let told: Vec<String> =
        harness.puzzle().riddle.lines().iter().map(|it| words::line(it).to_string()).collect();
    assert_eq!(
        told[0],
        "Read four digits, with a bottom twist between each and the next. The number is a square."
    );
    assert!(
        told[2].contains("one after a top twist and one after a top twist then a right twist.")
    );
    assert_eq!(told[5], "Make two top twists.");
    assert!(told[6].ends_with("The number is not a square. What is the number?"));
    let run = vec![Step::Twist(Top), Step::Look, Step::Twist(Left)];
    let odd = Line::Read { property: Kind::Any.into(), asked: false, run };
    assert_eq!(
        words::line(&odd).to_string(),
        "Make a top twist. Read the digit in front. End with a left twist."
    );
}

#[test]
fn a_cube_written_by_hand_is_checked_until_it_fits() {
    let mut harness = ready(0, Mode::Play);
    write_round(&mut harness, [7, 9, 2, 2]);
    assert!(play(&mut harness, &[Play::Check]).contains("back and bottom faces both have a 2"));
    assert_eq!(
        play(&mut harness, &[Play::Write(3), Play::Check]),
        "The first number fails. 7923 is not a square, and it must be."
    );
    assert_eq!(
        play(&mut harness, &[Play::Write(1), Play::Check]),
        "The first digit of the second number fails. The right face is blank."
    );
    assert!(
        play(&mut harness, &[Play::Write(5), Play::Turn, Play::Check]).contains("a 5 on its side")
    );
    harness.command(Command::Undo);
    play(&mut harness, &[Play::Home, Play::Twist(Twist::Right), Play::Write(8)]);
    assert!(play(&mut harness, &[Play::Turn, Play::Check]).ends_with("its answer is 5189."));
}

#[test]
fn the_claim_1521_is_refuted_at_its_fourth_digit() {
    let mut harness = ready(0, Mode::Play);
    write_round(&mut harness, [1, 5, 2, 1]);
    assert!(play(&mut harness, &[Play::Check]).starts_with(
        "The fourth digit of the first number fails. The front and bottom faces both have a 1"
    ));
    assert_eq!(harness.cube_view().transcript.step, Some(6));

    harness.send(Intent::Mode(Mode::Learn));
    assert!(learn(&mut harness, &[Learn::Go(3)]).starts_with("1521 fails at its fourth digit."));
    assert_eq!(harness.lesson.claim(), Some("1521 2601"), "it has none of the true numbers");
    assert_eq!(harness.cube_view().wrong, [5, 0]);
    for (claim, said) in [
        ("7921, 5625, 1568, 5189", "This cube gives those numbers."),
        ("7921 5929 1568", "5929 fails at its"),
        ("7922", "The first number fails. 7922 is not a square"),
        ("79", "The first number fails. It must have 4 digits."),
        ("seven", "“seven” is not one of the numbers."),
        ("1 2 3 4 5", "Too many"),
    ] {
        let found = learn(&mut harness, &[Learn::Claim(claim.into())]);
        assert!(found.starts_with(said), "{found}");
    }
}

#[test]
fn hints_mend_and_finish_every_ready_riddle() {
    for index in 0..Family::Digit.library().len() {
        let mut harness = ready(index, Mode::Play);
        play(&mut harness, &[Play::Write(3), Play::Twist(Top), Play::Write(3)]);
        assert!((0..25).any(|_| harness.hint(1).starts_with("You need no hint")));
        assert!(play(&mut harness, &[Play::Check]).starts_with("Solved!"));
    }
    assert!(typed("ask equals-11: look left look", Mode::Play).hint(1).starts_with("No cube fits"));
}

#[test]
fn a_short_drag_springs_back_and_a_long_one_twists() {
    let mut harness = ready(0, Mode::Play);
    assert!(
        play(&mut harness, &[Play::Release(Drag::by(-15.0, 4.0))]).starts_with("Write a digit")
    );
    assert!(
        play(&mut harness, &[Play::Release(Drag::by(-90.0, 20.0)), Play::Write(6)])
            .starts_with("The right face reads 6")
    );
    let round = [Top, Top, Left, Left].map(Play::Twist);
    assert_eq!(play(&mut harness, &round), "The right face shows a 6 upside down, which reads 9.");
}

#[test]
fn solve_writes_out_the_numbers_and_play_links_keep_them_secret() {
    let mut harness = ready(0, Mode::Solve);
    assert_eq!(harness.caption().to_string(), "2 solutions. The answer is unique: 5189.");
    let digits: String =
        harness.cube_view().transcript.digits.iter().map(|it| it.0.to_string()).collect();
    assert_eq!(digits, "7921562515685189");
    assert!(scrub(&mut harness, 3.0).contains("6 is upside down, so it reads 9"));
    assert!(scrub(&mut harness, 7.0).ends_with("7921, which is a square: 89\u{a0}×\u{a0}89."));
    assert_eq!(Harness::idle(harness.here()).here(), harness.here());
    harness.send(Intent::Mode(Mode::Play));
    assert_eq!(harness.here(), Family::Digit.library().swap_remove(0));
    assert!(!harness.summary().contains("solution"));
}

#[test]
fn a_long_count_shows_progress_and_can_be_cancelled() {
    let mut harness = typed(&"fresh\nread any: look\n".repeat(6), Mode::Solve);
    let walkthrough = &harness.walkthrough;
    assert!(
        walkthrough.progress().is_some()
            && walkthrough.solutions.len() == 20
            && walkthrough.headline().to_string().starts_with("At least")
    );
    assert!(act(&mut harness, digit::Intent::Count, &[false]).contains("when the count stopped"));
    assert!(harness.wanted().is_empty() && harness.walkthrough.status == Status::GaveUp);
}

#[test]
fn a_solved_riddles_link_says_that_it_is_solved() {
    let mut harness = ready(0, Mode::Play);
    solve_enigma(&mut harness);
    let friend = harness.reopened();
    assert!(friend.game.is_solved());
    assert_eq!(friend.caption().to_string(), "Solved! Your cube fits, and its answer is 5189.");
    harness.command(Command::Undo);
    assert!(!harness.reopened().game.is_solved());
}

#[test]
fn several_properties_home_and_repeats_are_told_checked_and_hinted() {
    let mut harness = typed(HOME, Mode::Play);
    let riddle = harness.puzzle().riddle.clone();
    assert!(words::rules(riddle.rules()).to_string().contains("Digits may repeat."));
    assert!(
        words::line(&riddle.lines()[0]).to_string().ends_with("is a square and a multiple of 7.")
    );

    let write = |digits: [u8; 3]| {
        [
            vec![Play::Home],
            digits.map(|it| [Play::Write(it), Play::Twist(Left)]).concat(),
            vec![Play::Check],
        ]
        .concat()
    };
    assert!(
        play(&mut harness, &write([1, 2, 1]))
            .ends_with("121 is not a multiple of 7, and it must be.")
    );
    assert!(play(&mut harness, &write([4, 4, 1])).ends_with("its answer is 44."));
    let step = |harness: &mut Harness, to| {
        play(harness, &[Play::Cue(Cue::Scrub(to))]).replace('\u{a0}', " ")
    };
    assert!(step(&mut harness, 5.0).ends_with("a square and a multiple of 7: 21 × 21 and 7 × 63."));
    assert!(step(&mut harness, 8.0).starts_with("Home:"));
    assert_eq!(harness.cube_view().roll.to, Hold::default());

    play(&mut harness, &write([4, 5, 1]));
    assert_eq!(harness.hint(2), "Held like this, the right face needs a 4.");
}

fn any_intent() -> impl Strategy<Value = Intent> {
    let twist = || prop::sample::select(&Twist::ALL[..]);
    let plays = [Play::Turn, Play::Erase, Play::Check, Play::Cue(Cue::Back)];
    let edits = [
        Edit::Remove,
        Edit::Pop,
        Edit::Ask,
        Edit::MoveDown,
        Edit::Push(Step::Look),
        Edit::Add(Line::Fresh),
        Edit::Add(Line::Home),
        Edit::AddProperty,
        Edit::Property(1, PropertyEdit::Negate),
        Edit::Property(0, PropertyEdit::Remove),
    ];
    let own = prop_oneof![
        (0..12_u8).prop_map(|it| digit::Intent::Play(Play::Write(it))),
        twist().prop_map(|it| digit::Intent::Play(Play::Twist(it))),
        prop::sample::select(plays.to_vec()).prop_map(digit::Intent::Play),
        prop::sample::select(edits.to_vec()).prop_map(digit::Intent::Edit),
        (0..9_usize).prop_map(|it| digit::Intent::Edit(Edit::Choose(it))),
        (0..6_usize).prop_map(|it| digit::Intent::Learn(Learn::Go(it))),
        prop::sample::select(vec![Learn::Next, Learn::Back]).prop_map(digit::Intent::Learn),
        "[0-9 ]{0,9}".prop_map(|it| digit::Intent::Learn(Learn::Claim(it))),
    ];
    let modes = prop::sample::select(vec![Mode::Play, Mode::Solve, Mode::Learn, Mode::Edit]);
    prop_oneof![
        8 => own.prop_map(Intent::Digit),
        2 => modes.prop_map(Intent::Mode),
        1 => (0.0..40.0_f32).prop_map(|it| Intent::Cue(Cue::Scrub(it))),
        3 => prop::sample::select(vec![Command::Undo, Command::Redo, Command::Hint]).prop_map(Intent::Command),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(362),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_done_the_link_shows_it_again(intents in prop::collection::vec(any_intent(), 0..40)) {
        let mut harness = ready(1, Mode::Play);
        for intent in intents {
            harness.send(intent);
            harness.settle();
            prop_assert!(!harness.caption().to_string().is_empty());
            prop_assert!(harness.cube_view().roll.part <= 1.0);
            let here = harness.here();
            prop_assert_eq!(Harness::idle(Link::open(&here.fragment()).unwrap()).here(), here);
        }
    }
}

#[test]
fn the_list_says_which_way_up_the_net_has_each_digit() {
    let harness = ready(0, Mode::Solve);
    let listed =
        harness.walkthrough.solutions.iter().map(|it| it.faces.to_string().replace('\u{a0}', " "));
    let [first, second] = &listed.collect::<Vec<_>>()[..] else { panic!("not two solutions") };
    assert!(first.contains("top 6 upside down (like a 9),"), "{first}");
    assert!(second.contains("top 9,"), "{second}");
}
