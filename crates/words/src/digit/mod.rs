//! The wording of digit riddles.

mod answers;
mod names;
mod riddle;

pub use answers::{answers, solutions};
pub use names::{describe_face, digit, face, kind, mark, ordinal, properties, property, twist};
pub use riddle::{line, line_label, rules, size};
