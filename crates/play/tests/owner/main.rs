//! An owner with real pieces. The pieces are modelled apart from the app, with no numbers on them,
//! and are handled only as the questions and the steps say.

#![cfg(test)]

mod blocks;
mod builds;
mod digit;
mod entry;
mod foam;
mod nine;
mod towers;

use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use tantalizer_api::{Job, Status};
use tantalizer_notation::entry::Form;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::owner::{self, Building, Entering, Leaflet, Screen, Setup};
use tantalizer_play::store::Store;
use tantalizer_play::{AppState, Arrival, Intent};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() }
}

/// Numbers that depend only on a seed.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, self.below(at + 1));
        }
    }
}

/// The app, with a stand-in for the worker.
struct App(AppState);

impl App {
    fn at(link: impl Into<Link>, store: Store) -> Self {
        let mut app = Self(AppState::new(link.into(), &Arrival::Open, store));
        app.work();
        app
    }

    fn solving(link: impl Into<Link>) -> Self {
        let mut link = link.into();
        link.view_mut().mode = Mode::Solve;
        Self::at(link, Store::default())
    }

    /// At the first question about a set.
    fn entering(form: Form, pieces: usize) -> Self {
        let mut app = Self::at(tantalizer_notation::Family::Tower.first_puzzle(), Store::default());
        app.act(owner::Intent::SetUp(Setup::new(form, pieces)));
        app.act(owner::Intent::Begin);
        app
    }

    fn reloaded(&self) -> Self {
        Self::at(Link::open(&self.0.fragment()).unwrap(), self.0.store.clone())
    }

    /// Counts can take long, and no leaflet waits for one, so a job gets only so many slices.
    fn work(&mut self) {
        let mut taken = Vec::new();
        while let Some(request) = self.0.wanted().into_iter().find(|it| !taken.contains(it)) {
            let mut job = Job::new(&request);
            let is_awaited = matches!(
                request,
                tantalizer_api::Request::Slips(_)
                    | tantalizer_api::Request::Build(tantalizer_api::build::Request::Solve { .. })
            );
            for _ in 0..if is_awaited { 2_000 } else { 5 } {
                let status = job.run(100_000);
                self.0.apply(Intent::Answer(job.report().answer, status));
                if status != Status::Working || !self.0.wanted().contains(&request) {
                    break;
                }
            }
            taken.push(request);
        }
    }

    fn send(&mut self, intent: Intent) {
        let before = self.0.wanted();
        self.0.apply(intent);
        if self.0.wanted() != before {
            self.work();
        }
    }

    fn act(&mut self, intent: owner::Intent) {
        self.send(Intent::Owner(intent));
    }

    fn entry(&self) -> &Entering {
        let Some(Screen::Entering(it)) = &self.0.owner.screen else { panic!("no entry on show") };
        it
    }

    fn building(&self) -> &Building {
        let Some(Screen::Building(it)) = &self.0.owner.screen else { panic!("no leaflet on show") };
        it
    }

    /// The leaflet on show. Every page of it has words.
    fn leaflet(&self) -> Rc<Leaflet> {
        let leaflet = self.building().leaflet.clone().expect("a solution");
        for words in (0..=leaflet.steps()).flat_map(|page| leaflet.words(page)) {
            assert!(!words.is_empty() && !words.to_string().contains(['{', '$']), "{words}");
        }
        leaflet
    }
}
