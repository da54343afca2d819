use tantalizer_api::{Answer, Request};
use tantalizer_notation::link::Link;

use super::{Intent, Session};
use crate::tower::Browse;
use crate::{Activity, Intent as Shared, Outline};

impl Activity for Session {
    fn outline(&self) -> Outline<'_> {
        Outline {
            name: self.puzzle().name(),
            mode: self.mode,
            restricted: self.restricted(),
            timeline: &self.walkthrough.timeline,
            moving: self.is_moving(),
            pointed: self.pointed,
            visits: self.visits,
        }
    }

    fn summary(&self) -> String {
        Self::summary(self)
    }

    fn here(&self) -> Link {
        Link::Tower(self.link())
    }

    fn wanted(&self) -> Vec<Request> {
        self.requests().into_iter().map(Request::Tower).collect()
    }

    fn pass_time(&mut self, seconds: f32, calm: bool) -> bool {
        self.tick(seconds, calm)
    }

    fn respond(&mut self, intent: Shared) {
        let (pick, revisit) =
            (matches!(intent, Shared::Pick(_)), matches!(intent, Shared::Revisit(_)));
        self.apply(match intent {
            Shared::Open(link) | Shared::Revisit(link) | Shared::Pick(link) => {
                let Link::Tower(link) = *link else { return };
                match (pick, revisit) {
                    (true, _) => Intent::Pick(Box::new(link.puzzle)),
                    (_, true) => Intent::Open(Box::new(self.with_work_kept(link))),
                    _ => Intent::Open(Box::new(link)),
                }
            }
            Shared::Mode(mode) => Intent::Mode(mode),
            Shared::Point(spot) => Intent::Point(spot),
            Shared::Cue(cue) => Intent::Browse(Browse::Cue(cue)),
            Shared::Answer(Answer::Tower(answer), status) => Intent::Answer(answer, status),
            Shared::Tower(intent) => intent,
            _ => return,
        });
    }
}
