//! Runs a search against the clock.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tantalizer::{Budget, Resumable};

/// A few milliseconds of work between looks at the clock.
const SLICE: u64 = 100_000;
/// A spinner that showed sooner than this would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);

/// The answer, or `None` if time runs out. On a terminal, long work shows `status` by a spinner.
pub fn run<S: Resumable>(
    search: &mut S,
    timeout: Duration,
    status: impl Fn(&S) -> String,
) -> Option<S::Answer> {
    let start = Instant::now();
    let mut spinner = None;
    loop {
        let answer = search.resume(&mut Budget::new(SLICE));
        let elapsed = start.elapsed();
        if answer.is_some() || elapsed >= timeout {
            return answer;
        }
        if elapsed >= PATIENCE {
            spinner.get_or_insert_with(start_spinner).set_message(status(search));
        }
    }
}

fn start_spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed:.dim} {wide_msg}")
        .expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style).with_elapsed(PATIENCE);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner.with_finish(ProgressFinish::AndClear)
}
