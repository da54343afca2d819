//! The parts of the page that every family of puzzles shares.

pub mod controls;
pub mod dialog;
pub mod header;
pub mod icon;
pub mod picture;
pub mod present;
pub mod print;
pub mod share;
pub mod transport;
pub mod trouble;
