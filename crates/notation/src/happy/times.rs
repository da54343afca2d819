//! A class's times.
