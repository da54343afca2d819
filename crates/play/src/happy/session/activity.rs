//! A session as the shell sees it, and as the desk changes it.

use tantalizer::happy::Difficulty;
use tantalizer_api::happy::Request;
use tantalizer_notation::counted;
use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::{Puzzle, difficulty_name, text};
use tantalizer_notation::link::{Link, Mode, View};

use super::{Session, State};
use crate::activity::Responsive;
use crate::{Activity, Arrival, History, Intent as Shared, Outline, Stance};

impl Activity for Session {
    fn outline(&self) -> Outline<'_> {
        let (timeline, moving) = match self.stance.mode {
            Mode::Learn => (&self.lesson.timeline, self.lesson.timeline.is_moving()),
            Mode::Solve => (&self.folding.timeline, self.folding.is_moving()),
            Mode::Play | Mode::Edit => (&self.folding.timeline, self.game.is_moving()),
        };
        self.stance.outline(self.puzzle().name(), timeline, moving)
    }

    fn summary(&self) -> String {
        let size = self.puzzle().size();
        match self
            .analysis
            .as_ref()
            .filter(|_| !self.stance.mode.keeps_secrets())
            .map(|it| it.indicators)
        {
            None => size,
            Some(it) if it.solutions == 0 => format!("{size} · no solution"),
            Some(it) => {
                let grade = difficulty_name(Difficulty::of(it.steps));
                let side = self.puzzle().side();
                format!("{grade} · {} · {side}×{side}", counted(it.solutions, "solution"))
            }
        }
    }

    fn here(&self) -> Link {
        let (mode, State { position, moves, seconds }) = (self.stance.mode, self.game.state());
        let solution = self.folding.shown.filter(|_| mode == Mode::Solve);
        let (step, page) = match mode {
            Mode::Learn => (self.lesson.step_to_store(), self.lesson.place),
            _ => (solution.and(self.folding.timeline.step_to_store()), [0; 2]),
        };
        Link::Happy(HappyLink {
            puzzle: Puzzle::clone(self.puzzle()),
            view: View { moves, step, page, ..self.stance.view() },
            position,
            seconds,
            solution,
            exploded: solution.is_some() && self.folding.exploded,
            study: self.shows_study().then(|| self.study.view()),
        })
    }

    fn wanted(&self) -> Vec<tantalizer_api::Request> {
        let analyse = self.stance.mode != Mode::Play && self.set.is_ok() && self.analysis.is_none();
        let requests =
            [self.order.clone(), analyse.then(|| Request::Analyse(text::write(self.puzzle())))];
        requests.into_iter().flatten().map(tantalizer_api::Request::Happy).collect()
    }
}

impl Responsive for Session {
    fn stance(&mut self) -> &mut Stance {
        &mut self.stance
    }

    fn follow(&mut self, link: Link, arrival: Arrival) {
        let Link::Happy(link) = link else { return };
        match arrival {
            Arrival::Open => self.open(link),
            Arrival::Revisit => self.open(self.with_work_kept(link)),
            Arrival::Pick => self.pick(link.puzzle),
        }
        self.keep_study_in_step();
    }

    fn respond(&mut self, intent: Shared) {
        match intent {
            Shared::Cue(cue) if self.stance.mode == Mode::Learn => self.lesson.timeline.cue(cue),
            Shared::Cue(cue) => self.folding.timeline.cue(cue),
            Shared::UndoEdit => self.change_puzzle(History::undo),
            Shared::RedoEdit => self.change_puzzle(History::redo),
            Shared::Answer(tantalizer_api::Answer::Happy(answer), _) => self.receive(answer),
            Shared::Happy(intent) => self.apply(intent),
            _ => {}
        }
        self.keep_study_in_step();
    }

    fn pass_time(&mut self, seconds: f32, reduced_motion: bool) -> bool {
        let step = self.outline().timeline.step();
        match self.stance.mode {
            Mode::Learn => self.lesson.timeline.tick(seconds, reduced_motion),
            Mode::Solve => self.folding.tick(seconds, reduced_motion),
            Mode::Play | Mode::Edit => self.game.tick(seconds, reduced_motion),
        }
        step != self.outline().timeline.step()
    }
}
