//! A teacher's side of homework: from a class list to a set, and from handed-in links to marks.

mod draft;
mod export;
mod marking;
#[cfg(test)]
mod tests;

pub use draft::{Change, Draft, Phase};
pub use export::{links_csv, marks_csv};
pub use marking::{Marking, Row};
