//! The commands, for towers.

mod print;

use tantalizer::tower::ObstacleFinder;
use tantalizer_api::Refusal;
use tantalizer_api::tower::Obstacle;
use tantalizer_notation::tower::text::Reading;
use tantalizer_reports::tower::ObstacleReport;
use tantalizer_reports::{self as reports, Clock};
use tantalizer_words::{Text, text};

use crate::arguments::Search;
use crate::output::{Output, json, tell};
use crate::timed;

pub fn solve(reading: &Reading, clock: &mut impl Clock) -> String {
    print::solved(reading, &reports::tower::solve(reading, clock))
}

pub fn count(reading: &Reading, clock: &mut impl Clock) -> String {
    print::counted(reading, &reports::tower::count(reading, clock))
}

pub fn obstacle(reading: &Reading, search: &Search) -> Result<Output, Text> {
    let mut finder = ObstacleFinder::new(&reading.puzzle.tower).ok_or_else(only_cubes)?;
    let status = |finder: &ObstacleFinder| match finder.so_far() {
        Some(best) => format!("Looking for an obstacle of fewer than {} cubes", best.blocks.len()),
        None => "Searching".into(),
    };
    let finished = timed::run(&mut finder, search.timeout, status).is_some();
    let text = match search.json {
        true => json(&ObstacleReport::new(reading, finder.so_far(), finished)),
        false => print::obstacle(reading, finder.so_far().map(Obstacle::from).as_ref(), finished),
    };
    Ok(Output { text, timed_out: !finished })
}

/// Why nothing but a tower of cubes has an obstacle.
pub fn only_cubes() -> Text {
    Text::from(&Refusal::OnlyCubes)
}

pub fn note_face_order(reading: &Reading) {
    tell(&text!(command_note), &Text::verbatim(print::face_order(reading)));
}
