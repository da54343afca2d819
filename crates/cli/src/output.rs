//! What a command prints.

use std::io::{self, Write};

use serde::Serialize;
use tantalizer_words::Text;

/// What a command has to say on standard output.
pub struct Output {
    pub text: String,
    pub timed_out: bool,
}

impl Output {
    pub fn complete(text: String) -> Self {
        Self { text, timed_out: false }
    }
}

pub fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a report is plain data with text for keys")
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn tell(label: &Text, message: &Text) {
    _ = writeln!(io::stderr(), "{}: {message}", console::style(label).for_stderr().bold());
}
