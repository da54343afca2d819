//! Storage is optional: the link is the record.

use gloo_utils::window;
use tantalizer_notation::shelf::Shelf;

/// `theme.js` reads this key too.
pub const THEME: &str = "tantalizer.theme.1";
pub const PAPER: &str = "tantalizer.paper.1";
const SHELF: &str = "tantalizer.shelf";

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// The values whose keys start so.
pub fn read_all(prefix: &str) -> Vec<String> {
    let keys = (0..u32::MAX).map_while(|at| local()?.key(at).ok()?);
    keys.filter(|key| key.starts_with(prefix)).filter_map(|key| read(&key)).collect()
}

/// Whether the value was stored.
pub fn write(key: &str, value: &str) -> bool {
    local().is_some_and(|it| it.set_item(key, value).is_ok())
}

pub fn remove(key: &str) {
    let _ = local().map(|it| it.remove_item(key));
}

/// "My puzzles", if the browser allows storage and they are in a form that we may write.
pub fn shelf() -> Option<Shelf> {
    let stored = local()?.get_item(SHELF).ok()?;
    Shelf::read(&stored.unwrap_or_default())
}

/// Changes "My puzzles" as they are now, since another tab may have changed them. Says if it could.
pub fn change_shelf(change: impl FnOnce(&mut Shelf)) -> bool {
    shelf().is_some_and(|mut shelf| {
        change(&mut shelf);
        write(SHELF, &shelf.write())
    })
}
