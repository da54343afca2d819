//! Pictures of towers.

mod chains;
mod graph;
mod layout;
mod lesson;
mod multigraph;
mod nets;
mod pose;
pub mod print;
mod rig;
mod search_tree;
mod skin;
mod stacking;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod thumbnail;
mod tween;
mod why;
mod window;

pub use crate::graph::Lens;
pub use graph::GraphView;
pub use lesson::Board;
pub use nets::net;
pub use rig::Rig;
pub(crate) use thumbnail::thumbnail;
