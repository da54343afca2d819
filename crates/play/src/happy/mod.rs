//! Happy Cubes.

pub mod study;
