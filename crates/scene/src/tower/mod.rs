//! Pictures of towers.

mod graph;
mod layout;
mod lesson;
mod multigraph;
mod nets;
mod pose;
pub mod print;
mod rig;
mod skin;
mod stacking;
mod stage;
mod table;
mod thumbnail;
mod tween;
mod why;

pub use graph::GraphView;
pub use lesson::Board;
pub use nets::net;
pub use rig::Rig;
pub(crate) use thumbnail::thumbnail;
