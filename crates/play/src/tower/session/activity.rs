//! A session as the shell sees it, and as the desk changes it.

use tantalizer_api::{Answer, Request};
use tantalizer_notation::link::{Link, Mode};

use super::Session;
use crate::activity::Responsive;
use crate::{Activity, Arrival, History, Intent as Shared, Outline, Stance};

impl Activity for Session {
    fn outline(&self) -> Outline<'_> {
        let moving = match self.stance.mode {
            Mode::Solve => self.walkthrough.timeline.is_moving(),
            Mode::Learn => self.lesson.is_moving(),
            Mode::Play | Mode::Edit => false,
        };
        self.stance.outline(self.puzzle().name(), &self.walkthrough.timeline, moving)
    }

    fn summary(&self) -> String {
        match self.likeness() {
            Some(likeness) => format!("{} · {likeness}", self.size_and_counts()),
            None => self.size_and_counts(),
        }
    }

    fn here(&self) -> Link {
        Link::Tower(self.link())
    }

    fn wanted(&self) -> Vec<Request> {
        let census = self.census().and_then(|census| census.request());
        self.requests().into_iter().map(Request::Tower).chain(census).collect()
    }
}

impl Responsive for Session {
    fn stance(&mut self) -> &mut Stance {
        &mut self.stance
    }

    fn follow(&mut self, link: Link, arrival: Arrival) {
        let Link::Tower(link) = link else { return };
        match arrival {
            Arrival::Open => self.open(link),
            Arrival::Revisit => self.open(self.with_work_kept(link)),
            Arrival::Pick => self.pick(link.puzzle),
        }
    }

    fn respond(&mut self, intent: Shared) {
        match intent {
            Shared::Cue(cue) => self.walkthrough.timeline.cue(cue),
            Shared::UndoEdit => self.change_puzzle(History::undo),
            Shared::RedoEdit => self.change_puzzle(History::redo),
            Shared::Answer(Answer::Tower(answer), status) => {
                self.receive(answer, status);
            }
            Shared::Answer(Answer::Census(bars), status) => {
                if let Some(census) = self.take_up_census() {
                    census.receive(bars, status);
                }
            }
            Shared::Tower(intent) => self.apply(intent),
            _ => {}
        }
    }

    fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        let step = self.walkthrough.timeline.step();
        match self.stance.mode {
            Mode::Learn => self.lesson.tick(&self.puzzles.now().tower, seconds, reduced_motion),
            _ => self.walkthrough.timeline.tick(seconds, reduced_motion),
        }
        step != self.walkthrough.timeline.step()
    }
}
