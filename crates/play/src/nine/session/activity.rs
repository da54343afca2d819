//! A session as the shell sees it.

use tantalizer_api::nine::Request;
use tantalizer_notation::link::{Link, Mode};
use tantalizer_notation::nine::link::NineLink;
use tantalizer_notation::nine::{Puzzle, text};

use super::{Intent, Session};
use crate::nine::Browse;
use crate::{Activity, Intent as Shared, Outline};

impl Activity for Session {
    fn outline(&self) -> Outline<'_> {
        Outline {
            name: self.puzzle().name(),
            mode: self.mode,
            restricted: self.challenge,
            timeline: &self.gallery.timeline,
            moving: self.game.cheer.is_some()
                || self.mode == Mode::Solve && self.gallery.is_moving(),
            pointed: self.pointed,
            visits: self.visits,
        }
    }

    fn summary(&self) -> String {
        let known = self.gallery.solutions.as_ref().zip(self.class).zip(self.set());
        let Some(((solutions, class), set)) = known.filter(|_| !self.mode.keeps_secrets()) else {
            return self.puzzle().size();
        };
        let plural = if solutions.len() == 1 { "" } else { "s" };
        format!("{} · class {class} of 148 · {} solution{plural}", set.name(), solutions.len())
    }

    fn here(&self) -> Link {
        // A link to Play must not carry the answer with it.
        let (solving, timeline) = (self.mode == Mode::Solve, &self.gallery.timeline);
        let solution = self.gallery.shown.clone().filter(|_| solving);
        Link::Nine(NineLink {
            puzzle: Puzzle::clone(self.puzzle()),
            mode: self.mode,
            challenge: self.challenge,
            position: self.game.board().clone(),
            moves: self.game.moves(),
            step: Some(timeline.step())
                .filter(|&step| solution.is_some() && step < timeline.steps()),
            solution,
            exploded: solving && self.gallery.exploded,
            page: if self.mode == Mode::Learn { self.lesson.place } else { [0; 2] },
        })
    }

    fn wanted(&self) -> Vec<tantalizer_api::Request> {
        let solve = !self.mode.keeps_secrets() || self.game.wants_solutions();
        let solve = solve && self.gallery.solutions.is_none() && self.set().is_some();
        let requests = [
            self.seed.map(|seed| Request::Generate(seed.to_string())),
            solve.then(|| Request::Solutions(text::write(self.puzzle()))),
            (self.mode == Mode::Learn && self.table.is_none()).then_some(Request::Table),
            (self.lesson.place[0] > 0 && self.funnel.is_none()).then_some(Request::Funnel),
        ];
        requests.into_iter().flatten().map(tantalizer_api::Request::Nine).collect()
    }

    fn pass_time(&mut self, seconds: f32, calm: bool) -> bool {
        let step = self.gallery.timeline.step();
        self.game.tick(seconds, calm);
        self.gallery.tick(seconds, calm);
        step != self.gallery.timeline.step()
    }

    fn respond(&mut self, intent: Shared) {
        let (pick, revisit) =
            (matches!(intent, Shared::Pick(_)), matches!(intent, Shared::Revisit(_)));
        match intent {
            Shared::Open(link) | Shared::Revisit(link) | Shared::Pick(link) => match *link {
                Link::Nine(link) if pick => self.pick(link.puzzle),
                Link::Nine(link) if revisit && link.puzzle.pieces == self.puzzle().pieces => {
                    let (position, moves) = (self.game.board().clone(), self.game.moves());
                    self.open(NineLink { position, moves, ..link });
                }
                Link::Nine(link) => self.open(link),
                Link::Tower(_) => {}
            },
            Shared::Mode(mode) => self.enter(mode),
            Shared::Point(spot) => self.pointed = spot,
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
