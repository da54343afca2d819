//! What the store needs of the browser.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Text under keys, which every tab shares, and a clock. Any write may be refused.
pub trait Storage {
    /// What is under a key.
    fn read(&self, key: &str) -> Option<String>;
    /// Says whether the value was stored.
    fn write(&self, key: &str, value: &str) -> bool;
    /// Forgets a key.
    fn remove(&self, key: &str);
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The user's time zone.
    fn minutes_ahead_of_utc(&self) -> i64 {
        0
    }
    /// Asks the browser not to clear the storage by itself.
    fn ask_to_persist(&self) {}
}

/// Storage without a browser. Its copies share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    /// It moves on each time that it is read.
    clock: Rc<Cell<u64>>,
    /// Whether it refuses every write, as full or blocked storage does.
    pub refuses: bool,
}

impl MemoryStorage {
    /// Moves its clock on.
    pub fn wait(&self, milliseconds: u64) {
        self.clock.update(|it| it + milliseconds);
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, value: &str) -> bool {
        if !self.refuses {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.refuses
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn now(&self) -> u64 {
        self.clock.update(|it| it + 1);
        self.clock.get()
    }
}

/// Storage that accepts every write, and keeps none.
pub(super) struct NoStorage;

impl Storage for NoStorage {
    fn read(&self, _: &str) -> Option<String> {
        None
    }

    fn write(&self, _: &str, _: &str) -> bool {
        true
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn now(&self) -> u64 {
        0
    }
}
