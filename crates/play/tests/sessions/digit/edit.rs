//! Building and typing riddles.

use tantalizer::digit::Twist::Left;
use tantalizer::digit::{Line, Step};
use tantalizer_notation::Family;
use tantalizer_notation::digit::link::MAX_DRAFT;
use tantalizer_notation::link::Mode;
use tantalizer_play::digit::{self, Edit, Play, PropertyEdit};
use tantalizer_play::store::Kept;
use tantalizer_play::{AppState, Arrival, Command, Intent};

use super::{edit, play, ready, typed};

/// A change to the chosen line's first property.
fn first(edit: PropertyEdit) -> Edit {
    Edit::Property(0, edit)
}

#[test]
fn a_riddle_is_built_from_steps() {
    let mut harness = typed("title: Mine\nask any: look", Mode::Edit);
    let steps =
        [first(PropertyEdit::Kind(2)), Edit::Push(Step::Twist(Left)), Edit::Push(Step::Look)];
    assert!(
        edit(&mut harness, &steps)
            .starts_with("3 solutions. The answer is not unique. It has 2 values: 27, 64.")
    );
    edit(
        &mut harness,
        &[
            Edit::Add(Line::Fresh),
            Edit::MoveUp,
            Edit::Choose(1),
            first(PropertyEdit::Kind(6)),
            first(PropertyEdit::Negate),
        ],
    );
    assert!(
        edit(&mut harness, &[first(PropertyEdit::Number("0".into()))])
            .starts_with("Not changed: give a whole number from 1")
    );
    assert!(
        edit(&mut harness, &[Edit::Remove])
            .starts_with("Not changed: a script needs at least one number")
    );
    assert!(
        harness
            .here()
            .text()
            .ends_with("title: Mine\nfresh\nask not-multiple-of-7: look left look\n")
    );
}

#[test]
fn bad_text_is_kept_and_so_are_the_riddle_and_the_game() {
    let mut harness = ready(0, Mode::Play);
    play(&mut harness, &[Play::Write(7)]);
    harness.send(Intent::Mode(Mode::Edit));
    let (text, link) = (harness.here().text(), harness.here());
    let bad = text.replace("fresh", "fres");
    assert!(edit(&mut harness, &[Edit::Type(bad.clone())]).starts_with("The text has an error"));
    assert!(harness.editor.error().unwrap().to_string().starts_with("Line 7: “fres”"));
    assert!(edit(&mut harness, &[Edit::Remove]).starts_with("Not changed: mend the text"));
    harness.send(Intent::Mode(Mode::Play));
    harness.revisit(&(link.clone(), harness.keys()));
    for it in [&harness, &harness.reopened()] {
        assert_eq!((&it.editor.text(it.puzzle()), &it.here().text()), (&bad, &text));
        assert_eq!((it.editor.error(), it.game.moves()), (harness.editor.error(), 1));
    }

    edit(&mut harness, &[Edit::Type(text.replace("not-square", "prime"))]);
    assert_eq!(harness.app.session.outline().name.to_string(), "Enigma 362 (changed)");
    harness.command(Command::Undo);
    assert_eq!(harness.here(), link);
}

#[test]
fn going_back_does_not_revive_text_that_was_dropped() {
    let mut harness = ready(0, Mode::Edit);
    edit(&mut harness, &[Edit::Type("ask".into())]);
    let with_draft = harness.here();
    harness.command(Command::Undo);
    harness.revisit(&(with_draft, harness.keys()));
    assert_eq!(harness.editor.error(), None);
}

#[test]
fn text_too_long_for_a_link_says_so() {
    let mut harness = ready(0, Mode::Edit);
    let link = harness.here();
    assert!(edit(&mut harness, &[Edit::Type("?".repeat(MAX_DRAFT + 1))]).contains("too long"));
    assert_eq!(harness.here(), link);
}

#[test]
fn properties_home_and_repeats_are_built_with_the_controls() {
    let mut harness = typed("ask square: look left look left look", Mode::Edit);
    assert!(edit(&mut harness, &[Edit::AddProperty]).ends_with("2 values: 196, 784."));
    let repeats = harness.puzzle().riddle.rules().with_repeats_allowed(true);
    assert!(edit(&mut harness, &[Edit::Rules(repeats)]).ends_with("3 values: 196, 441, 784."));
    let odd =
        [PropertyEdit::Number("2".into()), PropertyEdit::Negate].map(|it| Edit::Property(2, it));
    edit(&mut harness, &[Edit::AddProperty]);
    assert!(edit(&mut harness, &odd).ends_with("unique: 441."));

    edit(&mut harness, &[first(PropertyEdit::Remove), Edit::Add(Line::Home)]);
    let text =
        "repeats: allowed\nask multiple-of-7 not-multiple-of-2: look left look left look\nhome\n";
    for refused in [Edit::AddProperty, Edit::Ask, Edit::Pop] {
        assert_eq!(
            edit(&mut harness, &[refused]),
            "Not changed: that cannot be done to this kind of line."
        );
    }
    assert!(harness.here().text().ends_with(text));
    edit(&mut harness, &[Edit::Choose(0)]);
    assert!(edit(&mut harness, &vec![Edit::AddProperty; 9]).ends_with("at most 10 properties."));
}

#[test]
fn text_with_a_typo_is_not_passed_off_as_the_riddle_before_it() {
    let mut harness = typed("ask square: look", Mode::Edit);
    let (good, bad) = (harness.here().text(), "ask square: look\ntwist lft\nread cube: look");
    edit(&mut harness, &[Edit::Type(bad.into())]);
    let AppState { session, store, .. } = &harness.app;
    assert_eq!((session.finished_puzzle(), session.text().as_str()), (None, bad));
    assert!(
        store.keep(session.finished_puzzle()) == Kept::Unfinished
            && store.kept_puzzles().is_empty()
    );

    let (link, keys) = harness.entry();
    let mut reloaded = AppState::new(link, &Arrival::Revisit(keys), store.clone());
    reloaded.apply(Intent::Mode(Mode::Play));
    assert_eq!((reloaded.session.draft(), &reloaded.session.here().text()), (Some(bad), &good));

    harness.command(Command::Undo);
    assert_eq!((harness.editor.text(harness.puzzle()), harness.editor.error()), (good, None));
    assert!(harness.app.session.finished_puzzle().is_some());
    harness.command(Command::Redo);
    assert_eq!(harness.editor.text(harness.puzzle()), bad);
    assert!(
        harness.editor.error().unwrap().to_string().starts_with("Line 2: “lft” is not a twist.")
    );
}

#[test]
fn a_new_riddle_opens_in_play_and_a_picked_one_has_nothing_to_undo() {
    let mut harness = ready(0, Mode::Edit);
    edit(&mut harness, &[Edit::Title("Mine".into())]);
    harness.send(Intent::Follow(Box::new(Family::Digit.library().swap_remove(1)), Arrival::Pick));
    assert_eq!((harness.mode(), harness.can_undo_and_redo()), (Mode::Edit, (false, false)));
    harness.act(digit::Intent::Generate(3));
    assert_eq!(
        (harness.mode(), harness.puzzle().title.as_str()),
        (Mode::Play, "Digit cube, no. 3")
    );
}
