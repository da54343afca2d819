//! Giving talks, and making one's own.

mod giving;
mod own;
mod race;

use tantalizer_notation::Family;
use tantalizer_notation::talk::{Place, Talk};
use tantalizer_play::store::{MemoryStorage, Store};
use tantalizer_play::{AppState, Arrival, Intent, talk};

/// A talk's scenes may be of any family. The tower's is the one that the app opens on.
type Harness = crate::harness::Harness<tantalizer_play::tower::Session>;

fn tab(storage: &MemoryStorage) -> Harness {
    let mut tab = Harness::idle(Family::Tower.first_puzzle());
    tab.app = AppState::new(tab.here(), &Arrival::Open, Store::new(storage.clone()));
    tab
}

impl Harness {
    /// Applies an intent, and lets the worker answer a new session and everything come to rest.
    fn talk(&mut self, intent: talk::Intent) {
        let replacements = self.app.replacements();
        self.app.apply(Intent::Talk(intent));
        if self.app.replacements() != replacements {
            self.work(1_000_000, 5);
        }
        self.app.pass_time(0.0, true);
    }

    fn give(&mut self, talk: &Talk, place: Place) {
        self.talk(talk::Intent::Give(Box::new(talk.clone()), place));
    }

    fn click(&mut self, on: bool) -> Place {
        self.talk(talk::Intent::Click(on));
        self.place()
    }

    fn place(&self) -> Place {
        self.app.presentation().unwrap().place(&self.app.session)
    }

    fn reloaded(&self) -> Self {
        let (talk, place) = Talk::open(&self.app.fragment()).unwrap();
        let mut again = tab(&MemoryStorage::default());
        again.talk(talk::Intent::Follow(Box::new(talk), place));
        again
    }
}
