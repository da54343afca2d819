//! Seeded random runs of intents.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tantalizer::tower::{Fault, Move};
use tantalizer_notation::colour::Rgb;
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::{Puzzle, library};
use tantalizer_play::tower::{Browse, Edit, Intent, Play, Turn};
use tantalizer_play::{Arrival, Command, Cue, Intent as Shared, Spot};

use super::{Harness, written};

/// Block, face, colour and row numbers reach past the end, as a late click's may.
const NUMBERS: std::ops::Range<usize> = 0..9;
const MODES: &[Mode] = &[Mode::Play, Mode::Solve, Mode::Edit, Mode::Learn];

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let odd = ["RRRRRR", "ABCDEFGH", "RGRGRG\nGRRGGR", "ABCDEFGH\nAABBCCDD\nABABABAB"];
    let ready = any::<Index>().prop_map(|at| at.get(library::all()).puzzle.clone());
    prop_oneof![ready, select(odd.to_vec()).prop_map(written)]
}

fn plays() -> impl Strategy<Value = Play> {
    prop_oneof![
        NUMBERS.prop_map(Play::Select),
        any::<bool>().prop_map(|up| Play::SelectNext { up }),
        select(&[Turn::Left, Turn::Right, Turn::Up, Turn::Down]).prop_map(Play::Turn),
        (0..12_usize).prop_map(|rotation| Play::Move(Move::Turn { block: 0, rotation })),
        any::<u64>().prop_map(Play::Scramble),
        select(&[Play::Swap, Play::Swap, Play::Spread]),
    ]
}

fn browses() -> impl Strategy<Value = Browse> {
    prop_oneof![
        NUMBERS.prop_map(Browse::Row),
        any::<bool>().prop_map(|up| Browse::NextRow { up }),
        (0..4_u64).prop_map(Browse::Solution),
        Just(Browse::More),
    ]
}

fn cues() -> impl Strategy<Value = Cue> {
    prop_oneof![
        select(&[Cue::Toggle, Cue::Next, Cue::Back, Cue::Faster]),
        prop_oneof![-1.0..9.0_f32, Just(f32::NAN)].prop_map(Cue::Scrub),
    ]
}

fn edits() -> impl Strategy<Value = Edit> {
    let words = || "(?s).{0,6}|red|blue|cubes|1|[ \",;#=/]{1,3}|\\PC{130}";
    prop_oneof![
        (NUMBERS, NUMBERS).prop_map(|(block, face)| Edit::Paint(block, face)),
        NUMBERS.prop_map(Edit::RemoveBlock),
        select(vec![Edit::AddBlock, Edit::AddColour, Edit::RemoveColour]),
        words().prop_map(Edit::Name),
        words().prop_map(Edit::Title),
        any::<[u8; 3]>().prop_map(|hue| Edit::Hue(Rgb(hue))),
    ]
}

fn intents() -> impl Strategy<Value = Shared> {
    let own = prop_oneof![
        6 => plays().prop_map(Intent::Play),
        3 => browses().prop_map(Intent::Browse),
        4 => edits().prop_map(Intent::Edit),
        1 => Just(Intent::Explain),
        1 => NUMBERS.prop_map(Intent::Brush),
        1 => any::<bool>().prop_map(Intent::Stereographic),
    ];
    prop_oneof![
        16 => own.prop_map(Shared::Tower),
        2 => select(MODES).prop_map(Shared::Mode),
        1 => cues().prop_map(Shared::Cue),
        4 => select(&[Command::Undo, Command::Redo, Command::Reset, Command::Hint]).prop_map(Shared::Command),
        1 => NUMBERS.prop_map(|block| Shared::Point(Some(Spot::Block(block)))),
        1 => puzzles().prop_map(|puzzle| Shared::Follow(Box::new(puzzle.into()), Arrival::Pick)),
    ]
}

fn stands(session: &Harness) -> bool {
    let faults = session.puzzle().tower.faults(session.game.position());
    !faults.iter().any(|fault| matches!(fault, Fault::Crosswise { .. }))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1947),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Some intents come before the answers to the last, as they do while the worker is busy.
    #[test]
    fn after_any_intents_the_tower_stands_and_its_link_restores_it(
        puzzle in puzzles(),
        run in prop::collection::vec((intents(), prop::bool::weighted(0.4)), 0..40),
    ) {
        let mut session = Harness::start(puzzle, Mode::Play);
        for (intent, answered) in run {
            session.app.apply(intent);
            if answered {
                session.answer();
            }
            session.app.pass_time(0.7, false);
            prop_assert!(stands(&session));
            prop_assert!(!session.caption().to_string().is_empty());
        }
        session.answer();
        let theirs = session.reopened();
        prop_assert_eq!(theirs.here(), session.here());
        prop_assert_eq!(theirs.game.position(), session.game.position());
        prop_assert_eq!(theirs.summary(), session.summary());
    }

    #[test]
    fn undoing_every_move_returns_to_the_start_and_redoing_to_the_end(
        puzzle in puzzles(),
        run in prop::collection::vec(plays(), 0..20),
    ) {
        let mut session = Harness::start(puzzle, Mode::Play);
        let first = session.here();
        for &play in &run {
            session.apply(Intent::Play(play));
        }
        let last = session.here();
        for (command, expected) in [(Command::Undo, first), (Command::Redo, last)] {
            for _ in &run {
                session.command(command);
            }
            prop_assert_eq!(session.here(), expected);
        }
    }
}
