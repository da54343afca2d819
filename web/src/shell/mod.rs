//! The parts of the page that every family of puzzles shares.

pub mod canvas;
pub mod controls;
pub mod dialog;
mod export;
mod header;
pub mod help;
pub mod icon;
mod import;
pub mod lesson;
pub mod list;
mod picker;
pub mod picture;
pub mod present;
pub mod print;
pub mod report;
pub mod screen;
pub mod share;
pub mod transport;
pub mod trouble;
pub mod view;
