//! A browser's tab: the app, with the history and the worker that `web` gives it.

use tantalizer_api::{Job, Report, Status};
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::store::{MemoryStorage, Store};
use tantalizer_play::{AppState, Arrival, Command, Intent, WorkKeys};

pub struct Tab {
    pub app: AppState,
    storage: MemoryStorage,
    /// Each entry's fragment and state.
    entries: Vec<(String, String)>,
    first_keys: Vec<String>,
    at: usize,
}

impl Tab {
    pub fn open(storage: &MemoryStorage, link: Link) -> Self {
        let app = AppState::new(link, &Arrival::Open, Store::new(storage.clone()));
        let first_keys = vec![app.session.keys().to_string()];
        let mut tab = Self {
            app,
            storage: storage.clone(),
            entries: vec![Default::default()],
            first_keys,
            at: 0,
        };
        tab.publish(false);
        tab
    }

    /// On a machine of its own.
    pub fn alone(link: Link) -> Self {
        Self::open(&MemoryStorage::default(), link)
    }

    pub fn here(&self) -> Link {
        self.app.session.here()
    }

    pub fn moves(&self) -> usize {
        self.here().view().moves
    }

    pub fn send(&mut self, intent: Intent) {
        let visits = self.app.visits();
        self.app.apply(intent);
        self.publish(self.app.visits() != visits);
    }

    pub fn enter(&mut self, mode: Mode) {
        self.send(Intent::Mode(mode));
    }

    pub fn command(&mut self, command: Command) {
        self.send(Intent::Command(command));
    }

    pub fn pick(&mut self, link: Link) {
        self.send(Intent::Follow(Box::new(link), Arrival::Pick));
    }

    /// Pastes a link into the address bar.
    pub fn paste(&mut self, link: Link) {
        self.app.apply(Intent::Follow(Box::new(link), Arrival::Open));
        self.publish(true);
    }

    /// Back, or Forward, as far as there are entries.
    pub fn go(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.entries.len() - 1);
        let (link, arrival) = self.entry();
        self.app.apply(Intent::Follow(Box::new(link), arrival));
        self.publish(false);
    }

    pub fn reload(&mut self) {
        let (link, arrival) = self.entry();
        self.app = AppState::new(link, &arrival, Store::new(self.storage.clone()));
        self.publish(false);
    }

    /// Has the worker finish what is wanted.
    pub fn answer(&mut self) {
        for request in self.app.wanted() {
            let mut job = Job::new(&request);
            while job.run(1_000_000) == Status::Working {}
            let Report { answer, status } = job.report();
            self.send(Intent::Answer(answer, status));
        }
    }

    fn entry(&self) -> (Link, Arrival) {
        let (fragment, state) = &self.entries[self.at];
        (Link::open(fragment).unwrap(), Arrival::Revisit(WorkKeys::parse(state).unwrap()))
    }

    /// Which history of edits this entry showed when it was first made.
    pub fn edits_key(&self) -> String {
        self.first_keys[self.at].split(' ').next().unwrap().into()
    }

    fn publish(&mut self, visit: bool) {
        let entry = (self.here().fragment(), self.app.session.keys().to_string());
        if visit && entry.0 != self.entries[self.at].0 {
            self.at += 1;
            self.entries.truncate(self.at);
            self.first_keys.truncate(self.at);
            self.first_keys.push(entry.1.clone());
            self.entries.push(entry);
        } else {
            self.entries[self.at] = entry;
        }
    }
}
