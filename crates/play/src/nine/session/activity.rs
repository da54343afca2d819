//! A session as the shell sees it, and as the desk changes it.

use tantalizer_api::nine::Request;
use tantalizer_notation::counted;
use tantalizer_notation::link::{Link, Mode, View};
use tantalizer_notation::nine::link::NineLink;
use tantalizer_notation::nine::{Puzzle, text};

use super::Session;
use crate::activity::Responsive;
use crate::{Activity, Arrival, History, Intent as Shared, Outline, Stance};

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
        let solutions = counted(solutions.len(), "solution");
        format!("{solutions} · class {class} of 148 · named “{}”", set.name())
    }

    fn here(&self) -> Link {
        let (solving, timeline) = (self.stance.mode == Mode::Solve, &self.gallery.timeline);
        let solution = self.gallery.shown.clone().filter(|_| solving);
        let view = View {
            moves: self.game.moves(),
            step: timeline.step_to_store().filter(|_| solution.is_some()),
            page: if self.stance.mode == Mode::Learn { self.lesson.place } else { [0; 2] },
            ..self.stance.view()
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
}

impl Responsive for Session {
    fn stance(&mut self) -> &mut Stance {
        &mut self.stance
    }

    fn follow(&mut self, link: Link, arrival: Arrival) {
        let Link::Nine(link) = link else { return };
        match arrival {
            Arrival::Open => self.open(link),
            Arrival::Revisit => self.open(self.with_work_kept(link)),
            Arrival::Pick => self.pick(link.puzzle),
        }
    }

    fn respond(&mut self, intent: Shared) {
        match intent {
            Shared::Cue(cue) => self.gallery.timeline.cue(cue),
            Shared::UndoEdit => self.change_puzzle(History::undo),
            Shared::RedoEdit => self.change_puzzle(History::redo),
            Shared::Answer(tantalizer_api::Answer::Nine(answer), _) => self.receive(answer),
            Shared::Nine(intent) => self.apply(intent),
            _ => {}
        }
        if let Some(solutions) = &self.gallery.solutions {
            self.game.consult(solutions);
        }
    }

    fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        let step = self.gallery.timeline.step();
        self.game.cheer.tick(seconds, reduced_motion);
        self.gallery.tick(seconds, reduced_motion);
        step != self.gallery.timeline.step()
    }
}
