//! Harary's census of games.

use std::time::Duration;

use serde::Serialize;
use tantalizer::census::{Bar, Census, Formula};
use tantalizer_words::{Text, text};

use crate::output::{Output, json};
use crate::timed;

#[derive(Serialize)]
struct Report {
    blocks: usize,
    games: String,
    #[serde(flatten)]
    solved: Option<Solved>,
}

#[derive(Serialize)]
struct Solved {
    solvable: String,
    unique: String,
    bars: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    solutions: String,
    games: String,
    example: String,
}

pub fn run(blocks: usize, as_json: bool) -> Result<Output, Text> {
    let formula = Formula::new(blocks).ok_or_else(|| {
        let (fewest, most) = Formula::BLOCKS.into_inner();
        text!(command_census_range, fewest, most, blocks)
    })?;
    let games = formula.games.to_string();
    let status = |census: &Census| {
        text!(command_census_progress, solved = census.games(), games = Text::verbatim(&games))
            .to_string()
    };
    let bars = Census::new(blocks).and_then(|mut it| timed::run(&mut it, Duration::MAX, status));
    let report = Report { blocks, games, solved: bars.as_deref().map(solved) };
    Ok(Output::complete(if as_json { json(&report) } else { for_people(&report) }))
}

fn solved(bars: &[Bar]) -> Solved {
    let games = |test: fn(usize) -> bool| {
        bars.iter()
            .filter(|bar| test(bar.solutions))
            .map(|bar| bar.games)
            .sum::<usize>()
            .to_string()
    };
    let cube = |faces: &Vec<usize>| faces.iter().map(|&it| char::from(b"RGBW"[it])).collect();
    let row = |bar: &Bar| Row {
        solutions: bar.solutions.to_string(),
        games: bar.games.to_string(),
        example: bar.example.blocks().iter().map(cube).collect::<Vec<String>>().join(" "),
    };
    Solved {
        solvable: games(|solutions| solutions > 0),
        unique: games(|solutions| solutions == 1),
        bars: bars.iter().map(row).collect(),
    }
}

fn for_people(Report { blocks, games, solved }: &Report) -> String {
    let mut lines = vec![
        text!(command_census_blocks, blocks = *blocks).to_string(),
        text!(command_census_games, games = Text::count(games)).to_string(),
    ];
    if let Some(Solved { solvable, unique, bars }) = solved {
        let line = |solutions: Text, games: Text, example: Text| {
            format!("{solutions:>9}{games:>11}  {example}")
        };
        lines.extend([
            text!(command_census_solvable, games = Text::count(solvable)).to_string(),
            text!(command_census_unique, games = Text::count(unique)).to_string(),
            String::new(),
            line(
                text!(command_census_solutions_heading),
                text!(command_census_games_heading),
                text!(command_census_example_heading),
            ),
        ]);
        for Row { solutions, games, example } in bars {
            lines.push(line(
                Text::verbatim(solutions),
                Text::count(games),
                Text::verbatim(example),
            ));
        }
    }
    lines.join("\n")
}
