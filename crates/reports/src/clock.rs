//! Runs a search against the clock.

use std::time::Duration;

use tantalizer::{Budget, Resumable};

/// A few milliseconds of work between looks at the clock.
const SLICE: u64 = 100_000;

/// Times one question. It comes from the caller, since WebAssembly has no clock of its own.
pub trait Clock {
    /// The time since the question was asked.
    fn elapsed(&self) -> Duration;

    /// The time that the question is allowed.
    fn limit(&self) -> Duration;

    /// Hears, after each slice, what share of a search is done, if that is known, and what it has found.
    fn show(&mut self, _progress: Option<f32>, _status: impl FnOnce() -> String) {}

    /// The search's answer, or `None` if time runs out.
    fn run<S: Resumable>(
        &mut self,
        search: &mut S,
        status: impl Fn(&S) -> String,
    ) -> Option<S::Answer> {
        self.run_until(self.limit(), search, status)
    }

    /// The same, for a search that must also end when this much time has elapsed.
    fn run_until<S: Resumable>(
        &mut self,
        deadline: Duration,
        search: &mut S,
        status: impl Fn(&S) -> String,
    ) -> Option<S::Answer> {
        loop {
            let answer = search.resume(&mut Budget::new(SLICE));
            if answer.is_some() || self.elapsed() >= deadline.min(self.limit()) {
                return answer;
            }
            self.show(search.progress(), || status(search));
        }
    }
}
