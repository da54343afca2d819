//! What a session wants worked out, and what it does with the answers.

use std::rc::Rc;

use tantalizer_api::Status;
use tantalizer_api::tower::{Answer, Request};
use tantalizer_notation::link::Mode;
use tantalizer_notation::tower::text;
use tantalizer_notation::tower::work::Stage;

use super::Session;

/// A request, and how far it has got.
struct Job {
    request: Request,
    /// What the page calls it while it lasts.
    label: &'static str,
    status: Status,
    /// Whether a press has just asked for it. Stopping takes that press back.
    asked: bool,
}

impl Session {
    pub(super) fn requests(&self) -> Vec<Request> {
        self.jobs()
            .into_iter()
            .filter(|job| !self.stopped || job.status == Status::Done || job.asked)
            .map(|job| job.request)
            .collect()
    }

    fn awaited_job(&self) -> Option<Job> {
        let working = |job: &Job| job.status == Status::Working && (job.asked || !self.stopped);
        // The lesson searches ahead of the student, who is not waiting for it.
        let ahead = |job: &Job| {
            self.stance.mode == Mode::Learn && matches!(job.request, Request::Maps { .. })
        };
        self.jobs().into_iter().filter(|job| !ahead(job)).find(working)
    }

    /// What the user is waiting for, in a few words.
    pub fn awaited(&self) -> Option<&'static str> {
        self.awaited_job().map(|job| job.label)
    }

    /// Roughly how much of that is done, in hundredths, if the search can tell.
    pub fn awaited_percent(&self) -> Option<u8> {
        match self.awaited_job()?.request {
            Request::Maps { .. } => self.walkthrough.list.percent,
            Request::Count { .. } => self.figures.as_ref()?.percent,
            Request::Obstacle { .. } => self.walkthrough.shown_obstacle()?.percent,
            _ => None,
        }
    }

    /// Whether work that the user called off is unfinished.
    pub fn can_resume(&self) -> bool {
        self.stopped && self.jobs().iter().any(|job| job.status != Status::Done && !job.asked)
    }

    /// The work that the present mode needs, the most wanted first.
    fn jobs(&self) -> Vec<Job> {
        let (text, walkthrough) = (|| self.text.clone(), &self.walkthrough);
        let asked = |request, label| Job { request, label, status: Status::Working, asked: true };
        let job = |request, label, status| Job { request, label, status, asked: false };
        let mut jobs: Vec<Job> = self
            .recipe
            .iter()
            .map(|&it| asked(Request::Generate(it.into()), "Making a puzzle"))
            .collect();
        if self.stance.mode == Mode::Solve
            && walkthrough.why_not
            && walkthrough.offers_why_not(&self.puzzle().tower)
        {
            let label = "Seeking obstacles";
            jobs.push(job(Request::Obstacle { text: text() }, label, walkthrough.obstacle.1));
        }
        if self.stance.mode != Mode::Play {
            let label = if walkthrough.list.rows.is_empty() { "Searching" } else { "Listing more" };
            let request = Request::Maps { text: text(), pages: walkthrough.pages };
            jobs.push(job(request, label, walkthrough.status));
        }
        if !self.stance.mode.keeps_secrets() {
            jobs.push(job(Request::Count { text: text() }, "Counting", self.counting));
        } else if self.stance.mode == Mode::Learn {
            let status = if self.lesson.proof.is_some() { Status::Done } else { Status::Working };
            let proof = || job(Request::Proof { text: text() }, "Finding every case", status);
            jobs.extend((self.lesson.work.stage == Stage::Proof).then(proof));
        } else if let (true, favourite) = self.game.hint_wanted() {
            let (from, favourite) = (self.game.stack().as_ref().into(), favourite.map(Into::into));
            jobs.push(asked(Request::Nearest { text: text(), from, favourite }, "Finding a hint"));
        }
        jobs
    }

    pub(super) fn stop(&mut self) {
        if self.recipe.take().is_some() {
            return;
        } else if self.stance.mode == Mode::Play {
            return self.game.call_off_hint();
        }
        self.stopped = true;
        self.change_statuses(Status::Working, Status::GaveUp);
    }

    pub(super) fn resume(&mut self) {
        if std::mem::take(&mut self.stopped) {
            self.change_statuses(Status::GaveUp, Status::Working);
        }
    }

    fn change_statuses(&mut self, from: Status, to: Status) {
        let walkthrough = &mut self.walkthrough;
        for status in [&mut walkthrough.status, &mut walkthrough.obstacle.1, &mut self.counting] {
            if *status == from {
                *status = to;
            }
        }
    }

    pub(super) fn receive(&mut self, answer: Answer, status: Status) {
        let tower = &self.puzzles.now().tower;
        match answer {
            // A count starts again on each return to Solve, and must not undo a finished one.
            Answer::Count(_) if self.counting == Status::Done => {}
            Answer::Count(figures) => (self.figures, self.counting) = (Some(figures), status),
            Answer::Maps(list) => self.walkthrough.receive(tower, list, status),
            Answer::Nearest(found) => {
                self.game.aim_at(found.and_then(|it| it.stack(tower)), status);
            }
            Answer::Obstacle(found) => self.walkthrough.receive_obstacle(found, status),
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
