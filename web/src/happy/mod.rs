//! Happy Cubes.

mod study;
