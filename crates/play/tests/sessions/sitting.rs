//! A desk, with a stand-in for the worker.

use std::marker::PhantomData;
use std::ops::Deref;

use tantalizer_api::{Job, Report, Status};
use tantalizer_notation::link::{Link, Mode};
use tantalizer_play::{Desk, Intent, Session, digit, happy, nine, tower};

/// A family's session, and how to find it on the desk.
pub trait Family {
    type Intent;
    /// The steps of work between two reports.
    const SLICE: u64;
    /// The most slices that a job gets.
    const SLICES: usize;

    fn within(session: &Session) -> &Self;
    fn shared(intent: Self::Intent) -> Intent;
}

macro_rules! family {
    ($module:ident, $variant:ident, $slice:expr, $slices:expr) => {
        impl Family for $module::Session {
            type Intent = $module::Intent;
            const SLICE: u64 = $slice;
            const SLICES: usize = $slices;

            fn within(session: &Session) -> &Self {
                let Session::$variant(session) = session else { panic!("another family") };
                session
            }

            fn shared(intent: Self::Intent) -> Intent {
                Intent::$variant(intent)
            }
        }
    };
}

// Most of a tower's jobs report several times before they are done.
family!(tower, Tower, 2_000, usize::MAX);
family!(nine, Nine, 1, 1);
family!(happy, Happy, 1, 1);
// That is enough for any ready riddle, and too little for one with millions of solutions.
family!(digit, Digit, 2_000_000, 1);

/// It reads as the session that is on its desk.
pub struct Sitting<S> {
    pub desk: Desk,
    family: PhantomData<S>,
}

impl<S: Family> Deref for Sitting<S> {
    type Target = S;

    fn deref(&self) -> &S {
        S::within(&self.desk.session)
    }
}

impl<S: Family> Sitting<S> {
    /// At a link, before any work is done.
    pub fn idle(link: impl Into<Link>) -> Self {
        Self { desk: Desk::new(link.into()), family: PhantomData }
    }

    pub fn at(link: impl Into<Link>) -> Self {
        let mut sitting = Self::idle(link);
        sitting.answer();
        sitting
    }

    pub fn start(link: impl Into<Link>, mode: Mode) -> Self {
        let mut sitting = Self::idle(link);
        sitting.desk.apply(Intent::Mode(mode));
        sitting.answer();
        sitting
    }

    /// The sitting of someone who is sent this one's link.
    pub fn reopened(&self) -> Self {
        Self::at(Link::open(&self.desk.session.here().fragment()).unwrap())
    }

    /// Applies one of the family's own intents, and leaves its requests unanswered.
    pub fn apply(&mut self, intent: S::Intent) {
        self.desk.apply(S::shared(intent));
    }

    /// Applies one of the family's own intents, and answers the requests that it gives rise to.
    pub fn act(&mut self, intent: S::Intent) {
        self.send(S::shared(intent));
    }

    /// The same, for any intent.
    pub fn send(&mut self, intent: Intent) {
        let before = self.desk.session.wanted();
        self.desk.apply(intent);
        if self.desk.session.wanted() != before {
            self.answer();
        }
    }

    /// Works as the worker does: a slice at a time, for as long as each request is wanted.
    pub fn answer(&mut self) {
        self.work(S::SLICE, S::SLICES);
    }

    pub fn work(&mut self, steps: u64, slices: usize) {
        let (desk, mut taken) = (&mut self.desk, Vec::new());
        while let Some(request) = desk.session.wanted().into_iter().find(|it| !taken.contains(it)) {
            let mut job = Job::new(&request);
            for _ in 0..slices {
                job.run(steps);
                let Report { answer, status } = job.report();
                desk.apply(Intent::Answer(answer, status));
                if status != Status::Working || !desk.session.wanted().contains(&request) {
                    break;
                }
            }
            taken.push(request);
        }
    }

    /// Lets everything come to rest.
    pub fn settle(&mut self) {
        while self.desk.session.outline().moving {
            self.desk.pass_time(0.1, false);
        }
    }
}
