//! Harary's census of games.
