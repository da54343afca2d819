//! The digit cube.

use std::hint::black_box;

use tantalizer::Resumable;
use tantalizer::digit::{Counter, Kind, Line, Property, Riddle, Rules, Step, Twist, generate};

use crate::{median, report, time};

const SEEDS: u64 = 200;

fn enigma_362() -> Riddle {
    use Twist::{Bottom, Left, Right, Top};
    let read = |kind, asked, twists: [&[Twist]; 3]| {
        let onward = |it: &[Twist]| {
            it.iter().map(|&it| Step::Twist(it)).chain([Step::Look]).collect::<Vec<_>>()
        };
        let run = [Step::Look].into_iter().chain(twists.into_iter().flat_map(onward)).collect();
        Line::Read { property: Property { kind, negated: asked }, asked, run }
    };
    let lines = vec![
        read(Kind::Square, false, [&[Bottom]; 3]),
        Line::Twist(vec![Left]),
        read(Kind::Square, false, [&[Left], &[Top], &[Top, Right]]),
        Line::Fresh,
        read(Kind::TwiceSquare, false, [&[Left]; 3]),
        Line::Twist(vec![Top, Top]),
        read(Kind::Square, true, [&[Left]; 3]),
    ];
    Riddle::new(lines, Rules::default()).expect("a short script")
}

pub fn run() {
    let riddle = enigma_362();
    let count = || Counter::new(black_box(&riddle)).finish();
    report(
        &format!("Enigma 362, all {} solutions (median)", count().solutions),
        median(count),
        1.0,
    );
    let slowest = (1..=SEEDS).map(|seed| time(|| generate(seed))).max().unwrap_or_default();
    report(&format!("Slowest of {SEEDS} new digit riddles"), slowest, 1000.0);
}
