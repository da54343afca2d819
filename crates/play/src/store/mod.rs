//! Everything that is remembered between visits. `docs/storage.md` lists the keys.
//!
//! Storage is optional. What the browser refuses is held in memory, so it lasts as long as the tab does.

mod backup;
mod my_box;
mod pasted;
mod records;
mod shelf;
mod storage;
mod talks;
mod wins;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

pub use backup::Restored;
pub(crate) use pasted::{HANDED_IN, IMPORT, Pasted, SETS, TIMES};
pub(crate) use records::Record;
pub use records::{Progress, Recent};
pub use shelf::{Kept, KeptPuzzle};
pub use storage::{MemoryStorage, Storage};
pub use talks::KeptTalk;
use tantalizer_notation::day::Day;
pub use wins::Wins;

/// What every key starts with. Other sites may share the origin.
const PREFIX: &str = "tantalizer.";

struct Shared {
    storage: Box<dyn Storage>,
    refused: RefCell<BTreeMap<String, String>>,
    last_time: Cell<u64>,
}

/// A handle on the store. Its copies are the same store.
#[derive(Clone)]
pub struct Store(Rc<Shared>);

impl Store {
    /// A store that keeps things in this storage.
    pub fn new(storage: impl Storage + 'static) -> Self {
        let (refused, last_time) = Default::default();
        Self(Rc::new(Shared { storage: Box::new(storage), refused, last_time }))
    }

    /// A store that has nothing, and forgets whatever it is given.
    pub(crate) fn forgetful() -> Self {
        Self::new(storage::NoStorage)
    }

    /// What is under a key now. Another tab may change it at any time.
    pub fn read(&self, key: &str) -> Option<String> {
        self.0.refused.borrow().get(key).cloned().or_else(|| self.0.storage.read(key))
    }

    /// The keys that start so, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.0.storage.keys();
        keys.extend(self.0.refused.borrow().keys().cloned());
        keys.retain(|key| key.starts_with(prefix));
        tiny_sort::stable::sort(&mut keys);
        keys.dedup();
        keys
    }

    /// Keeps something that the user has asked to keep, and says whether it will outlast the tab.
    pub fn write(&self, key: &str, value: &str) -> bool {
        self.0.storage.ask_to_persist();
        self.put(key, value)
    }

    /// Forgets a key.
    pub fn remove(&self, key: &str) {
        self.0.refused.borrow_mut().remove(key);
        self.0.storage.remove(key);
    }

    /// Whether anything would be lost with the tab, but for Import's text, which has its own warning.
    pub fn has_unsaved(&self) -> bool {
        self.0.refused.borrow().keys().any(|key| key != IMPORT)
    }

    fn put(&self, key: &str, value: &str) -> bool {
        let (stored, mut refused) = (self.0.storage.write(key, value), self.0.refused.borrow_mut());
        match stored {
            true => refused.remove(key),
            false => refused.insert(key.into(), value.into()),
        };
        stored
    }

    /// The date where the user is.
    pub(crate) fn today(&self) -> Day {
        let Shared { storage, .. } = &*self.0;
        Day::at(storage.now().cast_signed() + 60_000 * storage.minutes_ahead_of_utc())
    }

    /// The time in milliseconds: never the same twice, and later than `earlier` whatever the clock says.
    pub(crate) fn time_after(&self, earlier: u64) -> u64 {
        self.0.last_time.update(|last| self.0.storage.now().max(last + 1));
        self.0.last_time.get().max(earlier.wrapping_add(1))
    }

    /// A key that ends in the time, which makes it unlike any that another tab has chosen and not yet written to.
    fn unused_key(&self, prefix: &str) -> String {
        loop {
            let key = format!("{prefix}{}", self.time_after(0));
            if self.read(&key).is_none() {
                return key;
            }
        }
    }
}

impl Default for Store {
    fn default() -> Self {
        Self::new(MemoryStorage::default())
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").finish_non_exhaustive()
    }
}
