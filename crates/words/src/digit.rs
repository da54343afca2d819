//! The wording of digit riddles.
