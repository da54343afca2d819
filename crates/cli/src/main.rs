//! The `tantalizer` command. `docs/command-line.md` describes it.

mod arguments;
mod input;
mod timed;
mod tower;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use arguments::Command;

/// What a command has to say.
struct Output {
    text: String,
    timed_out: bool,
}

/// Why a command has nothing to say.
#[derive(Debug, thiserror::Error)]
enum BadInput {
    #[error("{file}: {cause}")]
    File { file: String, cause: Box<dyn std::error::Error> },
    #[error(transparent)]
    Recipe(#[from] tantalizer::tower::RecipeError),
}

const BAD_INPUT: u8 = 2;
const TIMED_OUT: u8 = 3;

fn main() -> ExitCode {
    let output = match run(Command::parse()) {
        Ok(output) => output,
        Err(error) => {
            tell("error", &error.to_string());
            return ExitCode::from(BAD_INPUT);
        }
    };
    match writeln!(io::stdout(), "{}", output.text.trim_end()) {
        // A reader such as `head` may stop once it has what it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            tell("error", &format!("the answer could not be written: {error}"));
            ExitCode::FAILURE
        }
        _ if output.timed_out => ExitCode::from(TIMED_OUT),
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> Result<Output, BadInput> {
    Ok(match command {
        Command::Solve(search) => tower::solve(&input::read(&search.source)?, &search),
        Command::Count(search) => tower::count(&input::read(&search.source)?, &search),
        Command::Link { source, base } => tower::link(input::read(&source)?, &base),
        Command::Generate(order) => tower::generate(&order)?,
    })
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
fn tell(label: &str, message: &str) {
    _ = writeln!(io::stderr(), "{}: {message}", console::style(label).for_stderr().bold());
}
