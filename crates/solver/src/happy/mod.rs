//! Happy Cubes.
