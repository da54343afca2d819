//! The wording of nine-colour sets.
