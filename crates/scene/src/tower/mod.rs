//! Pictures of towers.

mod chains;
mod graph;
mod layout;
mod lesson;
mod movement;
mod multigraph;
mod nets;
mod pose;
pub mod print;
mod search_tree;
mod skin;
mod stacking;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod thumbnail;
mod view;
mod why;
mod window;

// TRANSITION: this name goes when no caller is left.
use view as rig;

pub use crate::graph::{Gesture, Viewport};
pub use graph::GraphView;
pub use lesson::Board;
pub(crate) use nets::all_nets;
pub use nets::net;
pub(crate) use thumbnail::thumbnail;
pub use view::TowerView;
