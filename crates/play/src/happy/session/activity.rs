//! A session as the shell sees it.

use tantalizer::happy::Difficulty;
use tantalizer_api::happy::Request;
use tantalizer_notation::happy::link::HappyLink;
use tantalizer_notation::happy::{Puzzle, difficulty_name, text};
use tantalizer_notation::link::{Link, Mode, View};

use super::{Intent, Session, State};
use crate::happy::{Browse, Learn};
use crate::sentence::counted;
use crate::{Activity, Intent as Shared, Outline};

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
        // A link to Play must not carry the answer with it.
        let solution = self.folding.shown.filter(|_| mode == Mode::Solve);
        let (step, page) = match mode {
            Mode::Learn => (self.lesson.step_to_store(), self.lesson.place),
            _ => (solution.and(self.folding.timeline.step_to_store()), [0; 2]),
        };
        Link::Happy(HappyLink {
            puzzle: Puzzle::clone(self.puzzle()),
            view: View { mode, challenge: self.stance.challenge, moves, step, page },
            position,
            seconds,
            solution,
            exploded: solution.is_some() && self.folding.exploded,
        })
    }

    fn wanted(&self) -> Vec<tantalizer_api::Request> {
        let analyse = self.stance.mode != Mode::Play && self.set.is_ok() && self.analysis.is_none();
        let requests =
            [self.order.clone(), analyse.then(|| Request::Analyse(text::write(self.puzzle())))];
        requests.into_iter().flatten().map(tantalizer_api::Request::Happy).collect()
    }

    fn pass_time(&mut self, seconds: f32, calm: bool) -> bool {
        let step = self.outline().timeline.step();
        match self.stance.mode {
            Mode::Learn => self.lesson.timeline.tick(seconds, calm),
            Mode::Solve => self.folding.tick(seconds, calm),
            Mode::Play | Mode::Edit => self.game.tick(seconds, calm),
        }
        step != self.outline().timeline.step()
    }

    fn respond(&mut self, intent: Shared) {
        let (pick, revisit) =
            (matches!(intent, Shared::Pick(_)), matches!(intent, Shared::Revisit(_)));
        match intent {
            Shared::Open(link) | Shared::Revisit(link) | Shared::Pick(link) => {
                let Link::Happy(mut link) = *link else { return };
                if revisit && link.puzzle.pieces == self.puzzle().pieces {
                    State {
                        position: link.position,
                        moves: link.view.moves,
                        seconds: link.seconds,
                    } = self.game.state();
                }
                if pick { self.pick(link.puzzle) } else { self.open(link) }
            }
            Shared::Mode(mode) => self.stance.enter(mode),
            Shared::Point(spot) => self.stance.pointed = spot,
            Shared::Cue(cue) if self.stance.mode == Mode::Solve => {
                self.apply(Intent::Browse(Browse::Cue(cue)));
            }
            Shared::Cue(cue) => self.apply(Intent::Learn(Learn::Cue(cue))),
            Shared::Answer(tantalizer_api::Answer::Happy(answer), _) => self.receive(answer),
            Shared::Happy(intent) => self.apply(intent),
            _ => {}
        }
    }
}
