//! The wording of towers.
