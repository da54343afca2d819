//! Runs a search against the clock.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tantalizer::{Budget, Resumable};

/// A few milliseconds of work between looks at the clock.
const SLICE: u64 = 100_000;
/// Progress that showed sooner than this would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);
const BAR_LENGTH: u64 = 1000;

/// The answer, or `None` if time runs out. On a terminal, long work shows `status`, with a bar if
/// the search can say how far it has come.
pub fn run<S: Resumable>(
    search: &mut S,
    timeout: Duration,
    status: impl Fn(&S) -> String,
) -> Option<S::Answer> {
    let start = Instant::now();
    let (mut bar, mut next_draw) = (None, PATIENCE);
    loop {
        let answer = search.resume(&mut Budget::new(SLICE));
        let elapsed = start.elapsed();
        if answer.is_some() || elapsed >= timeout {
            return answer;
        }
        if elapsed >= next_draw {
            next_draw = elapsed + REDRAW;
            let bar = bar.get_or_insert_with(|| {
                ProgressBar::new(BAR_LENGTH)
                    .with_elapsed(elapsed)
                    .with_finish(ProgressFinish::AndClear)
            });
            if !bar.is_hidden() {
                draw(bar, search.progress(), status(search));
            }
        }
    }
}

fn draw(bar: &ProgressBar, progress: Option<f32>, status: String) {
    let template = match progress {
        Some(_) => "{spinner} {elapsed:.dim} {bar:24} {percent:>3}% {wide_msg}",
        None => "{spinner} {elapsed:.dim} {wide_msg}",
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    // The estimate may round up to all of it while there is still work to do.
    bar.set_position((progress.unwrap_or(0.0).min(0.99) * BAR_LENGTH as f32) as u64);
    bar.set_message(status);
}
