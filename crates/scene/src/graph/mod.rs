//! Multigraphs: where their vertices, edges and numbers go, and the bands that pick out a few edges.

mod band;
mod clearance;
mod curve;
mod gesture;
mod labels;
mod layout;
mod order;
mod ring;
#[cfg(test)]
pub(crate) mod tests;
mod viewport;

pub(crate) use band::Band;
pub(crate) use curve::Curve;
pub use gesture::Gesture;
pub(crate) use layout::Layout;
pub(crate) use order::neighbourly_order;
pub use viewport::Viewport;
