//! The wording of links.
