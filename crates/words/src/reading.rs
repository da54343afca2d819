//! The wording of what the readers of puzzle text refuse and assume.
