//! A session as the shell sees it, and as the desk changes it.

use tantalizer_api::Status;
use tantalizer_api::digit::Request;
use tantalizer_notation::digit::link::DigitLink;
use tantalizer_notation::digit::{Puzzle, text};
use tantalizer_notation::link::{Link, Mode, View};

use super::Session;
use crate::activity::Responsive;
use crate::digit::Figure;
use crate::{Activity, Arrival, History, Intent as Shared, Outline, Stance, Timeline};

/// A script has many short steps, so they play this much faster than other animations do.
const PACE: f32 = 1.6;

impl Session {
    fn timeline(&self) -> &Timeline {
        self.shown.as_ref().map_or(&self.idle, |shown| &shown.timeline)
    }
}

impl Activity for Session {
    fn outline(&self) -> Outline<'_> {
        let moving = match self.stance.mode {
            Mode::Play => self.game.is_moving(),
            Mode::Solve => self.timeline().is_moving(),
            Mode::Learn => self.lesson.is_moving(),
            Mode::Edit => false,
        };
        self.stance.outline(self.puzzle().name(), self.timeline(), moving)
    }

    fn summary(&self) -> String {
        match self.survey.tally.as_ref().filter(|_| !self.stance.mode.keeps_secrets()) {
            Some(tally) => format!("{} · {}", tally.solutions.of("solution"), self.puzzle().size()),
            None => self.puzzle().size(),
        }
    }

    fn here(&self) -> Link {
        let shown = self.shown.as_ref().filter(|_| self.stance.mode == Mode::Solve);
        let lesson = Some(&self.lesson).filter(|_| self.stance.mode == Mode::Learn);
        let testing = lesson.filter(|it| it.figure(&self.puzzle().riddle) == Figure::Claim);
        Link::Digit(DigitLink {
            puzzle: Puzzle::clone(self.puzzle()),
            view: View {
                moves: self.game.moves(),
                step: shown.and_then(|it| it.timeline.step_to_store()),
                page: lesson.map_or([0; 2], |it| it.place),
                ..self.stance.view()
            },
            position: *self.game.cube(),
            hold: self.game.hold(),
            solution: shown.map(|it| it.cube),
            claim: testing.and_then(|it| it.claim()).map(String::from),
            draft: self.editor.draft_to_store().map(String::from),
        })
    }

    fn wanted(&self) -> Vec<tantalizer_api::Request> {
        let riddle = &self.puzzle().riddle;
        // Without its title, so that a new one does not restart the count.
        let text = || text::write(&Puzzle { title: String::new(), riddle: riddle.clone() });
        let funnel = matches!(self.lesson.figure(riddle), Figure::Funnel(_));
        let work = match self.stance.mode {
            Mode::Play => {
                self.game.wants_advice().then(|| Request::Nearest(text(), self.game.cube().into()))
            }
            Mode::Learn => (funnel && self.lesson.funnel_status == Status::Working)
                .then(|| Request::Funnel(text())),
            Mode::Solve | Mode::Edit => {
                (self.survey.status == Status::Working).then(|| Request::Count(text()))
            }
        };
        let generate = self.seed.map(|seed| Request::Generate(seed.to_string()));
        work.into_iter().chain(generate).map(tantalizer_api::Request::Digit).collect()
    }
}

impl Responsive for Session {
    fn stance(&mut self) -> &mut Stance {
        &mut self.stance
    }

    fn follow(&mut self, link: Link, arrival: Arrival) {
        let Link::Digit(link) = link else { return };
        match arrival {
            Arrival::Open => self.open(link),
            Arrival::Revisit => self.open(self.with_work_kept(link)),
            Arrival::Pick => self.pick(link.puzzle),
        }
    }

    fn respond(&mut self, intent: Shared) {
        match intent {
            Shared::Cue(cue) => self.shown.iter_mut().for_each(|shown| shown.timeline.cue(cue)),
            Shared::UndoEdit if self.editor.error().is_some() => self.editor.drop_draft(),
            Shared::UndoEdit => self.replace_puzzle(History::undo),
            Shared::RedoEdit => self.replace_puzzle(History::redo),
            Shared::Answer(tantalizer_api::Answer::Digit(answer), status) => {
                self.receive(answer, status);
            }
            Shared::Digit(intent) => self.apply(intent),
            _ => {}
        }
    }

    fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        let before = (self.timeline().step(), self.game.hold());
        match (self.stance.mode, &mut self.shown) {
            (Mode::Play, _) => self.game.tick(seconds, reduced_motion),
            (Mode::Solve, Some(shown)) => shown.timeline.tick(seconds * PACE, reduced_motion),
            _ => self.lesson.tick(seconds, reduced_motion),
        }
        before != (self.timeline().step(), self.game.hold())
    }
}
