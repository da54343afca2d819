//! Random use of two tabs, against a model that keeps every game, lesson and edit in a plain list.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tantalizer_notation::Family;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::store::MemoryStorage;
use tantalizer_play::{Command, Intent};

use crate::moves::{edit, game_in, play, rename};
use crate::tab::Tab;

#[derive(Clone, Copy, Debug)]
enum Action {
    /// A move, a step of the lesson or an edit, as the mode allows.
    Work(usize),
    Command(Command),
    Second,
    Enter(Mode),
    Pick(Family, usize),
    Challenge,
    Go(isize),
    Reload,
    SwitchTab,
    /// Closes the other tab, and opens this one's link in a new one.
    Reopen,
    /// Looks at a link that was in the address bar earlier, in a third tab.
    Glance(usize),
}

fn actions(family: Family) -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => (0..12_usize).prop_map(Action::Work),
        5 => select(&[Command::Undo, Command::Undo, Command::Redo, Command::Reset]).prop_map(Action::Command),
        2 => Just(Action::Second),
        5 => select(&[Mode::Play, Mode::Play, Mode::Solve, Mode::Learn, Mode::Edit]).prop_map(Action::Enter),
        2 => (0..3_usize).prop_map(move |at| Action::Pick(family, at)),
        1 => select(&Family::ALL).prop_map(|family| Action::Pick(family, 0)),
        1 => Just(Action::Challenge),
        5 => select(&[-3, -2, -1, -1, 1, 2]).prop_map(Action::Go),
        2 => Just(Action::Reload),
        2 => Just(Action::SwitchTab),
        1 => Just(Action::Reopen),
        1 => (0..80_usize).prop_map(Action::Glance),
    ]
}

/// Every state so far, and the present one.
struct Undoable(Vec<String>, usize);

#[derive(Default)]
struct Model {
    lists: HashMap<(&'static str, String), Undoable>,
    clocks: HashMap<String, usize>,
}

/// What a tab shows of each kind of work, with what that work belongs to.
fn shown(tab: &Tab) -> [((&'static str, String), String); 3] {
    let (link, session) = (tab.here(), &tab.app.session);
    [
        (("game", link.identity()), game_in(&link)),
        (("lesson", link.identity()), tab.edges().to_string()),
        (("edits", tab.edits_key()), format!("{} {:?}", link.text(), session.draft())),
    ]
}

impl Model {
    fn check(&mut self, tab: &Tab) -> Result<(), TestCaseError> {
        for (key, state) in shown(tab) {
            let Undoable(states, at) =
                self.lists.entry(key.clone()).or_insert(Undoable(vec![state.clone()], 0));
            prop_assert_eq!(&states[*at], &state, "{:?}", key);
        }
        prop_assert_eq!(
            tab.seconds(),
            self.clocks.get(&tab.here().identity()).copied().unwrap_or(0)
        );
        Ok(())
    }

    /// Which of [`shown`] a mode works on.
    fn kind(tab: &Tab) -> Option<usize> {
        [Mode::Play, Mode::Learn, Mode::Edit].iter().position(|&it| it == tab.here().view().mode)
    }

    fn record(&mut self, tab: &Tab) {
        let Some((key, state)) = Self::kind(tab).map(|kind| shown(tab)[kind].clone()) else {
            return;
        };
        let Undoable(states, at) = self.lists.get_mut(&key).unwrap();
        if states[*at] != state {
            // New text takes the place of text that was not yet a puzzle.
            *at += usize::from(!states[*at].ends_with("\")"));
            states.truncate(*at);
            states.push(state);
        }
    }

    fn step(&mut self, tab: &Tab, by: isize) {
        if let Some(kind) = Self::kind(tab) {
            let Undoable(states, at) = self.lists.get_mut(&shown(tab)[kind].0).unwrap();
            *at = at.saturating_add_signed(by).min(states.len() - 1);
        }
    }
}

fn work(tab: &mut Tab, model: &mut Model, number: usize) {
    let (family, mode) = (tab.app.session.family(), tab.here().view().mode);
    let intents = match mode {
        Mode::Play => play(family, number),
        Mode::Edit if number > 9 => vec![rename(family, &format!("Title {number}"))],
        Mode::Edit => vec![edit(family, number)],
        Mode::Learn if family == Family::Tower => {
            tab.find_edge(number % 3);
            return model.record(tab);
        }
        Mode::Learn | Mode::Solve => Vec::new(),
    };
    for intent in intents {
        tab.send(intent);
        model.record(tab);
    }
}

fn run(family: Family, actions: Vec<Action>) -> Result<(), TestCaseError> {
    let (storage, mut model, mut seen) =
        (MemoryStorage::default(), Model::default(), Vec::<Link>::new());
    let [mut tab, mut other] = [(); 2].map(|()| Tab::open(&storage, family.first_puzzle()));
    for action in actions {
        model.check(&tab)?;
        seen.push(tab.here());
        match action {
            Action::Work(number) => work(&mut tab, &mut model, number),
            Action::Command(command) => {
                match command {
                    Command::Undo => model.step(&tab, -1),
                    Command::Redo => model.step(&tab, 1),
                    _ => {}
                }
                tab.command(command);
                if command == Command::Reset {
                    model.record(&tab);
                }
            }
            Action::Second if tab.moves() > 0 => tab.send(Intent::Second),
            Action::Second => {}
            Action::Enter(mode) => tab.enter(mode),
            Action::Pick(family, at) => tab.pick(family.library().swap_remove(at)),
            Action::Challenge => tab.paste(tab.here().into_challenge()),
            Action::Go(by) => tab.go(by),
            Action::Reload => tab.reload(),
            Action::SwitchTab => {
                std::mem::swap(&mut tab, &mut other);
                tab.send(Intent::StoreChanged);
            }
            Action::Reopen => other = Tab::open(&storage, tab.here()),
            Action::Glance(at) => {
                let link = &seen[at % seen.len()];
                let third = Tab::open(&storage, link.clone());
                prop_assert!(link.view().moves == 0 || game_in(&third.here()) == game_in(link));
            }
        }
        if matches!(action, Action::Second | Action::Command(_))
            && tab.here().view().mode == Mode::Play
        {
            model.clocks.insert(tab.here().identity(), tab.seconds());
        }
    }
    model.check(&tab)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 160,
        rng_seed: RngSeed::Fixed(1900),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_way_of_getting_about_loses_work(
        (family, actions) in select(&Family::ALL)
            .prop_flat_map(|it| (Just(it), prop::collection::vec(actions(it), 0..80))),
    ) {
        run(family, actions)?;
    }
}
