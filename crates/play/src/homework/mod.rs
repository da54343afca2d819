//! Homework: the teacher's side, from a class list to a set and from handed-in links to marks, and
//! the task that a student is shown.

mod draft;
mod export;
mod list;
mod marking;
mod open_set;
mod plan;
mod rubric;
mod state;
mod study;
mod task;

pub use draft::{Change, Draft, Phase};
pub use export::{links_table, marks_table};
pub use list::Preview;
pub use marking::{Marking, Row};
pub use open_set::{Mail, OpenSet, Page};
pub use plan::{Choice, Question, about_plan, questions};
pub use rubric::{Assessment, Column, Rubric, has_work};
pub use state::{Homework, Intent};
pub(crate) use study::filling_study;
pub use study::times_table;
pub use task::{Brief, Role, Section, Step, next_cube};
