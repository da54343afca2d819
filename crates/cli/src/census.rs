//! Harary's census of games.

use std::time::Duration;

use serde::Serialize;
use tantalizer::census::{Bar, Census, Formula};
use tantalizer_words::Text;

use crate::{BadInput, Output, json, timed};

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

pub fn run(blocks: usize, as_json: bool) -> Result<Output, BadInput> {
    let formula = Formula::new(blocks).ok_or_else(|| {
        let (fewest, most) = Formula::BLOCKS.into_inner();
        BadInput::Rule(format!("a census is of {fewest} to {most} cubes, not {blocks}"))
    })?;
    let games = formula.games.to_string();
    let status = |census: &Census| format!("solved {} of {games} games", census.games());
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
    let mut lines =
        vec![format!("Cubes and colours: {blocks}\nDifferent games: {}", Text::count(games))];
    if let Some(Solved { solvable, unique, bars }) = solved {
        lines.push(format!(
            "Solvable: {}\nWith one solution: {}",
            Text::count(solvable),
            Text::count(unique)
        ));
        lines.push(format!("\nSolutions{:>11}  Example", "Games"));
        for Row { solutions, games, example } in bars {
            lines.push(format!("{solutions:>9}{:>11}  {example}", Text::count(games)));
        }
    }
    lines.join("\n")
}
