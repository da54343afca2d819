use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tantalizer::digit::Twist::{self, Bottom, Left, Top};
use tantalizer::digit::{Kind, Line, Step};
use tantalizer_api::Status;
use tantalizer_notation::digit::link::MAX_DRAFT;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::{Family, Reading};
use tantalizer_play::digit::{self, Edit, Learn, Play, tell};
use tantalizer_play::{Command, Cue, Intent};

type Sitting = crate::sitting::Sitting<digit::Session>;

fn ready(index: usize, mode: Mode) -> Sitting {
    Sitting::start(Family::Digit.library().swap_remove(index), mode)
}

fn typed(text: &str, mode: Mode) -> Sitting {
    Sitting::start(Reading::of(text, None).unwrap().link(), mode)
}

/// Does some things, and returns what the app says then.
fn act<T: Clone>(sitting: &mut Sitting, kind: fn(T) -> digit::Intent, actions: &[T]) -> String {
    for action in actions {
        sitting.act(kind(action.clone()));
        sitting.settle();
    }
    sitting.caption().to_string()
}

fn play(sitting: &mut Sitting, plays: &[Play]) -> String {
    act(sitting, digit::Intent::Play, plays)
}

fn edit(sitting: &mut Sitting, edits: &[Edit]) -> String {
    act(sitting, digit::Intent::Edit, edits)
}

fn learn(sitting: &mut Sitting, steps: &[Learn]) -> String {
    act(sitting, digit::Intent::Learn, steps)
}

fn scrub(sitting: &mut Sitting, to: f32) -> String {
    sitting.send(Intent::Cue(Cue::Scrub(to)));
    sitting.caption().to_string()
}

/// Writes the first number of Enigma 362 as a reader would, a bottom twist after each digit.
fn write_round(sitting: &mut Sitting, digits: [u8; 4]) {
    play(sitting, &digits.map(|digit| [Play::Write(digit), Play::Twist(Bottom)]).concat());
}

#[test]
fn enigma_362_is_told_in_words() {
    let sitting = ready(0, Mode::Play);
    let told: Vec<String> =
        sitting.puzzle().riddle.lines().iter().map(|it| tell(it).to_string()).collect();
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
        tell(&odd).to_string(),
        "Make a top twist, and read the digit in front. End with a left twist."
    );
}

#[test]
fn a_cube_written_by_hand_is_checked_until_it_fits() {
    let mut sitting = ready(0, Mode::Play);
    write_round(&mut sitting, [7, 9, 2, 2]);
    assert!(play(&mut sitting, &[Play::Check]).contains("back and bottom faces both have a 2"));
    assert_eq!(
        play(&mut sitting, &[Play::Write(3), Play::Check]),
        "The first number fails. 7923 is not a square, and it must be."
    );
    assert_eq!(
        play(&mut sitting, &[Play::Write(1), Play::Check]),
        "The first digit of the second number fails. The right face is blank."
    );
    assert!(
        play(&mut sitting, &[Play::Write(5), Play::Turn, Play::Check]).contains("a 5 on its side")
    );
    sitting.command(Command::Undo);
    play(&mut sitting, &[Play::Home, Play::Twist(Twist::Right), Play::Write(8)]);
    assert!(play(&mut sitting, &[Play::Turn, Play::Check]).ends_with("its answer is 5189."));
}

#[test]
fn the_slip_1521_is_refuted_at_its_fourth_digit() {
    let mut sitting = ready(0, Mode::Play);
    write_round(&mut sitting, [1, 5, 2, 1]);
    assert!(play(&mut sitting, &[Play::Check]).starts_with(
        "The fourth digit of the first number fails. The front and bottom faces both have a 1"
    ));
    assert_eq!(sitting.staging().transcript.step, Some(6));

    sitting.send(Intent::Mode(Mode::Learn));
    assert!(learn(&mut sitting, &[Learn::Go(3)]).starts_with("1521 fails at its fourth digit."));
    assert_eq!(sitting.staging().wrong, [5, 0]);
    for (claim, said) in [
        ("7921, 5625, 1568, 5189", "This cube gives those numbers."),
        ("7921 5929 1568", "5929 fails at its"),
        ("7922", "The first number fails. 7922 is not a square"),
        ("79", "The first number fails. It must have 4 digits."),
        ("seven", "“seven” is not one of the numbers."),
        ("1 2 3 4 5", "Too many"),
    ] {
        let found = learn(&mut sitting, &[Learn::Claim(claim.into())]);
        assert!(found.starts_with(said), "{found}");
    }
}

#[test]
fn hints_mend_and_finish_every_ready_riddle() {
    for index in 0..Family::Digit.library().len() {
        let mut sitting = ready(index, Mode::Play);
        play(&mut sitting, &[Play::Write(3), Play::Twist(Top), Play::Write(3)]);
        assert!((0..25).any(|_| sitting.hint(1).starts_with("You need no hint")));
        assert!(play(&mut sitting, &[Play::Check]).starts_with("Solved!"));
    }
    assert!(typed("ask equals-11: look left look", Mode::Play).hint(1).starts_with("No cube fits"));
}

#[test]
fn a_short_drag_springs_back_and_a_long_one_twists() {
    let mut sitting = ready(0, Mode::Play);
    assert!(play(&mut sitting, &[Play::Release(Left, 0.1)]).starts_with("Find the cube"));
    assert!(
        play(&mut sitting, &[Play::Release(Left, 0.6), Play::Write(6)])
            .starts_with("The right face reads 6")
    );
    let round = [Top, Top, Left, Left].map(Play::Twist);
    assert_eq!(play(&mut sitting, &round), "The right face shows a 6 upside down, which reads 9.");
}

#[test]
fn solve_writes_out_the_numbers_and_play_links_keep_them_secret() {
    let mut sitting = ready(0, Mode::Solve);
    assert_eq!(sitting.caption().to_string(), "2 solutions. The answer is unique: 5189.");
    let digits: String =
        sitting.staging().transcript.digits.iter().map(|it| it.0.to_string()).collect();
    assert_eq!(digits, "7921562515685189");
    assert!(scrub(&mut sitting, 3.0).contains("6 is upside down, so it reads 9"));
    assert!(scrub(&mut sitting, 7.0).ends_with("7921, which is a square: 89\u{a0}×\u{a0}89."));
    assert_eq!(Sitting::idle(sitting.here()).here(), sitting.here());
    sitting.send(Intent::Mode(Mode::Play));
    assert_eq!(sitting.here(), Family::Digit.library().swap_remove(0));
    assert!(!sitting.summary().contains("solution"));
}

#[test]
fn a_challenge_gives_no_hint_and_no_solution() {
    let mut sitting = Sitting::idle(Family::Digit.first_puzzle().into_challenge());
    sitting.send(Intent::Mode(Mode::Solve));
    assert!(sitting.hint(3).starts_with("Find the cube"));
}

#[test]
fn the_lesson_follows_the_riddle() {
    let mut sitting = ready(0, Mode::Learn);
    assert!(learn(&mut sitting, &[Learn::Flip(6)]).ends_with("It reads 9."));
    assert!(
        learn(&mut sitting, &[Learn::Go(1)])
            .starts_with("The first number visits the front, top, back and bottom.")
    );
    assert!(learn(&mut sitting, &[Learn::Next]).contains("cannot be 3, 4 or 7"));
    learn(&mut sitting, &[Learn::Go(2)]);
    let left: Vec<u64> = sitting.lesson.funnel.iter().map(|it| it.cubes).collect();
    assert_eq!(left, [69, 2, 2, 2]);
}

#[test]
fn a_riddle_is_built_from_steps() {
    let mut sitting = typed("title: Mine\nask any: look", Mode::Edit);
    let steps = [Edit::Kind(2), Edit::Push(Step::Twist(Left)), Edit::Push(Step::Look)];
    assert!(
        edit(&mut sitting, &steps)
            .starts_with("3 solutions. The answer is not unique. It has 2 values: 27, 64.")
    );
    edit(
        &mut sitting,
        &[Edit::Add(Line::Fresh), Edit::Move(false), Edit::Choose(1), Edit::Kind(6), Edit::Negate],
    );
    assert!(
        edit(&mut sitting, &[Edit::Number("0".into())])
            .starts_with("Not changed: give a whole number from 1")
    );
    assert!(
        edit(&mut sitting, &[Edit::Remove])
            .starts_with("Not changed: a script needs at least one number")
    );
    assert!(
        sitting
            .here()
            .text()
            .ends_with("title: Mine\nfresh\nask not-multiple-of-7: look left look\n")
    );
}

#[test]
fn bad_text_is_kept_and_so_are_the_riddle_and_the_game() {
    let mut sitting = ready(0, Mode::Play);
    play(&mut sitting, &[Play::Write(7)]);
    sitting.send(Intent::Mode(Mode::Edit));
    let (text, link) = (sitting.here().text(), sitting.here());
    let bad = text.replace("fresh", "fres");
    assert!(edit(&mut sitting, &[Edit::Type(bad.clone())]).starts_with("The text has an error"));
    assert!(sitting.editor.error().unwrap().starts_with("Line 7: “fres”"));
    assert!(edit(&mut sitting, &[Edit::Remove]).starts_with("Not changed: mend the text"));
    sitting.send(Intent::Mode(Mode::Play));
    sitting.revisit(&(link.clone(), sitting.keys()));
    for it in [&sitting, &sitting.reopened()] {
        assert_eq!((&it.editor.text(it.puzzle()), &it.here().text()), (&bad, &text));
        assert_eq!((it.editor.error(), it.game.moves()), (sitting.editor.error(), 1));
    }

    edit(&mut sitting, &[Edit::Type(text.replace("not-square", "prime"))]);
    assert_eq!(sitting.app.session.outline().name.to_string(), "Enigma 362 (changed)");
    sitting.command(Command::Undo);
    assert_eq!(sitting.here(), link);
}

#[test]
fn going_back_does_not_revive_text_that_was_dropped() {
    let mut sitting = ready(0, Mode::Edit);
    edit(&mut sitting, &[Edit::Type("ask".into())]);
    let with_draft = sitting.here();
    sitting.command(Command::Undo);
    sitting.revisit(&(with_draft, sitting.keys()));
    assert_eq!(sitting.editor.error(), None);
}

#[test]
fn text_too_long_for_a_link_says_so() {
    let mut sitting = ready(0, Mode::Edit);
    let link = sitting.here();
    assert!(edit(&mut sitting, &[Edit::Type("?".repeat(MAX_DRAFT + 1))]).contains("too long"));
    assert_eq!(sitting.here(), link);
}

#[test]
fn the_lessons_count_can_be_cancelled_and_started_again() {
    let mut sitting = typed(&"fresh\nread any: look\n".repeat(6), Mode::Learn);
    let last_page = [Learn::Go(3), Learn::Back];
    assert_eq!(learn(&mut sitting, &last_page), "Counting…");
    assert!(act(&mut sitting, digit::Intent::Count, &[false]).contains("was stopped"));
    assert_eq!((sitting.wanted(), sitting.survey.status), (vec![], Status::Working));
    assert_eq!(act(&mut sitting, digit::Intent::Count, &[true]), "Counting…");
    assert_eq!(sitting.wanted().len(), 1);
}

#[test]
fn a_long_count_shows_progress_and_can_be_cancelled() {
    let mut sitting = typed(&"fresh\nread any: look\n".repeat(6), Mode::Solve);
    let survey = &sitting.survey;
    assert!(
        survey.progress().is_some()
            && survey.entries.len() == 20
            && survey.headline().starts_with("At least")
    );
    assert!(act(&mut sitting, digit::Intent::Count, &[false]).contains("when the count stopped"));
    assert!(sitting.wanted().is_empty() && sitting.survey.status == Status::GaveUp);
}

fn any_intent() -> impl Strategy<Value = Intent> {
    let twist = || prop::sample::select(&Twist::ALL[..]);
    let plays = [Play::Turn, Play::Erase, Play::Check, Play::Cue(Cue::Back)];
    let edits = [
        Edit::Remove,
        Edit::Pop,
        Edit::Ask,
        Edit::Move(true),
        Edit::Push(Step::Look),
        Edit::Add(Line::Fresh),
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
        let mut sitting = ready(1, Mode::Play);
        for intent in intents {
            sitting.send(intent);
            sitting.settle();
            prop_assert!(!sitting.caption().to_string().is_empty());
            prop_assert!(sitting.staging().roll.part <= 1.0);
            let here = sitting.here();
            prop_assert_eq!(Sitting::idle(Link::open(&here.fragment()).unwrap()).here(), here);
        }
    }
}
