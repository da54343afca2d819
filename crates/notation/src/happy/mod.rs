//! Happy Cubes.

pub mod text;
pub mod times;
