//! What a session wants worked out, and what it does with the answers.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_api::tower::{Answer, Request};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::text;
use tantalizer_notation::tower::work::Stage;

use super::Session;

impl Session {
    /// The work that is wanted now. An answer to any other request is stale.
    pub fn requests(&self) -> Vec<Request> {
        let text = || self.text.clone();
        let mut requests: Vec<Request> =
            self.recipe.iter().map(|&it| Request::Generate(it.into())).collect();
        if self.mode != Mode::Play {
            requests.push(Request::Maps { text: text(), pages: self.walkthrough.pages });
        }
        if !self.mode.keeps_secrets() {
            requests.push(Request::Count { text: text() });
        } else if self.mode == Mode::Learn {
            requests.extend(
                (self.lesson.work.stage == Stage::Proof).then(|| Request::Proof { text: text() }),
            );
        } else if let (true, favourite) = self.game.hint_wanted() {
            let (from, favourite) = (self.game.stack().as_ref().into(), favourite.map(Into::into));
            requests.push(Request::Nearest { text: text(), from, favourite });
        }
        requests
    }

    pub(super) fn receive(&mut self, answer: Answer, status: Status) {
        let tower = &self.puzzles.now().tower;
        match answer {
            Answer::Count(figures) => self.figures = Some(figures),
            Answer::Maps(list) => self.walkthrough.receive(tower, list, status),
            Answer::Nearest(found) => {
                self.game.aim_at(found.and_then(|it| it.stack(tower)), status);
            }
            Answer::Obstacle(_) => {}
            Answer::Proof(_) if status == Status::Working => {}
            Answer::Proof(proof) => {
                self.lesson.work.beat =
                    self.lesson.work.beat.min(proof.cases.len().saturating_sub(1));
                self.lesson.proof = Some(Rc::new(proof));
            }
            Answer::Generate(text) => match text::read(&text, None) {
                Ok(reading) => self.pick(reading.puzzle),
                Err(_) => self.recipe = None,
            },
        }
    }
}
