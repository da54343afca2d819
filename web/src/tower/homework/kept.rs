//! Sets in the browser's storage. Each has its own key, so two tabs cannot undo each other's work.

use std::rc::Rc;

use tantalizer_notation::homework::Set;
use tantalizer_notation::link::Assignment;

use crate::browser::storage;

const SET: &str = "tantalizer.homework.";
const PASTED: &str = "tantalizer.handed-in.1.";

fn key(prefix: &str, set: &Set) -> String {
    format!("{prefix}{}", set.id)
}

/// An id that none of these sets has.
pub fn new_id(sets: &[Rc<Set>]) -> u32 {
    loop {
        let id = (js_sys::Math::random() * f64::from(Assignment::SETS)) as u32;
        if sets.iter().all(|set| set.id != id) {
            return id;
        }
    }
}

/// Adds those that are stored. One that this release cannot read is left where it is.
pub fn add_stored(sets: &mut Vec<Rc<Set>>) {
    for set in storage::read_all(SET).iter().filter_map(|text| Set::read(text).ok()) {
        if sets.iter().all(|known| known.id != set.id) {
            sets.push(Rc::new(set));
        }
    }
}

/// Whether the set was stored.
pub fn keep(set: &Set) -> bool {
    storage::write(&key(SET, set), &set.write())
}

pub fn pasted(set: &Set) -> String {
    storage::read(&key(PASTED, set)).unwrap_or_default()
}

/// Whether the links were stored.
pub fn keep_pasted(set: &Set, pasted: &str) -> bool {
    storage::write(&key(PASTED, set), pasted)
}

pub fn forget(set: &Set) {
    storage::remove(&key(SET, set));
    storage::remove(&key(PASTED, set));
}
