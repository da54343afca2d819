//! The study of how hard cubes are.
