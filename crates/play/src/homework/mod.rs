//! A teacher's side of homework: from a class list to a set, and from handed-in links to marks.

mod draft;
mod export;
mod list;
mod marking;
mod open_set;
mod state;

pub use draft::{Change, Draft, Phase};
pub use export::{links_csv, marks_csv};
pub use list::Preview;
pub use marking::{Marking, Row, STAGES, stage_names, standing};
pub use open_set::{Mail, OpenSet, Page};
pub use state::{Homework, Intent};
