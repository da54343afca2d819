//! The parts of the page that every family of puzzles shares.

mod backup;
pub mod canvas;
pub mod controls;
mod dialog;
pub mod edit;
mod export;
mod header;
mod help;
pub mod icon;
mod import;
pub mod keys;
pub mod lesson;
pub mod list;
pub mod opening_file;
mod picker;
pub mod picture;
pub mod play;
mod present;
pub mod print;
pub mod report;
pub mod screen;
pub mod share;
pub mod surface;
pub mod transport;
pub mod trouble;
pub mod view;
