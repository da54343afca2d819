//! Runs the command as a user would.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON: {}", self.stderr))
    }
}

pub fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tantalizer"));
    command.args(arguments).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().expect("the command starts")
}

pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Ran {
    // The command may rightly stop reading before the end.
    _ = child.stdin.take().expect("its input is a pipe").write_all(input.as_ref());
    let output = child.wait_with_output().expect("the command ends");
    let text = |bytes| String::from_utf8(bytes).expect("it prints UTF-8");
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(start(arguments), input)
}
