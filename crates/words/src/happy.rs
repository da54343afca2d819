//! The wording of Happy Cubes.
