//! The parts of the page that every family of puzzles shares.

pub mod canvas;
pub mod controls;
pub mod dialog;
pub mod edit;
pub mod export;
pub mod header;
pub mod help;
pub mod icon;
pub mod keys;
pub mod lesson;
pub mod list;
pub mod menu;
pub mod opening_file;
pub mod picker;
pub mod picture;
pub mod play;
pub mod present;
pub mod print;
pub mod report;
pub mod result;
pub mod share;
pub mod surface;
pub mod transport;
pub mod trouble;
pub mod view;
