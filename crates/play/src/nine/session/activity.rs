//! A session as the shell sees it.

use tantalizer_api::nine::Request;
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_notation::nine::link::NineLink;
use tantalizer_notation::nine::{Puzzle, text};

use super::{Intent, Session};
use crate::nine::Browse;
use crate::{Activity, Intent as Shared, Outline};

impl Activity for Session {
    fn outline(&self) -> Outline<'_> {
        let moving = self.game.cheer.progress().is_some()
            || self.stance.mode == Mode::Solve && self.gallery.is_moving();
        self.stance.outline(self.puzzle().name(), &self.gallery.timeline, moving)
    }

    fn summary(&self) -> String {
        let known = self.gallery.solutions.as_ref().zip(self.class).zip(self.set());
        let Some(((solutions, class), set)) = known.filter(|_| !self.stance.mode.keeps_secrets())
        else {
            return self.puzzle().size();
        };
        let plural = if solutions.len() == 1 { "" } else { "s" };
        format!("{} · class {class} of 148 · {} solution{plural}", set.name(), solutions.len())
    }

    fn here(&self) -> Link {
        // A link to Play must not carry the answer with it.
        let (solving, timeline) = (self.stance.mode == Mode::Solve, &self.gallery.timeline);
        let solution = self.gallery.shown.clone().filter(|_| solving);
        let view = View {
            mode: self.stance.mode,
            challenge: self.stance.challenge,
            moves: self.game.moves(),
            step: timeline.step_to_store().filter(|_| solution.is_some()),
            page: if self.stance.mode == Mode::Learn { self.lesson.place } else { [0; 2] },
        };
        Link::Nine(NineLink {
            puzzle: Puzzle::clone(self.puzzle()),
            view,
            position: self.game.board().clone(),
            solution,
            exploded: solving && self.gallery.exploded,
        })
    }

    fn wanted(&self) -> Vec<tantalizer_api::Request> {
        let solve = !self.stance.mode.keeps_secrets() || self.game.wants_solutions();
        let solve = solve && self.gallery.solutions.is_none() && self.set().is_some();
        let requests = [
            self.seed.map(|seed| Request::Generate(seed.to_string())),
            solve.then(|| Request::Solutions(text::write(self.puzzle()))),
            (self.stance.mode == Mode::Learn && self.table.is_none()).then_some(Request::Table),
            (self.lesson.place[0] > 0 && self.funnel.is_none()).then_some(Request::Funnel),
        ];
        requests.into_iter().flatten().map(tantalizer_api::Request::Nine).collect()
    }

    fn pass_time(&mut self, seconds: f32, calm: bool) -> bool {
        let step = self.gallery.timeline.step();
        self.game.cheer.tick(seconds, calm);
        self.gallery.tick(seconds, calm);
        step != self.gallery.timeline.step()
    }

    fn respond(&mut self, intent: Shared) {
        let (pick, revisit) =
            (matches!(intent, Shared::Pick(_)), matches!(intent, Shared::Revisit(_)));
        match intent {
            Shared::Open(link) | Shared::Revisit(link) | Shared::Pick(link) => {
                let Link::Nine(mut link) = *link else { return };
                if revisit && link.puzzle.pieces == self.puzzle().pieces {
                    (link.position, link.view.moves) =
                        (self.game.board().clone(), self.game.moves());
                }
                if pick { self.pick(link.puzzle) } else { self.open(link) }
            }
            Shared::Mode(mode) => self.stance.enter(mode),
            Shared::Point(spot) => self.stance.pointed = spot,
            Shared::Cue(cue) => self.apply(Intent::Browse(Browse::Cue(cue))),
            Shared::Answer(tantalizer_api::Answer::Nine(answer), _) => self.receive(answer),
            Shared::Nine(intent) => self.apply(intent),
            _ => {}
        }
        if let Some(solutions) = &self.gallery.solutions {
            self.game.consult(solutions);
        }
    }
}
