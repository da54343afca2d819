//! The `tantalizer` command. `docs/command-line.md` describes it.

mod arguments;
mod census;
mod digit;
mod happy;
mod input;
mod nine;
mod timed;
mod tower;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use serde::Serialize;
use tantalizer_api::nine::Table;
use tantalizer_notation::Reading;
use tantalizer_notation::link::Link;

use arguments::{Command, Kind, Order};

/// What a command has to say.
struct Output {
    text: String,
    timed_out: bool,
}

impl Output {
    fn complete(text: String) -> Self {
        Self { text, timed_out: false }
    }
}

/// Why a command has nothing to say.
#[derive(Debug, thiserror::Error)]
enum BadInput {
    #[error("{file}: {cause}")]
    File { file: String, cause: Box<dyn std::error::Error> },
    #[error(transparent)]
    Recipe(#[from] tantalizer::tower::RecipeError),
    #[error("{0}")]
    Rule(String),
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

/// The one place in this crate that knows every family.
fn run(command: Command) -> Result<Output, BadInput> {
    let set =
        |it: &tantalizer_notation::nine::text::Reading| it.puzzle.set().map_err(BadInput::Rule);
    Ok(match command {
        Command::Solve(search) => match &input::read(&search.source)? {
            Reading::Tower(reading) => tower::solve(reading, &search),
            Reading::Nine(reading) => nine::solve(reading, &set(reading)?, search.json),
            Reading::Happy(reading) => happy::solve(reading, search.json)?,
            Reading::Digit(reading) => digit::solve(reading, &search),
        },
        Command::Count(search) => match &input::read(&search.source)? {
            Reading::Tower(reading) => tower::count(reading, &search),
            Reading::Nine(reading) => nine::count(reading, &set(reading)?, search.json),
            Reading::Happy(reading) => happy::count(reading, search.json)?,
            Reading::Digit(reading) => digit::count(reading, &search),
        },
        Command::Obstacle(search) => {
            let Reading::Tower(reading) = input::read(&search.source)? else {
                return Err(BadInput::Rule(tantalizer_api::tower::Obstacle::ONLY_CUBES.into()));
            };
            tower::obstacle(&reading, &search)?
        }
        Command::Link { source, base } => {
            let reading = input::read(&source)?;
            match &reading {
                Reading::Tower(reading) => tower::note_face_order(reading),
                Reading::Nine(reading) => drop(set(reading)?),
                Reading::Happy(reading) => drop(reading.puzzle.set().map_err(BadInput::Rule)?),
                Reading::Digit(_) => {}
            }
            Output::complete(reading.link().url(&base))
        }
        Command::Generate(order) => generate(&order)?,
        Command::Census { blocks, json } => census::run(blocks, json)?,
        Command::Table => Output::complete(Table::compute().csv()),
    })
}

fn generate(order: &Order) -> Result<Output, BadInput> {
    let &Order { kind, seed, blocks, side, difficulty } = order;
    let (is_tower, is_happy) = (matches!(kind, Kind::Tower(_)), matches!(kind, Kind::Happy));
    let misplaced = [
        (blocks.is_some() && !is_tower, "--blocks is only for towers"),
        (side.is_some() && !is_happy, "--side is only for Happy Cubes"),
        (
            difficulty.is_some() && !is_tower && !is_happy,
            "--difficulty is only for towers and Happy Cubes",
        ),
    ];
    if let Some((_, rule)) = misplaced.into_iter().find(|it| it.0) {
        return Err(BadInput::Rule(rule.into()));
    }
    let link: Link = match kind {
        Kind::Tower(solid) => return Ok(tower::generate(solid, order)?),
        Kind::Nine => tantalizer_notation::nine::Puzzle::generate(seed).into(),
        Kind::Happy => happy::generate(order)?.into(),
        Kind::Digit => tantalizer_notation::digit::Puzzle::generate(seed).into(),
    };
    Ok(Output::complete(link.text()))
}

fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a report is plain data with text for keys")
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
fn tell(label: &str, message: &str) {
    _ = writeln!(io::stderr(), "{}: {message}", console::style(label).for_stderr().bold());
}
