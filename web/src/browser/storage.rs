//! Storage is optional: the link is the record.

use gloo_utils::window;
use tantalizer_notation::shelf::Shelf;

/// `boot.js` reads this key too.
pub const THEME: &str = "tantalizer.theme.1";
const SHELF: &str = "tantalizer.shelf";

/// Whether the value was stored.
pub fn write(key: &str, value: &str) -> bool {
    window().local_storage().ok().flatten().is_some_and(|it| it.set_item(key, value).is_ok())
}

/// "My puzzles", if the browser allows storage and they are in a form that we may write.
pub fn shelf() -> Option<Shelf> {
    let stored = window().local_storage().ok()??.get_item(SHELF).ok()?;
    Shelf::read(&stored.unwrap_or_default())
}

/// Changes "My puzzles" as they are now, since another tab may have changed them. Says if it could.
pub fn change_shelf(change: impl FnOnce(&mut Shelf)) -> bool {
    shelf().is_some_and(|mut shelf| {
        change(&mut shelf);
        write(SHELF, &shelf.write())
    })
}
