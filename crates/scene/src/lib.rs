//! State and time in, flat shapes out. The screen, the printer and exported files all draw the
//! same [`Picture`]s.

mod area;
pub mod build;
pub mod census;
mod cheer;
pub mod digit;
mod face_mark;
mod family;
pub mod figure;
mod graph;
pub mod happy;
mod legible;
mod marks;
mod motion;
pub mod nine;
pub mod owner;
mod path;
mod picture;
pub mod print;
mod qr;
mod solid;
mod stage;
mod svg;
pub mod tower;

pub use face_mark::{symbol, use_shapes, uses_shapes};
pub use family::{figures, thumbnail};
pub use glam::{Vec2, vec2};
pub use picture::{Picture, Shape};
pub use qr::Qr;
pub use svg::{Element, Theme};
