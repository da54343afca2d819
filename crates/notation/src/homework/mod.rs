//! Homework as text: class lists in, the set file in and out, and CSV out.
//! `docs/homework.md` gives the formats.

pub mod class_list;
mod columns;
pub mod csv;
mod set;

pub use set::{Set, Student};

/// The most students in a set.
pub const MAX_STUDENTS: usize = 1000;
